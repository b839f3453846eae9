#pragma once

#include "core/erosion/erosion.h"
#include "core/history/history.h"
#include "core/model/recipe.h"
#include "core/relief/relief.h"
#include "core/surface/surface.h"

namespace craton {

/// The strokes that one step applies, in order. None is hidden.
struct Brushwork {
    std::uint64_t seed = 0;
    double radius_km = 0;
    std::span<const Stroke> strokes;
};

/// Throws `InputError` for an unknown brush, or a stroke that cannot be painted.
void validateStrokes(const Recipe& recipe);

/// The first stage whose result a stroke changes: Relief, Climate or Surface.
Stage firstStageOf(const Stroke& stroke);
/// The functions below change nothing further than this from the stroke's line.
double reachKm(const Stroke& stroke);

// Each of these changes a stage's result, on any grid.

/// Adds a dated event for each painted range.
void paintHistory(const Brushwork& work, History& history);
void paintRelief(const Brushwork& work, Relief& relief);
void paintClimate(const Brushwork& work, Climate& climate);
/// After the last level of erosion, and on imported ground: what erosion must not undo.
void paintGround(const Brushwork& work, Erosion& erosion);
/// Before the rivers are found from `cover.runoff_mm`.
void paintCover(const Brushwork& work, const Field<float>& height_m, Cover& cover);

} // namespace craton
