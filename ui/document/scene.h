#pragma once

#include "core/atlas/map_artist.h"

namespace craton {

/// What a view shows.
struct Scene {
    /// Null before the first world.
    std::shared_ptr<const World> world;
    Theme theme;
    /// One frame of many, so speed counts for more than sharpness.
    bool fleeting = false;

    bool looksLike(const Scene& other) const {
        return world == other.world && theme == other.theme;
    }
};

} // namespace craton
