#include "core/detail/patches/quad.h"

#include <cmath>

namespace craton {
namespace {

/// A face's outward normal and the directions of its `u` and `v`, each along an axis.
struct FaceAxes {
    Vec3 out;
    Vec3 u;
    Vec3 v;
};

const FaceAxes& axesOf(int face) {
    static const auto kAxes = [] {
        std::array<FaceAxes, kFaces> axes;
        for (int k = 0; k < kFaces; ++k) {
            const auto on_cube = [&](double u, double v) -> Vec3 {
                return pointAt(FacePoint{k, u, v}).array().round();
            };
            const Vec3 out = on_cube(0.5, 0.5);
            axes[k] = {out, on_cube(1, 0.5) - out, on_cube(0.5, 1) - out};
        }
        return axes;
    }();
    return kAxes[face];
}

/// Where a share of a face's width lies on the cube. Faces give their common edge the same bits.
double onCube(double share) {
    const double offset = std::abs(share - 0.5);
    return std::copysign(offset == 0.5 ? 1 : portable::tan(offset * kPi / 2), share - 0.5);
}

} // namespace

QuadsRound quadsRound(const Quad& quad, int corner) {
    const int side = 1 << quad.level;
    QuadsRound round;
    const auto add_round = [&](int face, int x, int y) {
        for (int k = 0; k < 4; ++k) {
            const Quad next{face, quad.level, x - k % 2, y - k / 2};
            if (std::min(next.column, next.row) >= 0 && std::max(next.column, next.row) < side) {
                round.quads[round.count++] = next;
            }
        }
    };
    const int x = quad.column + corner % 2;
    const int y = quad.row + corner / 2;
    if (std::min(x, y) > 0 && std::max(x, y) < side) {
        add_round(quad.face, x, y);
        return round;
    }
    // On a cube that reaches from -side to side, corners are whole numbers on every face.
    const FaceAxes& own = axesOf(quad.face);
    const Vec3 point = own.out * side + own.u * (2 * x - side) + own.v * (2 * y - side);
    for (int face = 0; face < kFaces; ++face) {
        const FaceAxes& axes = axesOf(face);
        if (point.dot(axes.out) == side) {
            add_round(face, (static_cast<int>(point.dot(axes.u)) + side) / 2,
                      (static_cast<int>(point.dot(axes.v)) + side) / 2);
        }
    }
    return round;
}

std::vector<Vec3> latticeOver(const Quad& quad, int cells, int margin) {
    std::vector<double> across;
    std::vector<double> up;
    for (int k = -margin; k <= cells + margin; ++k) {
        const FacePoint place = quad.place(1.0 * k / cells, 1.0 * k / cells);
        across.push_back(onCube(place.u));
        up.push_back(onCube(place.v));
    }
    const FaceAxes& axes = axesOf(quad.face);
    std::vector<Vec3> points;
    points.reserve(across.size() * up.size());
    for (const double y : up) {
        for (const double x : across) {
            points.push_back((axes.out + axes.u * x + axes.v * y).normalized());
        }
    }
    return points;
}

} // namespace craton
