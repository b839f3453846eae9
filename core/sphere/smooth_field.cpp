#include "core/sphere/smooth_field.h"

namespace craton {
namespace {

/// A cubic reaches two cells, from up to half a cell outside the face.
constexpr int kPadding = 3;

inline std::array<float, 4> catmullRom(float t) {
    return {t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * (t * (4 - 3 * t) + 1) / 2,
            t * t * (t - 1) / 2};
}

/// How far inside its face a point lies, as a share of the face.
double inset(double share) {
    return std::min(share, 1 - share);
}

} // namespace

SmoothField::SmoothField(const Field<float>& field) : grid_(field.grid()) {
    const int side = grid_.side();
    const int width = side + 2 * kPadding;
    padded_.resize(static_cast<std::size_t>(kFaces) * width * width);
    parallelBlocks(kFaces * width, 32, [&](std::int64_t begin, std::int64_t end) {
        for (auto line = static_cast<int>(begin); line < end; ++line) {
            const int face = line / width;
            const int row = line % width - kPadding;
            for (int column = -kPadding; column < side + kPadding; ++column) {
                const bool inside = std::min(column, row) >= 0 && std::max(column, row) < side;
                const FacePoint place{face, (column + 0.5) / side, (row + 0.5) / side};
                padded_[line * width + column + kPadding] =
                    inside ? field[grid_.cell(face, column, row)] : field.at(pointAt(place));
            }
        }
    });
}

float SmoothField::onFace(const FacePoint& place) const {
    const int width = grid_.side() + 2 * kPadding;
    const double x = place.u * grid_.side() + kPadding - 0.5;
    const double y = place.v * grid_.side() + kPadding - 0.5;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto across = catmullRom(static_cast<float>(x - column));
    const auto up = catmullRom(static_cast<float>(y - row));
    const float* line = &padded_[(place.face * width + row - 1) * width + column - 1];
    float sum = 0;
    for (const float weight : up) {
        sum += weight * (line[0] * across[0] + line[1] * across[1] + line[2] * across[2] +
                         line[3] * across[3]);
        line += width;
    }
    return sum;
}

float SmoothField::at(const FacePoint& place) const {
    const double half_cell = 0.5 / grid_.side();
    if (std::min(inset(place.u), inset(place.v)) >= half_cell) {
        return onFace(place);
    }
    // Two faces' cubics differ a little along their edge, so fade from one to the other.
    const Vec3 point = pointAt(place);
    double sum = 0;
    double total = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(point[axis]) < 0.3) {
            continue;
        }
        const FacePoint other = locateOn(2 * axis + (point[axis] > 0 ? 0 : 1), point);
        const double weight = smoothstep(-half_cell, half_cell, inset(other.u)) *
                              smoothstep(-half_cell, half_cell, inset(other.v));
        if (weight > 0) {
            sum += weight * onFace(other);
            total += weight;
        }
    }
    return static_cast<float>(sum / total);
}

} // namespace craton
