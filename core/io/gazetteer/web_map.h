#pragma once

#include "core/atlas/map_artist.h"
#include "core/story/shelf/gazetteer.h"

namespace craton {

inline constexpr int kWebTilePx = 512;

struct WebTile {
    /// Each level has twice the pixels across of the one before. At 0 they are the map's own.
    int level = 0;
    /// In that level's pixels.
    QRect part;
    QByteArray jpeg;
};

/// The ground of a page, or else the whole world with the places in its middle. Its longer side is
/// two tiles.
std::shared_ptr<const Projection> webMapOf(const World& world, const std::optional<MapPage>& page,
                                           std::span<const GazetteerEntry> entries);

/// The bare map, coarse to fine: all of it at first, and then only where the places are. `paper`
/// fills what lies off the world.
std::vector<WebTile> webTilesOf(const std::shared_ptr<const World>& world, const Theme& theme,
                                const std::shared_ptr<const Projection>& map,
                                std::span<const GazetteerEntry> entries, const QColor& paper,
                                const ProgressReport& report);

} // namespace craton
