#pragma once

#include "core/erosion/erosion.h"
#include "core/history/history.h"
#include "core/model/recipe.h"
#include "core/relief/relief.h"
#include "core/surface/surface.h"

namespace craton {

/// Rises whenever the same recipe starts to give another world.
inline constexpr int kGeneratorVersion = 1;

/// In core/closeup/closeup.h.
struct CloseUpGround;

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

    /// One for each of `recipe.closeups`, the widest first. Each lies over those before it.
    std::vector<std::shared_ptr<const CloseUpGround>> closeups;
    bool closeups_are_drafts = false;
    /// What `rivers` and `lakes` give, with no fields. Null without close-ups.
    std::shared_ptr<const Water> finest_water;

    /// What each stage took when it ran, by `indexOf(stage)`.
    std::array<double, kStages.size()> seconds{};

    const Field<float>& ground() const { return erosion->height_m; }
    /// Less than `recipe.size` for a draft.
    int size() const { return ground().grid().size(); }
    bool isDraft() const { return size() < recipe.size || closeups_are_drafts; }
    /// At their finest: inside a close-up, its own stand in place of the world's. A river that
    /// crosses a frame is one line. The largest discharge comes first.
    const std::vector<River>& rivers() const {
        return (finest_water ? *finest_water : surface->water).rivers;
    }
    /// `Water::lake` indexes `surface->water.lakes`, which are the first of these.
    const std::vector<Lake>& lakes() const {
        return (finest_water ? *finest_water : surface->water).lakes;
    }
    double radiusKm() const { return recipe.parameters.number("planet.radius_km"); }
};

/// A result in the form in which worlds share it.
template <typename Result>
std::shared_ptr<const Result> shared(Result result) {
    return std::make_shared<const Result>(std::move(result));
}

} // namespace craton
