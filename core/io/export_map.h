#pragma once

#include "core/atlas/map_artist.h"

#include <QString>

namespace craton {

struct ExportRequest {
    Theme theme;
    /// 0 for the world's size.
    int width_px = 0;
    /// Empty for the layer's or the style's own choice.
    std::string projection;
    std::optional<LatLon> centre;
    std::optional<Region> region;
    /// The layer's raw values, where the format can hold them, in place of its colours.
    bool values = false;
    double myr_ago = 0;
};

/// The extension of `path` picks the format. All or nothing: when it throws `InputError` or
/// `Cancelled`, a file that was at `path` is untouched.
void exportMap(const std::shared_ptr<const World>& world, const ExportRequest& request,
               const QString& path, const ProgressReport& report = {});

} // namespace craton
