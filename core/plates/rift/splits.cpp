#include "core/plates/rift/splits.h"

namespace craton {
namespace {

/// A nucleus may end this share of its radius from its piece's heart.
constexpr double kSlackShare = 0.5;
/// A half that shifts also turns by up to this much for each radian that it goes.
constexpr double kTurnPerShift = 0.3;
constexpr double kWidestHingeRad = 0.9;
/// The supercontinent is whole for the first part of the history.
constexpr double kFirstSplitShare = 0.93;
constexpr int kPoses = 56;

/// What is known of each part's motion.
struct Motion {
    /// From the supercontinent to where it would be today had it not split again.
    Rotation placed = Rotation::Identity();
    /// Its turn within its parent's frame, from the parent's split until today.
    Vec3 turn = Vec3::Zero();
    int parent = -1;
    Split split;
    double opening_rad = 0;
};

Rotation carrying(const Vec3& from, const Vec3& to) {
    return rotationBy(from.cross(to).normalized() * angleBetween(from, to));
}

class Planner {
public:
    Planner(Key key, const Supercontinent& land, std::span<const Disc> discs, double hinge_share)
        : key_(key), land_(land), discs_(discs), hinge_share_(hinge_share),
          motions_(land.parts.size()) {
        for (int index = 0; index < std::ssize(land.parts); ++index) {
            if (index < std::ssize(discs)) {
                placePiece(index);
            } else {
                placePart(index);
            }
        }
        dateSplits();
    }

    /// The rotation from the supercontinent to where a part was at a date, within `top`.
    Rotation within(int top, int index, double myr_ago) const {
        Rotation pose = Rotation::Identity();
        for (; index != top; index = motions_[index].parent) {
            const double began = motions_[motions_[index].parent].split.myr_ago;
            const double progress = myr_ago == 0 ? 1 : std::max(0.0, 1 - myr_ago / (began + 1e-9));
            pose = rotationBy(motions_[index].turn * progress) * pose;
        }
        return pose;
    }

    const std::vector<Motion>& motions() const { return motions_; }

private:
    void placePiece(int index) {
        const Vec3& heart = land_.hearts[index];
        const Vec3& today = discs_[index].today;
        const double twist = key_("twist")(index).uniform(-kTurnPerShift, kTurnPerShift) *
                             angleBetween(heart, today);
        motions_[index].placed = rotationBy(today * twist) * carrying(heart, today);
    }

    /// The worst miss of a half's nuclei if it were placed so, as a share of what is allowed.
    double miss(int half, const Rotation& placed) const {
        double worst = 0;
        for (const int piece : land_.parts[half].pieces) {
            const Vec3 under = (placed * within(half, piece, 0)).conjugate() * discs_[piece].today;
            const double slack_rad = kSlackShare * discs_[piece].radius_rad;
            worst = std::max(worst, (under - land_.hearts[piece]).norm() / slack_rad);
            if (worst < 1 && !deepInside(piece, under)) {
                worst = 1;
            }
        }
        return worst;
    }

    bool deepInside(int piece, const Vec3& point) const {
        return std::ranges::all_of(std::array{0, 72, 144, 216, 288}, [&](int heading_deg) {
            const Vec3 step = directionAt(point, heading_deg) * (0.15 * discs_[piece].radius_rad);
            return land_.piece.nearest(Vec3(point + step)) == piece;
        });
    }

    Vec3 centreOf(int index) const {
        Vec3 sum = Vec3::Zero();
        for (const int piece : land_.parts[index].pieces) {
            sum += land_.hearts[piece] * land_.parts[piece].area_sr;
        }
        return sum.normalized();
    }

