#pragma once

#include "core/model/authored.h"
#include "ui/views/camera.h"

namespace craton {

/// `month` counts from 0, and is negative for the whole year.
SavedView savedViewOf(const Viewpoint& viewpoint, double radius_km, double hour, int month);
Viewpoint viewpointOf(const SavedView& view, double radius_km, const Turn& turn);

} // namespace craton
