#pragma once

// How a small edit makes a small change. Erosion is chaotic: a millimetre anywhere can end as a
// captured river a long way off. So the world is eroded with and without the author's work, and
// only the river basins near that work are taken from the first.

#include "core/model/planet.h"
#include "core/strokes/strokes.h"

namespace craton {

/// Where the author's work can have changed the erosion, on the draft's grid. Empty if nowhere.
Field<Flag> surroundingsOf(const Brushwork& work, const Relief& bare, const Relief& shaped);

/// The climate that erodes shaped ground: that of the bare world, with the rain that the new
/// heights catch or block nearby, and the painted rain. A stroke changes none of it far away.
Climate erodingClimate(const Planet& planet, const Climate& bare_climate, const Brushwork& work,
                       const Relief& bare, const Relief& shaped);

/// The river basins of some ground.
struct Basins {
    /// Numbered from 0; -1 at sea.
    Field<std::int32_t> basin;
    std::int32_t count = 0;
};

Basins basinsOf(const Field<float>& height_m, double planet_km);

/// `shaped` in the surroundings and in each of the bare world's basins that reaches them, and
/// `bare` elsewhere.
Erosion confined(const Erosion& shaped, const Erosion& bare, const Basins& basins,
                 const Field<Flag>& surroundings);

} // namespace craton
