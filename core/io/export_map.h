#pragma once

#include "core/atlas/map_artist.h"
#include "core/model/names.h"

#include <QString>

namespace craton {

inline constexpr int kNarrowestExportPx = 16;
/// The limit on each side.
inline constexpr int kWidestExportPx = 32768;
/// That of the widest map of the whole world. It keeps a TIFF under 4 GB.
inline constexpr std::int64_t kMostExportPixels = std::int64_t{32768} * 16384;

/// What a GeoJSON file holds.
enum class Features : std::uint8_t { Rivers, Coasts, Places, Borders, Roads };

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
    /// Sets the size of a style's marks and type. 0 picks one to suit the width.
    int dpi = 0;
    /// A style shows them, unless it is of the past.
    std::vector<Place> places;
    NameType name_type;
    Features features = Features::Rivers;
};

/// A name that belongs on a map and is not on it.
struct LeftOut {
    QString name;
    /// A few translated words.
    QString reason;
};

/// Whether the file would hold numbers and not colours, and so could not show the theme's overlays.
/// Throws `InputError` for an unknown extension.
bool holdsValues(const ExportRequest& request, const QString& path);

/// The extension of `path` picks the format; `.geojson` holds the features, whatever the theme. All
/// or nothing: when it throws `InputError` or `Cancelled`, a file that was at `path` is untouched.
std::vector<LeftOut> exportMap(const std::shared_ptr<const World>& world,
                               const ExportRequest& request, const QString& path,
                               const ProgressReport& report = {});

} // namespace craton
