#pragma once

#include "core/atlas/projection.h"
#include "ui/tools/turn/climate_zones.h"

#include <QPainter>

namespace craton {

QString titleOf(Zone zone);

/// The poles, the equator and the zones' borders, each with its name. They are fixed to the map, so
/// `turn` must be the one that `view` shows.
void drawZones(QPainter& painter, const Projection& view, const Turn& turn,
               const std::vector<ZoneBelt>& belts);

} // namespace craton
