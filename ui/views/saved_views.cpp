#include "ui/views/saved_views.h"

namespace craton {

SavedView savedViewOf(const Viewpoint& viewpoint, double radius_km, double hour, int month) {
    return {.at = latLonOf(viewpoint.target()),
            .range_km = viewpoint.stands ? 0 : viewpoint.range() * radius_km,
            .tilt_deg = viewpoint.tilt_deg,
            .heading_deg = headingOf(viewpoint.target(), viewpoint.forward()),
            .hour = hour,
            .month = month + 1,
            .dives = viewpoint.dives};
}

Viewpoint viewpointOf(const SavedView& view, double radius_km, const Turn& turn) {
    const Vec3 target = pointAt(view.at);
    const double heading_deg =
        headingOf(turn.toMap(target), turn.toMap(directionAt(target, view.heading_deg)));
    // Rounded, so that north up comes back as exactly that.
    return Viewpoint{.centre = turn.latLonOnMap(target),
                     .zoom = kFarthestRange * radius_km / std::max(view.range_km, 1e-6),
                     .turn = turn,
                     .tilt_deg = view.tilt_deg,
                     .heading_deg = std::round(heading_deg * 1e6) / 1e6,
                     .stands = view.range_km == 0,
                     .dives = view.dives}
        .bounded();
}

} // namespace craton
