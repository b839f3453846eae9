#pragma once

#include "app/arguments.h"
#include "core/io/world_file.h"

namespace craton {

/// The options that only a page has.
std::vector<Option> pageOptions();

/// The saved page that `--page` names, or a new one of that size, with the other options applied.
/// Without `--page` it is 6 × 9 inches.
MapPage pageOf(const Arguments& arguments, const SavedWorld& saved);

} // namespace craton
