#include "core/detail/patches/ground_patch.h"

#include <cmath>

namespace craton {
namespace {

/// A patch's colours are four times as fine as its triangles.
constexpr double kFinestCellM = 4 * FineGround::kFinestScaleM;
/// A quad's id has room for no more.
constexpr int kDeepestLevel = 26;

std::vector<double> heightsOver(const GlobeSurface& surface, const Quad& quad, int cells) {
    const double scale_m = quad.widthRad() * surface.radiusM() / cells;
    std::vector<double> heights_m;
    for (const GroundShape& shape : surface.ground->shapes(latticeOver(quad, cells), scale_m)) {
        heights_m.push_back(surface.heightOf(shape));
    }
    return heights_m;
}

} // namespace

GroundPatch::GroundPatch(const GlobeSurface& surface, const Quad& quad)
    : quad_(quad), radius_m_(surface.radiusM()) {
    const std::vector<Vec3> outline = latticeOver(quad, 2);
    const Vec3& out = outline[4];
    const Vec3 across = tangentPart(out, outline[5] - outline[3]).normalized();
    axes_ << across.transpose(), out.cross(across).transpose(), out.transpose();
    for (const Vec3& point : outline) {
        box_.extend(axes_ * point);
    }
    if (surface.ground) {
        heights_m_ = heightsOver(surface, quad, kPatchCells);
        parent_heights_m_ = heightsOver(surface, quad, kPatchCells / 2);
        lowest_m_ = std::min(std::ranges::min(heights_m_), std::ranges::min(parent_heights_m_));
        highest_m_ = std::max(std::ranges::max(heights_m_), std::ranges::max(parent_heights_m_));
    }
}

double GroundPatch::ceilingM(const FacePoint& place) const {
    const auto even_below = [&](double share, int index) {
        const auto pair = static_cast<int>((share / quad_.span() - index) * kPatchCells / 2);
        return 2 * std::clamp(pair, 0, kPatchCells / 2 - 1);
    };
    const int column = even_below(place.u, quad_.column);
    const int row = even_below(place.v, quad_.row);
    double ceiling_m = lowest_m_;
    for (int j = row; j <= row + 2; ++j) {
        for (int i = column; i <= column + 2; ++i) {
            ceiling_m = std::max({ceiling_m, heightM(i, j), parentHeightM(i, j)});
        }
    }
    return ceiling_m;
}

int deepestLevel(double radius_m) {
    const double cell_m = Quad().widthRad() * radius_m / kPatchCells;
    return std::min(static_cast<int>(std::log2(cell_m / kFinestCellM)), kDeepestLevel);
}

std::vector<PatchVertex> verticesOf(const GroundPatch& patch) {
    const std::vector<Vec3> points = latticeOver(patch.quad(), kPatchCells);
    const Vec3 centre = patch.centre();
    const auto vertex = [&](int column, int row, double height_m) -> PatchVertex {
        const Vec3 offset_m = (points[row * kPatchSide + column] - centre) * patch.radiusM();
        return Eigen::Vector4d(offset_m.x(), offset_m.y(), offset_m.z(), height_m - patch.middleM())
            .cast<float>();
    };
    const auto of_parent = [&](int column, int row) {
        return vertex(column, row, patch.parentHeightM(column, row));
    };
    std::vector<PatchVertex> vertices(2 * points.size());
    for (int row = 0; row < kPatchSide; ++row) {
        for (int column = 0; column < kPatchSide; ++column) {
            const int index = row * kPatchSide + column;
            vertices[index] = vertex(column, row, patch.heightM(column, row));
            // An odd vertex lies half way along an edge or the diagonal of the parent's square.
            vertices[points.size() + index] = (of_parent(column - column % 2, row - row % 2) +
                                               of_parent(column + column % 2, row + row % 2)) /
                                              2;
        }
    }
    return vertices;
}

PatchPlacing::PatchPlacing(const GroundPatch& patch, const Vec3& eye_m, double relief_factor)
    : from_eye_m((patch.centre() * (patch.radiusM() + relief_factor * patch.middleM()) - eye_m)
                     .cast<float>()),
      centre(patch.centre().cast<float>()),
      lift_m(static_cast<float>(relief_factor * patch.middleM())),
      relief(static_cast<float>(relief_factor)), radius_m(static_cast<float>(patch.radiusM())) {}

Vec3f PatchPlacing::place(const PatchVertex& vertex) const {
    const Vec3f offset_m = vertex.head<3>();
    const Vec3f point = centre + offset_m / radius_m;
    return from_eye_m + offset_m + offset_m * (lift_m / radius_m) + point * (relief * vertex.w());
}

} // namespace craton
