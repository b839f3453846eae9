#pragma once

#include "core/detail/patches/globe_eye.h"
#include "core/detail/patches/quad.h"

namespace craton {

/// Squares along a patch's edge. Each is cut from its first corner to its last.
inline constexpr int kPatchCells = 32;
inline constexpr int kPatchSide = kPatchCells + 1;
/// With the skirt: one more ring of squares, half a pixel wide, that hides the pinholes which
/// rounding leaves between patches.
inline constexpr int kPatchTriangles = 2 * square(kPatchCells + 2);

/// The heights over one quad. It is immutable.
class GroundPatch {
public:
    GroundPatch(const GlobeSurface& surface, const Quad& quad);

    const Quad& quad() const { return quad_; }
    double radiusM() const { return radius_m_; }
    /// Its middle on the unit sphere, and two tangents there, as rows: across, up, out.
    const Eigen::Matrix3d& axes() const { return axes_; }
    Vec3 centre() const { return axes_.row(2); }
    /// The box along `axes` that holds its part of the unit sphere.
    const Eigen::AlignedBox3d& box() const { return box_; }
    double lowestM() const { return lowest_m_; }
    double highestM() const { return highest_m_; }
    double middleM() const { return (lowest_m_ + highest_m_) / 2; }

    double heightM(int column, int row) const {
        return heights_m_.empty() ? 0 : heights_m_[row * kPatchSide + column];
    }
    /// The parent's height, where `column` and `row` are both even.
    double parentHeightM(int column, int row) const {
        return heights_m_.empty() ? 0
                                  : parent_heights_m_[row / 2 * (kPatchCells / 2 + 1) + column / 2];
    }
    /// No part of the triangles round a place is higher, however far they have morphed.
    double ceilingM(const FacePoint& place) const;

private:
    Quad quad_;
    double radius_m_;
    Eigen::Matrix3d axes_;
    Eigen::AlignedBox3d box_;
    double lowest_m_ = 0;
    double highest_m_ = 0;
    /// Both are empty on a bare sphere.
    std::vector<double> heights_m_;
    std::vector<double> parent_heights_m_;
};

/// Past this level the ground has nothing more to show.
int deepestLevel(double radius_m);

/// A vertex in the GPU's single precision: the offset in metres of its point on the sphere from the
/// patch's centre, and its height above the patch's middle.
using PatchVertex = Eigen::Vector4f;

/// The patch's own vertices row by row, and then where each lies on its parent's triangles.
std::vector<PatchVertex> verticesOf(const GroundPatch& patch);

/// What the GPU needs to place a patch's vertices. The eye is subtracted in doubles, so what is
/// left is small wherever it has to be exact.
struct PatchPlacing {
    PatchPlacing(const GroundPatch& patch, const Vec3& eye_m, double relief);

    /// A vertex from the eye, by the same steps as `resources/shaders/patch.glsl`.
    Vec3f place(const PatchVertex& vertex) const;

    Vec3f from_eye_m;
    Vec3f centre;
    /// The middle's height, as drawn.
    float lift_m;
    float relief;
    float radius_m;
};

} // namespace craton
