#pragma once

#include "core/pipeline/world.h"

#include <QString>

namespace craton {

/// The continents' rotations as a .rot file at `path`, and their outlines of today in a .geojson of
/// the same name. Gives both paths. Throws `InputError` for a world with no history.
QStringList exportForGPlates(const World& world, const QString& path);

} // namespace craton
