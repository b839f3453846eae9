#include "core/surface/tap_grid.h"

namespace craton {

TapGrid::TapGrid(int side, int padding) : side_(side), padding_(padding), step_(1.0 / side) {
    for (int face = 0; face < kFaces; ++face) {
        const Vec3 normal = pointAt(FacePoint{face, 0.5, 0.5});
        const auto towards = [&](double u, double v) {
            return tangentPart(normal, pointAt(FacePoint{face, u, v})).normalized();
        };
        faces_[face] = {normal, towards(1, 0.5), towards(0.5, 1)};
    }
    for (int column = -padding; column < side + padding; ++column) {
        tangents_.push_back(portable::tan(((column + 0.5) * step_ - 0.5) * kPi / 2));
    }
}

Vec3 TapGrid::point(const Tap& tap) const {
    const auto& [normal, u, v] = faces_[tap.face];
    return (normal + u * tangents_[tap.column + padding_] + v * tangents_[tap.row + padding_])
        .normalized();
}

TapAxes TapGrid::axes(const Tap& tap) const {
    const auto& [normal, u, v] = faces_[tap.face];
    const double x = tangents_[tap.column + padding_];
    const double y = tangents_[tap.row + padding_];
    const double scale = std::sqrt(1 + x * x + y * y) * side_ * (2 / kPi);
    return {((u - normal * x) * (scale / (1 + x * x))).cast<float>(),
            ((v - normal * y) * (scale / (1 + y * y))).cast<float>()};
}

} // namespace craton
