#include "core/plates/edits/steering.h"

#include <Eigen/Cholesky>

namespace craton {
namespace {

/// The changes to the left and the right plate's Euler vectors, times the planet's radius.
using Change = Eigen::Matrix<double, 6, 1>;

// What a mm a year costs at one point, when squared.
constexpr double kSlipWeight = 0.04;
constexpr double kClassWeight = 3;
constexpr double kLandFactor = 3;
constexpr double kDemandWeight = 4000;
constexpr double kSpeedWeight = 4000;
/// Keeps a plate that has little boundary from being spun for nothing.
constexpr double kSpinWeight = 2;

/// A point whose slip is this far wrong has lost its class, and it matters little by how much.
constexpr double kLostMmPerYr = 7;
constexpr int kReweighings = 8;

/// Motion that is this share of the slip is safely beyond sliding.
constexpr double kSafeShare = 0.45;
constexpr double kSlideMmPerYr = 30;
/// The seam of the demand is free to change for this far beyond the stretch.
constexpr double kFreeKm = 1500;
/// Speed is limited along this many directions.
constexpr int kSpeedFacets = 12;

/// Costs `weight` times the square of `value + slope · change`. If `one_sided`, only while that is
/// negative.
struct Term {
    double weight = 0;
    double value = 0;
    Change slope;
    bool one_sided = false;
    /// For a term that guards a class, its weight while the class holds.
    double full_weight = 0;

    double missAt(const Change& change) const {
        const double miss = value + slope.dot(change);
        return one_sided ? std::min(miss, 0.0) : miss;
    }
};

class Costs {
public:
    Costs(const Plates& plates, const Seam& steered)
        : plates_(plates), left_(steered.left), right_(steered.right) {}

    bool touches(const Seam& seam) const { return steers(seam.left) || steers(seam.right); }

    void keepAsItIs(const Seam& seam, int index, double weight) {
        const Vec3& across = seam.leftwards[index];
        const Vec3 slip = slipAt(seam, index, plates_.plates, plates_.radius_km);
        const Change parting = slopeOf(seam, index, across);
        weight *= seam.land_on_left[index] + seam.land_on_right[index] > 0 ? kLandFactor : 1;
        terms_.push_back({weight * kSlipWeight, 0, parting});
        terms_.push_back(
            {weight * kSlipWeight, 0, slopeOf(seam, index, across.cross(seam.points[index]))});

        const double speed = std::abs(slip.dot(across));
        const double spare = speed - std::min(speed, kSafeShare * slip.norm());
        weight *= kClassWeight;
        if (spare > 0) {
            terms_.push_back(
                {weight, spare, parting * (slip.dot(across) > 0 ? 1 : -1), true, weight});
        } else {
            terms_.push_back({weight / 2, 0, parting, false, weight / 2});
        }
    }

    void keepEarthLike(Label plate, const Vec3& point) {
        if (!steers(plate)) {
            return;
        }
        const Vec3 velocity = plates_.plates[plate].velocityAt(point) * plates_.radius_km;
        const double most = std::max(0.95 * kEarthLikeMmPerYr, velocity.norm());
        for (int facet = 0; facet < kSpeedFacets; ++facet) {
            const Vec3 way = directionAt(point, 360.0 * facet / kSpeedFacets);
            terms_.push_back(
                {kSpeedWeight, most - velocity.dot(way), -slopeOf(plate, point, way), true});
        }
    }

    /// The slip along `way` must be at least `mm_per_yr`, or exactly that.
    void demand(const Seam& seam, int index, const Vec3& way, double mm_per_yr, bool at_least) {
        const Vec3 slip = slipAt(seam, index, plates_.plates, plates_.radius_km);
        terms_.push_back(
            {kDemandWeight, slip.dot(way) - mm_per_yr, slopeOf(seam, index, way), at_least});
    }

