#pragma once

#include "core/detail/patches/detail_settings.h"
#include "core/detail/patches/patch_store.h"

namespace craton {

struct ChosenPatch {
    std::shared_ptr<const GroundPatch> patch;
    /// At each corner, from 0 on the parent's surface to 1 on its own, and bilinear in between.
    std::array<float, 4> morph{};
    double distance_m = 0;
    /// The finest skin in hand that covers it, and the next, which it morphs from. Either may be
    /// null.
    std::shared_ptr<const PatchSkin> skin;
    std::shared_ptr<const PatchSkin> coarser_skin;
    float skin_growth = 1;
};

/// What to draw for one eye, and what to build so that it can be drawn better.
struct PatchChoice {
    /// Nearest first.
    std::vector<ChosenPatch> drawn;
    /// The most pressing first.
    PatchOrder wanted;
    /// How many levels coarser than its patch the worst skin is.
    int skin_lag = 0;
    /// How high the triangles under the eye may be, before `relief`. Until the finer ones arrive,
    /// that can be above the eye.
    double ceiling_m = 0;

    int triangles() const { return static_cast<int>(drawn.size()) * kPatchTriangles; }
};

/// Splits the six quadtrees, the largest error on the screen first, as far as the store and the
/// budget allow. A parent stays until its four children are there, and patches that touch differ by
/// one level at most. It draws nothing until the six roots are there.
///
/// Morphs belong to corners, so that neighbours agree along their edges. A corner that touches a
/// coarser patch is on the parent's surface, and one that touches finer patches is on its own.
PatchChoice choosePatches(PatchStore& store, const GlobeEye& eye, const DetailSettings& settings);

/// Gives the drawn patches their skins, and asks for those that are missing, coarse ones first.
/// With a `slack`, it is content with skins that many levels coarser than their patches.
void chooseSkins(PatchStore& store, PatchChoice& choice, int slack = 0);

} // namespace craton
