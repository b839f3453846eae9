#pragma once

#include "core/atlas/map_plane.h"
#include "core/atlas/pages/layout.h"

namespace craton {

struct World;

inline constexpr double kNarrowestMapKm = 1;
inline constexpr double kWidestMapKm = 200'000;

/// The ground as it lies on one sheet.
struct PageMap {
    /// From the ground's own coordinates to the sheet's points.
    std::shared_ptr<const Projection> projection;
    QRectF area_pt;
    /// The edge of the world, wherever on or off the sheet it lies.
    std::vector<QPolygonF> outlines_pt;
    /// Where the scale is measured.
    QPointF centre_pt;
    bool is_whole_world = false;
    /// Whether a compass rose could stand beside it and point up.
    bool north_is_up = true;
    /// No furniture or name may stand on these.
    std::vector<QRectF> reserved_pt{};
};

/// A region fills `area_pt`, and the whole world fits in `room_pt`. Throws `InputError` for an
/// unknown projection, and for a centre or a width out of range.
PageMap frameMap(const World& world, const Framing& framing, const PageLayout& layout,
                 const QRectF& area_pt, const QRectF& room_pt);

/// The narrowest framing that shows all of `region` in a map of `room_pt`. The region and `centre`
/// are in the latitudes and longitudes of the map. An empty `projection` picks one that suits.
Framing framingOf(const World& world, const Region& region, const std::string& projection,
                  std::optional<LatLon> centre, QSizeF room_pt);

/// The ground's angle under one point, across the sheet or down it.
double radiansPerPoint(const PageMap& map, QPointF direction = {1, 0});

} // namespace craton