    /// Tries each end of the line as the pivot, with the swing that takes the smaller half closest
    /// to its place. A swing must open the whole line.
    bool swing(int index) {
        const Part& part = land_.parts[index];
        const auto [large, small] = part.halves;
        const Rotation& frame = motions_[large].placed;
        const Vec3 from = centreOf(small);
        const Vec3 to = frame.conjugate() * motions_[small].placed * from;
        const Vec3 away = from - centreOf(large);
        double least_miss = 1;
        for (const Vec3& pivot : part.line_ends) {
            const Vec3 arm = tangentPart(pivot, from);
            const Vec3 swung = tangentPart(pivot, to);
            const double angle = portable::atan2(pivot.dot(arm.cross(swung)), arm.dot(swung));
            const auto closes = [&](const Vec3& point) {
                return angle * pivot.cross(point).dot(away.normalized()) < -0.004;
            };
            if (std::abs(angle) > kWidestHingeRad || std::ranges::any_of(part.line, closes)) {
                continue;
            }
            if (const double missed = miss(small, frame * rotationBy(pivot * angle));
                missed < least_miss) {
                least_miss = missed;
                motions_[small].turn = pivot * angle;
                motions_[index].split.pivot = pivot;
            }
        }
        return least_miss < 1;
    }

    void placePart(int index) {
        const Part& part = land_.parts[index];
        const auto [large, small] = part.halves;
        Motion& motion = motions_[index];
        motions_[large].parent = index;
        motions_[small].parent = index;
        motion.split.halves = {land_.parts[large].pieces, land_.parts[small].pieces};
        motion.split.middle = part.line.empty() ? centreOf(index) : part.line[part.line.size() / 2];
        motion.placed = motions_[large].placed;

        if (touchToday(part) && miss(small, motion.placed) < 1) {
            motion.split.kind = SplitKind::Still;
        } else if (key_("hinge")(index).uniform() < hinge_share_ && swing(index)) {
            motion.split.kind = SplitKind::Hinge;
        } else {
            motion.split.kind = SplitKind::Shift;
            const Vec3 apart = turnOf(motion.placed.conjugate() * motions_[small].placed);
            const double share = land_.parts[small].area_sr / part.area_sr;
            motion.placed = motion.placed * rotationBy(apart * share);
            motions_[large].turn = -apart * share;
            motions_[small].turn = apart * (1 - share);
        }
        const Vec3 opening = motions_[small].turn - motions_[large].turn;
        motion.opening_rad = opening.cross(centreOf(small)).norm();
    }

    bool touchToday(const Part& part) const {
        for (const int a : land_.parts[part.halves[0]].pieces) {
            for (const int b : land_.parts[part.halves[1]].pieces) {
                if (angleBetween(discs_[a].today, discs_[b].today) <
                    discs_[a].radius_rad + discs_[b].radius_rad) {
                    return true;
                }
            }
        }
        return false;
    }

    void dateSplits() {
        double widest_rad = 1e-9;
        for (const Motion& motion : motions_) {
            widest_rad = std::max(widest_rad, motion.opening_rad);
        }
        // A part splits no later than its halves do.
        for (Motion& motion : motions_) {
            const double own_myr =
                kFirstSplitShare * kRiftSpanMyr * motion.opening_rad / widest_rad;
            motion.split.myr_ago = std::max(motion.split.myr_ago, own_myr);
            if (motion.parent >= 0) {
                double& parents_myr = motions_[motion.parent].split.myr_ago;
                parents_myr = std::max(parents_myr, motion.split.myr_ago);
            }
        }
    }

    Key key_;
    const Supercontinent& land_;
    std::span<const Disc> discs_;
    double hinge_share_;
    std::vector<Motion> motions_;
};

} // namespace

Breakup planBreakup(Key key, const Supercontinent& land, std::span<const Disc> discs,
                    double hinge_share) {
    const Planner planner(key, land, discs, hinge_share);
    const auto& motions = planner.motions();
    const int whole = static_cast<int>(motions.size()) - 1;
    Breakup breakup;
    for (std::size_t index = discs.size(); index < motions.size(); ++index) {
        breakup.splits.push_back(motions[index].split);
    }

    for (int piece = 0; piece < std::ssize(discs); ++piece) {
        checkCancelled();
        const auto at = [&](double myr_ago) {
            return Rotation(motions[whole].placed * planner.within(whole, piece, myr_ago));
        };
        breakup.to_today.push_back(at(0));
        std::vector<Pose>& poses = breakup.poses.emplace_back(1);
        for (int step = 1; step <= kPoses; ++step) {
            const double myr_ago = kRiftSpanMyr * step / kPoses;
            poses.push_back({myr_ago, at(myr_ago) * breakup.to_today.back().conjugate()});
        }
    }
    return breakup;
}

} // namespace craton
