#pragma once

#include "core/sphere/kernels.h"

namespace craton {

/// A piece of ridge, in the frame of the pole about which its plates part.
struct RidgePiece {
    std::array<float, 3> pole{};
    /// The middle's unit direction from the pole's axis, its height along it, and its distance.
    std::array<float, 3> outward{};
    float height = 0;
    float ring = 1;
    float half_length_rad = 0;
    /// One over the half rate.
    float myr_per_rad = 0;
};

using ClusterAges = std::array<float, kernels::Cluster::kCount>;

/// For each point on the globe, the least time that floor from any of the pieces takes to reach it,
/// or 10,000 million years if that is less. The bits are the same at every vector width.
ClusterAges youngestAges(const kernels::Cluster& points, std::span<const RidgePiece> ridges);

} // namespace craton
