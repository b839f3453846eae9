#pragma once

#include "core/pipeline/world.h"

namespace craton {

/// Draws a world's past from its rotations. Nothing is simulated, so any moment costs the same.
/// The first frame of each size also packs today's ground; all `Past`s of one world share that.
class Past {
public:
    /// Throws `InputError` when the world has no history, as when its ground was imported.
    explicit Past(std::shared_ptr<const World> today);

    /// How far back it reaches.
    double durationMyr() const;

    /// The world as it was, on a grid of `size`, with approximate heights. Any style or layer can
    /// draw it; only its winds, currents and seasons are still today's. At 0 it is today's world
    /// itself. Throws `InputError` outside the history's span.
    std::shared_ptr<const World> at(double myr_ago, int size) const;

private:
    std::shared_ptr<const World> today_;
};

} // namespace craton
