#include "core/detail/patches/patch_choice.h"

#include <cmath>
#include <queue>
#include <unordered_set>

namespace craton {
namespace {

/// Ground seen edge on needs fewer triangles, but never fewer than if it faced the eye this much.
constexpr double kLeastFacing = 0.12;

/// How a patch looks from an eye.
struct Sighting {
    bool is_visible = false;
    double distance_m = 0;
    /// How wide its squares look.
    double error_px = 0;
};

class Sight {
public:
    explicit Sight(const GlobeEye& eye)
        : eye_(eye), floor_m_(eye.surface().radiusM() + eye.relief() * eye.surface().lowestM()) {
        const auto& [focal_px, edges_px] = eye.frame();
        inward_ << focal_px, 0, edges_px.min().x(), -focal_px, 0, -edges_px.max().x(), 0, focal_px,
            edges_px.min().y(), 0, -focal_px, -edges_px.max().y();
        inward_ *= eye.axes();
    }

    Sighting of(const GroundPatch& patch) const {
        const double width_m = patch.quad().widthRad() * patch.radiusM();
        const double cell_m = width_m / kPatchCells;
        // Its children may stray from it by about a square's width.
        const double leeway_m = eye_.relief() > 0 ? cell_m : 0;
        const double top_m = patch.radiusM() + eye_.relief() * patch.highestM();
        const double bottom_m = patch.radiusM() + eye_.relief() * patch.lowestM();
        Eigen::AlignedBox3d box_m(patch.box().min() * top_m, patch.box().max() * top_m);
        box_m.min().z() = patch.box().min().z() * bottom_m - leeway_m;
        box_m.max().z() += leeway_m;

        const Vec3 eye_m = patch.axes() * eye_.positionM();
        Sighting sighting;
        sighting.is_visible = isInFrame(patch, box_m.center() - eye_m, box_m.sizes() / 2) &&
                              isOverHorizon(patch, top_m + leeway_m);
        sighting.distance_m = std::max(box_m.exteriorDistance(eye_m), 1e-3);
        const double facing = std::abs(eye_m.z() - box_m.center().z()) / sighting.distance_m +
                              box_m.sizes().z() / width_m;
        sighting.error_px = cell_m * eye_.frame().focal_px / sighting.distance_m *
                            std::sqrt(std::clamp(facing, kLeastFacing, 1.0));
        return sighting;
    }

private:
    bool isInFrame(const GroundPatch& patch, const Vec3& middle_m, const Vec3& reach_m) const {
        const Eigen::Matrix<double, 4, 3> inward = inward_ * patch.axes().transpose();
        return (inward * middle_m + inward.cwiseAbs() * reach_m).minCoeff() >= 0;
    }

    bool isOverHorizon(const GroundPatch& patch, double top_m) const {
        const auto horizon_rad = [&](double radius_m) {
            return std::acos(std::min(floor_m_ / radius_m, 1.0));
        };
        // The triangles are chords, so a little more shows round them than round the sphere.
        const double reach_rad =
            0.65 * std::max(patch.box().sizes().norm(), patch.quad().widthRad());
        const double away_rad =
            2 *
            std::asin(std::min((patch.centre() - eye_.positionM().normalized()).norm() / 2, 1.0));
        return away_rad - reach_rad < horizon_rad(eye_.positionM().norm()) + horizon_rad(top_m);
    }

    const GlobeEye& eye_;
    double floor_m_;
    /// The normals of the frame's four sides, as rows.
    Eigen::Matrix<double, 4, 3> inward_;
};

class Trees {
public:
    Trees(PatchStore& store, const GlobeEye& eye, const DetailSettings& settings)
        : store_(store), eye_(eye), sight_(eye), settings_(settings),
          deepest_(deepestLevel(store.surface.radiusM())), split_px_(settings.split_px) {
        choice_.wanted = {store.surface, store.month};
    }

    PatchChoice choose() {
        std::array<Quad, kFaces> roots;
        for (int face = 0; face < kFaces; ++face) {
            roots[face] = {face};
        }
        if (haveAll(roots)) {
            for (const Quad& root : roots) {
                add(root, branchOf(root, true));
            }
            refine();
            gatherLeaves();
        }
        store_.patches.trim();
        return std::move(choice_);
    }

private:
    struct Branch : Sighting {
        const QuadCache<GroundPatch>::Entry* entry = nullptr;
        bool is_split = false;
        /// It could not be split.
        bool is_stuck = false;
    };

    bool haveAll(std::span<const Quad> quads) {
        const std::size_t wanted = choice_.wanted.patches.size();
        for (const Quad& quad : quads) {
            if (store_.usePatch(quad) == nullptr) {
                choice_.wanted.patches.push_back(quad);
            }
        }
        return choice_.wanted.patches.size() == wanted;
    }

    Branch branchOf(const Quad& quad, bool may_be_visible) {
        const auto* entry = store_.usePatch(quad);
        return {may_be_visible ? sight_.of(*entry->item) : Sighting(), entry};
    }

    void add(const Quad& quad, const Branch& branch) {
        branches_[quad.id()] = branch;
        visible_ += branch.is_visible ? 1 : 0;
        if (branch.is_visible && quad.level < deepest_ && branch.error_px > split_px_) {
            queue_.emplace(branch.error_px, quad.id());
        }
    }

    void refine() {
        while (!queue_.empty() && !is_full_) {
            const auto [error_px, id] = queue_.top();
            queue_.pop();
            split(branches_.at(id).entry->item->quad());
            if (is_full_) {
                split_px_ = error_px;
            }
        }
    }

