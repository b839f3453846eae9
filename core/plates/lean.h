#pragma once

#include "core/model/recipe.h"
#include "core/sphere/random.h"

namespace craton {

/// The unit tangent along which a continent grows out to its plate's edge. It is also the heading
/// that the seed chooses, so the leading edge has the trench and the trailing edge lies mid-plate.
/// It does not follow the author's arrow: turning that moves no coast.
inline Vec3 leanOf(std::uint64_t seed, const Nucleus& nucleus) {
    const Vec3 at = pointAt(nucleus.at);
    return tangentPart(at, Key(seed)("lean")(nucleus.id).point()).normalized();
}

} // namespace craton
