#pragma once

#include "core/erosion/erosion.h"
#include "core/history/history.h"
#include "core/model/recipe.h"
#include "core/relief/relief.h"
#include "core/surface/surface.h"

namespace craton {

/// Rises whenever the same recipe starts to give another world.
inline constexpr int kGeneratorVersion = 1;

/// The six stages' results. They are immutable, so copies and threads share them.
struct World {
    /// What it was made from.
    Recipe recipe;
    int generator = kGeneratorVersion;

    /// These three are null when the ground was imported. They are on the draft's grid.
    std::shared_ptr<const Plates> plates;
    std::shared_ptr<const History> history;
    std::shared_ptr<const Relief> relief;

    std::shared_ptr<const Climate> climate;
    std::shared_ptr<const Erosion> erosion;
    std::shared_ptr<const Surface> surface;

    /// What each stage took when it ran, by `indexOf(stage)`.
    std::array<double, kStages.size()> seconds{};

    const Field<float>& ground() const { return erosion->height_m; }
    /// Less than `recipe.size` for a draft.
    int size() const { return ground().grid().size(); }
    bool isDraft() const { return size() < recipe.size; }
    double radiusKm() const { return recipe.parameters.number("planet.radius_km"); }
};

} // namespace craton
