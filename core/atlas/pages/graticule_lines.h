#pragma once

#include "core/atlas/pages/framing.h"
#include "core/model/turn.h"

#include <QPainterPath>

namespace craton {

/// The round number of degrees between lines that are at least `least_gap_pt` apart at the centre.
double intervalDeg(const PageMap& map, double least_gap_pt);

/// Parallels and meridians across the map's area. They stop short of `clearings`.
QPainterPath graticuleLines(const PageMap& map, const Turn& turn, double interval_deg,
                            const std::vector<QPolygonF>& clearings);

} // namespace craton
