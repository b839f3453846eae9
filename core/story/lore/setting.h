#pragma once

#include "core/model/names.h"

#include <QString>

#include <memory>

namespace craton {

struct World;

/// One line of plain text for a gazetteer, such as "On the coast at the mouth of the Arn, below the
/// Grey Teeth, in temperate forest, with mild winters and warm summers." It uses the names in
/// `places`, but never that of `place`. Any thread may ask, and it takes about a millisecond once
/// the named features have been found.
QString settingOf(const std::shared_ptr<const World>& world, std::span<const Place> places,
                  const Place& place);

} // namespace craton