    /// Gives up, step by step, on the classes that are lost anyway, to save more of the others.
    Change cheapest() {
        Change change = descendFrom(Change::Zero());
        for (int round = 0; round < kReweighings; ++round) {
            for (Term& term : terms_) {
                if (term.full_weight > 0) {
                    term.weight =
                        term.full_weight / (1 + square(term.missAt(change) / kLostMmPerYr));
                }
            }
            change = descendFrom(change);
        }
        return change;
    }

private:
    /// Newton's method, with its step halved until the cost falls.
    Change descendFrom(Change change) const {
        for (int round = 0; round < 60; ++round) {
            Eigen::Matrix<double, 6, 6> curvature =
                Eigen::Matrix<double, 6, 6>::Identity() * kSpinWeight;
            Change uphill = change * kSpinWeight;
            for (const Term& term : terms_) {
                if (const double miss = term.missAt(change); miss != 0 || !term.one_sided) {
                    curvature += term.weight * term.slope * term.slope.transpose();
                    uphill += term.weight * miss * term.slope;
                }
            }
            Change step = -curvature.ldlt().solve(uphill);
            const double cost = costOf(change);
            while (step.norm() > 1e-3 && costOf(change + step) >= cost) {
                step /= 2;
            }
            if (step.norm() <= 1e-3) {
                break;
            }
            change += step;
            checkCancelled();
        }
        return change;
    }

    bool steers(Label plate) const { return plate == left_ || plate == right_; }

    /// How a plate's velocity along `way` follows the change.
    Change slopeOf(Label plate, const Vec3& point, const Vec3& way) const {
        Change slope = Change::Zero();
        if (steers(plate)) {
            slope.segment<3>(plate == left_ ? 0 : 3) = point.cross(way);
        }
        return slope;
    }
    Change slopeOf(const Seam& seam, int index, const Vec3& way) const {
        return slopeOf(seam.left, seam.points[index], way) -
               slopeOf(seam.right, seam.points[index], way);
    }

    double costOf(const Change& change) const {
        double cost = kSpinWeight * change.squaredNorm();
        for (const Term& term : terms_) {
            cost += term.weight * square(term.missAt(change));
        }
        return cost;
    }

    const Plates& plates_;
    Label left_;
    Label right_;
    std::vector<Term> terms_;
};

void addDemand(Costs& costs, const Plates& plates, const Seam& seam, const Demand& demand) {
    const int middle = (demand.first + demand.last) / 2;
    const auto along = [&](int k) { return seam.leftwards[k].cross(seam.points[k]).eval(); };
    const double onwards =
        slipAt(seam, middle, plates.plates, plates.radius_km).dot(along(middle)) < 0 ? -1 : 1;
    for (int k = demand.first; k <= demand.last; ++k) {
        if (demand.closing_mm_per_yr == 0) {
            costs.demand(seam, k, seam.leftwards[k], 0, false);
            costs.demand(seam, k, along(k) * onwards, kSlideMmPerYr, true);
            continue;
        }
        const Vec3 way = seam.leftwards[k] * (demand.closing_mm_per_yr > 0 ? -1 : 1);
        // The full rate is wanted in the middle. Towards the ends the seam may bend away.
        const double ease = 2.0 * std::abs(k - middle) / (demand.last - demand.first + 1);
        costs.demand(seam, k, way, std::abs(demand.closing_mm_per_yr) * (1 - 0.6 * square(ease)),
                     true);
        for (const double side : {-1.0, 1.0}) {
            costs.demand(seam, k, way + along(k) * (side * kSafeShare), 0, true);
        }
    }
}

} // namespace

std::vector<Plate> steerPlates(const Plates& plates, std::span<const Seam> seams,
                               const Demand& demand) {
    const Seam& steered = seams[demand.seam];
    const Vec3& middle = steered.points[(demand.first + demand.last) / 2];
    const double half_km = angleBetween(steered.points[demand.first], steered.points[demand.last]) *
                           plates.radius_km / 2;
    Costs costs(plates, steered);
    addDemand(costs, plates, steered, demand);
    for (const Seam& seam : seams) {
        for (int k = 0; k < std::ssize(seam.points) && costs.touches(seam); ++k) {
            const double away_km = angleBetween(seam.points[k], middle) * plates.radius_km;
            costs.keepAsItIs(
                seam, k, &seam == &steered ? smoothstep(half_km, half_km + kFreeKm, away_km) : 1);
            if (k % 8 == 0) {
                costs.keepEarthLike(seam.left, seam.points[k]);
                costs.keepEarthLike(seam.right, seam.points[k]);
            }
        }
    }
    const Change change = costs.cheapest() / plates.radius_km;
    std::vector<Plate> moved = plates.plates;
    moved[steered.left].spin_rad_per_myr += change.head<3>();
    moved[steered.right].spin_rad_per_myr += change.tail<3>();
    return moved;
}

} // namespace craton
