#pragma once

#include "tests/detail/descent.h"
#include "ui/views/camera.h"

namespace craton {

/// The camera's viewpoint at a share of the scripted flight, over a world that is not turned.
inline Viewpoint viewpointOn(const Descent& descent, double share, double radius_m) {
    const EyePose pose = descent.at(share);
    return {.centre = latLonOf(pose.target),
            .zoom = kFarthestRange * radius_m / pose.range_m,
            .tilt_deg = degrees(pose.tilt_rad),
            .heading_deg = headingOf(pose.target, pose.forward),
            .stands = pose.stands};
}

} // namespace craton
