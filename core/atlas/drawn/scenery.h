#pragma once

#include "core/atlas/drawn/look.h"
#include "core/atlas/drawn/survey.h"

namespace craton {
struct World;
}

namespace craton::drawn {

/// What an illustrator reads from a survey before placing any mark.
struct Scenery {
    /// 1 where the relief just earns a mountain at this scale.
    Plane grandeur;
    /// Towards 1 on a crest and -1 in a valley.
    Plane crest;
    /// These are positive where there is a wood, a marsh or a sand sea.
    Plane woods;
    Plane marsh;
    Plane dunes;
    /// Positive where open ground is dotted with marks, and negative where the paper is left bare.
    Plane dotted;
    /// The share of ground or sea round about that is under lasting ice.
    Plane frozen;
    /// Where volcanoes stand.
    QPolygonF vents;
};

Scenery sceneryOf(const World& world, const Survey& survey, const Projection& map,
                  const Look& look);

} // namespace craton::drawn
