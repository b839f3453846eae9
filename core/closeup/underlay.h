#pragma once

#include "core/closeup/closeup.h"
#include "core/relief/relief.h"

namespace craton {

/// All that a close-up is laid over: the world, and the wider close-ups near it.
struct Underlay {
    const Recipe& recipe;
    /// Null when the ground was imported.
    const Relief* relief;
    const Climate& climate;
    const Field<float>& height_m;
    const Surface& surface;
    /// The widest first.
    std::vector<std::shared_ptr<const CloseUpGround>> closeups;
    /// At their finest so far.
    const std::vector<River>& rivers;

    /// The narrowest of `closeups` that has the greater say at a point, or null.
    const CloseUpGround* closeUpAt(const Vec3& point) const;
    /// The width of the finest cells that cover all of a frame.
    double cellKm(const CloseUpFrame& frame) const;
    /// Null on dry land and at sea.
    const Lake* lakeAt(const Vec3& point) const;
    Biome biomeAt(const Vec3& point) const;
};

/// Interpolates a field as the world file rounds it, so that a close-up of an opened world is the
/// same as one of a fresh world.
float storedAt(const Field<float>& field, const Vec3& point, Quantum quantum);

} // namespace craton
