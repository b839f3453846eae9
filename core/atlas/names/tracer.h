#pragma once

#include "core/atlas/view.h"

#include <QPolygonF>

namespace craton::naming {

/// Follows a line across the sheet, and lifts the pen where it leaves the map or leaps across it.
std::vector<QPolygonF> traced(const View& view, std::span<const Vec3> line, double step_pt);

} // namespace craton::naming