    /// Its eight neighbours must be there first, in sight or not. That holds when all the quads are
    /// split that meet its parent at its own outer corner.
    bool split(const Quad& quad) {
        Branch& branch = branches_.at(quad.id());
        if (branch.is_split || branch.is_stuck) {
            return branch.is_split;
        }
        const std::array children{quad.child(0), quad.child(1), quad.child(2), quad.child(3)};
        bool may_split = true;
        if (quad.level > 0) {
            for (const Quad& neighbour : quadsRound(quad.parent(), quad.placeInParent())) {
                may_split = split(neighbour) && may_split;
            }
        }
        const int most_visible =
            std::min(settings_.triangle_budget, DetailSettings::kLargestBudget) / kPatchTriangles;
        is_full_ = is_full_ || (branch.is_visible && visible_ + 3 > most_visible);
        branch.is_stuck = is_full_ || !haveAll(children) || !may_split;
        if (branch.is_stuck) {
            return false;
        }
        branch.is_split = true;
        visible_ -= branch.is_visible ? 1 : 0;
        for (const Quad& child : children) {
            add(child, branchOf(child, branch.is_visible));
        }
        return true;
    }

    float morphOf(const Quad& quad, const Branch& branch) const {
        if (quad.level == 0) {
            return 1;
        }
        const double error_px = branches_.at(quad.parent().id()).error_px;
        const double range = std::max(settings_.morph_range, 1e-6);
        return std::min(static_cast<float>(smoothstep(1, 1 + range, error_px / split_px_)),
                        branch.entry->growth);
    }

    float morphAt(const Quad& quad, int corner) const {
        float morph = 1;
        for (const Quad& other : quadsRound(quad, corner)) {
            const auto found = branches_.find(other.id());
            if (found == branches_.end() || found->second.is_split) {
                return found == branches_.end() ? 0 : 1;
            }
            // What is out of sight has no say, or it would hold back the edge of the picture.
            if (found->second.is_visible) {
                morph = std::min(morph, morphOf(other, found->second));
            }
        }
        return morph;
    }

    void gatherLeaves() {
        for (const auto& [id, branch] : branches_) {
            if (branch.is_visible && !branch.is_split) {
                const Quad& quad = branch.entry->item->quad();
                choice_.drawn.push_back(
                    {branch.entry->item,
                     {morphAt(quad, 0), morphAt(quad, 1), morphAt(quad, 2), morphAt(quad, 3)},
                     branch.distance_m});
            }
        }
        std::ranges::sort(choice_.drawn, {}, [](const ChosenPatch& chosen) {
            return std::pair(chosen.distance_m, chosen.patch->quad().id());
        });

        const FacePoint under = locate(eye_.positionM());
        Quad quad{under.face};
        while (branches_.at(quad.id()).is_split) {
            const FacePoint middle = quad.place(0.5, 0.5);
            quad = quad.child((under.u < middle.u ? 0 : 1) + (under.v < middle.v ? 0 : 2));
        }
        choice_.ceiling_m = branches_.at(quad.id()).entry->item->ceilingM(under);
    }

    PatchStore& store_;
    const GlobeEye& eye_;
    Sight sight_;
    const DetailSettings& settings_;
    int deepest_;
    /// The settings', or the error at which the budget ran out.
    double split_px_;

    std::unordered_map<std::uint64_t, Branch> branches_;
    std::priority_queue<std::pair<double, std::uint64_t>> queue_;
    int visible_ = 0;
    bool is_full_ = false;
    PatchChoice choice_;
};

/// Takes the two finest skins in hand. Returns how many levels the finest lags.
int dress(PatchStore& store, ChosenPatch& chosen) {
    const Quad& quad = chosen.patch->quad();
    for (int level = quad.level; level >= 0 && !chosen.coarser_skin; --level) {
        if (const auto* entry = store.skins.use(quad.ancestor(level))) {
            chosen.skin_growth = chosen.skin ? chosen.skin_growth : entry->growth;
            (chosen.skin ? chosen.coarser_skin : chosen.skin) = entry->item;
        }
    }
    return quad.level - (chosen.skin ? chosen.skin->quad.level : -1);
}

} // namespace

PatchChoice choosePatches(PatchStore& store, const GlobeEye& eye, const DetailSettings& settings) {
    return Trees(store, eye, settings).choose();
}

void chooseSkins(PatchStore& store, PatchChoice& choice, int slack) {
    std::unordered_set<std::uint64_t> asked;
    const auto want = [&](const Quad& quad) {
        if (store.skins.use(quad) == nullptr && asked.insert(quad.id()).second) {
            choice.wanted.skins.push_back(quad);
        }
    };
    for (int face = 0; face < kFaces; ++face) {
        want({face});
    }
    std::vector<int> lags;
    lags.reserve(choice.drawn.size());
    for (ChosenPatch& chosen : choice.drawn) {
        lags.push_back(dress(store, chosen));
        choice.skin_lag = std::max(choice.skin_lag, lags.back());
    }
    // A skin three levels up covers 64 patches for the price of one. Finer ones wait until the
    // patches have settled.
    for (const int up : {3, slack + 1, slack}) {
        for (std::size_t k = 0; k < lags.size(); ++k) {
            const Quad& quad = choice.drawn[k].patch->quad();
            if (up == 3 ? lags[k] > up : choice.wanted.patches.empty()) {
                want(quad.ancestor(std::max(quad.level - up, 0)));
            }
        }
    }
    store.skins.trim();
}

} // namespace craton
