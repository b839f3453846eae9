#include "core/surface/cubic_stencil.h"

#include "core/climate/mesh.h"

namespace craton {
namespace {

double inset(double share) {
    return std::min(share, 1 - share);
}

} // namespace

CubicSpan::CubicSpan(int side, double coordinate) {
    // Two cells are added so that the cast rounds down.
    const double x = coordinate * side + 1.5;
    const int whole = static_cast<int>(x);
    first = whole - 3;
    weights = cubicWeights(static_cast<float>(x - whole));
}

CubicStencil::CubicStencil(int side, const FacePoint& place) {
    if (isInterior(side, place.u) && isInterior(side, place.v)) {
        add(side, place, 1);
        return;
    }
    // Two faces' cubics differ a little along their edge, so fade from one to the other.
    const double half_cell = 0.5 / side;
    const Vec3 point = pointAt(place);
    std::array<FacePoint, 3> places{};
    std::array<double, 3> weights{};
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(point[axis]) > 0.3) {
            places[axis] = locateOn(2 * axis + (point[axis] > 0 ? 0 : 1), point);
            weights[axis] = smoothstep(-half_cell, half_cell, inset(places[axis].u)) *
                            smoothstep(-half_cell, half_cell, inset(places[axis].v));
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (weights[axis] > 0) {
            add(side, places[axis], weights[axis] / (weights[0] + weights[1] + weights[2]));
        }
    }
}

void CubicStencil::add(int side, const FacePoint& place, double weight) {
    Block& block = blocks_[count_++];
    block = {place.face, CubicSpan(side, place.u), CubicSpan(side, place.v)};
    for (float& share : block.up.weights) {
        share *= static_cast<float>(weight);
    }
}

} // namespace craton
