#pragma once

#include "core/sphere/cell_blocks.h"
#include "core/sphere/kernels.h"

namespace craton {

/// A search narrows its candidates from block to quarter, until the block fits one cluster.
inline bool fitsCluster(const CellBlock& block) {
    return block.width * block.height <= kernels::Cluster::kCount;
}

inline std::array<float, 3> asFloats(const Vec3& vector) {
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()),
            static_cast<float>(vector.z())};
}

/// `points` as offsets from `origin`.
inline kernels::Cluster clusterOf(std::span<const Vec3> points, const Vec3& origin) {
    kernels::Cluster cluster;
    for (std::size_t k = 0; k < points.size(); ++k) {
        for (int axis = 0; axis < 3; ++axis) {
            cluster.axes[axis][k] = static_cast<float>(points[k][axis] - origin[axis]);
        }
    }
    return cluster;
}

} // namespace craton
