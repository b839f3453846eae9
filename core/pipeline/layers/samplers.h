#pragma once

#include "core/pipeline/layers.h"

#include <limits>

// The ways in which layers read fields between their cells.
namespace craton {

inline constexpr float kNoValue = std::numeric_limits<float>::quiet_NaN();

/// Cubic, and never below `lowest`. It copies the field, so it is for the draft's grid or a coarser
/// one.
Sampler smoothSampler(const Field<float>& field,
                      float lowest = std::numeric_limits<float>::lowest());

/// Bilinear. It copies nothing, which suits fields on the final grid. `owner` keeps `field` alive.
Sampler linearSampler(std::shared_ptr<const void> owner, const Field<float>& field);

/// Cubic, but held back near sea level, so that its overshoot makes no false lagoon or island. It
/// is above 0 exactly where the bilinear height is.
Sampler heightSampler(std::shared_ptr<const void> owner, const Field<float>& height_m);

/// Heights that stay on the side of sea level that is asked for.
ShoreSampler onEitherSide(Sampler height_m);

/// The nine cells round a point with their quadratic B-spline weights, which are continuous across
/// the faces' edges. The first holds the point.
struct Ballot {
    Ballot(const Grid& grid, const FacePoint& place);

    /// The class with the most weight, which gives rounder outlines than `dominant`. A cell for
    /// which `class_of` is negative has no vote, and with no votes the result is -1.
    template <typename ClassOf>
    int winner(const ClassOf& class_of) const {
        std::array<int, 9> classes{};
        bool unanimous = true;
        for (int k = 0; k < 9; ++k) {
            classes[k] = class_of(cells[k]);
            unanimous = unanimous && classes[k] == classes[0];
        }
        return unanimous ? classes[0] : count(classes);
    }

    int count(const std::array<int, 9>& classes) const;

    std::array<Cell, 9> cells{};
    std::array<float, 9> weights{};
};

/// Whole values with smooth outlines. `owner` keeps `labels` alive.
template <typename T>
Sampler labelSampler(std::shared_ptr<const void> owner, const Field<T>& labels) {
    return [owner = std::move(owner), &labels](const FacePoint& place) {
        return static_cast<float>(Ballot(labels.grid(), place).winner([&](Cell cell) {
            return static_cast<int>(labels[cell]);
        }));
    };
}

/// Classes on the final grid, from the cells on the side of the coast that is asked for. Where
/// there are none, it is 0 at sea and NaN on land.
template <typename ClassOf>
ShoreSampler shoreClasses(const World& world, ClassOf class_of) {
    return [erosion = world.erosion, class_of](const FacePoint& place, bool land) {
        const Field<float>& height_m = erosion->height_m;
        const int winner = Ballot(height_m.grid(), place).winner([&](Cell cell) {
            return (height_m[cell] > 0) == land ? static_cast<int>(class_of(cell)) : -1;
        });
        if (winner < 0) {
            return land ? kNoValue : 0.0F;
        }
        return static_cast<float>(winner);
    };
}

/// Gives a layer that has a `shore_sampler` the `sampler` that cuts it at the coast of `elevation`.
Layer cutAtTheCoast(Layer layer);

} // namespace craton
