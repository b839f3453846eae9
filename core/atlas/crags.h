#pragma once

#include "core/sphere/geometry.h"

#include <vector>

namespace craton {

/// Crests and hollows smaller than a world's cells, for maps that magnify them. They roughen the
/// shading and the shores as an engraver would, and are no part of the world's heights.
class Crags {
public:
    /// Zooming in adds finer crags and leaves the larger ones where they are.
    Crags(double cell_rad, double pixel_rad);

    /// False where the pixels are too large to show any.
    bool show() const { return !octaves_.empty(); }
    /// The mean is near 0 and the range about ±1.
    float at(const Vec3& point) const;

private:
    struct Octave {
        Eigen::Matrix3d to_lattice;
        float amplitude;
    };
    std::vector<Octave> octaves_;
};

} // namespace craton
