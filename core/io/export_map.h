#pragma once

#include "core/atlas/map_artist.h"

#include <QString>

namespace craton {

inline constexpr int kNarrowestExportPx = 16;
/// The limit on each side.
inline constexpr int kWidestExportPx = 32768;
/// That of the widest map of the whole world. It keeps a TIFF under 4 GB.
inline constexpr std::int64_t kMostExportPixels = std::int64_t{32768} * 16384;

struct ExportRequest {
    Theme theme;
    /// 0 for the world's size.
    int width_px = 0;
    /// Empty for the layer's or the style's own choice.
    std::string projection;
    /// Both are in the latitudes and longitudes of the map, after any `Turn`.
    std::optional<LatLon> centre;
    std::optional<Region> region;
    /// The layer's raw values, where the format can hold them, in place of its colours.
    bool values = false;
    double myr_ago = 0;
};

/// Whether the file would hold numbers and not colours, and so could not show the theme's overlays.
/// Throws `InputError` for an unknown extension.
bool holdsValues(const ExportRequest& request, const QString& path);

/// The extension of `path` picks the format; `.geojson` holds the rivers, whatever the theme. All
/// or nothing: when it throws `InputError` or `Cancelled`, a file that was at `path` is untouched.
void exportMap(const std::shared_ptr<const World>& world, const ExportRequest& request,
               const QString& path, const ProgressReport& report = {});

} // namespace craton
