#pragma once

#include "core/model/authored.h"
#include "core/pipeline/world.h"

namespace craton {

/// Today's world or a draft: what was authored, and the finished world of its recipe.
struct WorldVersion {
    Authored authored;
    std::shared_ptr<const World> world;
};

} // namespace craton
