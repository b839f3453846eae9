#pragma once

#include "app/arguments.h"

namespace craton {

/// What `export` does for a .html, .md or .csv file.
void exportAsGazetteer(const Arguments& arguments, const ProgressReport& report);

} // namespace craton
