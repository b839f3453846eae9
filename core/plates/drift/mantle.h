#pragma once

#include "core/plates/drift/crust_map.h"

namespace craton::drift {

/// The flow that drives the plates, on a coarse grid that does not move. It runs towards slabs
/// and towards sea floor that is dense enough to sink, and away from the heat that a large
/// continent traps beneath it. It is the gradient of a potential that these spread over some
/// thousands of kilometres.
class Mantle {
public:
    Mantle();

    /// `tonnes_sr` is the sunken floor's `excessWeight` times its area.
    void receiveSlab(Cell fine_cell, double tonnes_sr) { slab_[coarse_[fine_cell]] += tonnes_sr; }

    /// Lets an epoch pass, and solves for the flow.
    void convect(const Lithosphere& crust, const CrustMap& map);

    /// What one coarse cell tells of the plate above it.
    struct Sample {
        Vec3 at;
        double area_sr = 0;
        /// The cell of the mesh at its centre.
        Cell fine_cell = kNoCell;
        /// Scaled to a root mean square of 1 over the globe.
        Vec3 flow = Vec3::Zero();
        /// The share of continent, and of that which is craton.
        double continent = 0;
        double craton = 0;
        double floor_age_myr = 0;
        /// From 0 to 1.
        double heat = 0;
    };
    std::span<const Sample> samples() const { return samples_.values(); }

private:
    void sampleCrust(const Lithosphere& crust, const CrustMap& map);
    /// Relaxes `potential` towards the solution of (1 - reach² ∇²) potential = source.
    void spread(const Field<double>& source, double reach_rad, Field<float>& potential) const;

    Grid grid_;
    Field<Cell> coarse_;
    Field<std::array<Cell, 4>> neighbours_;
    Field<Sample> samples_;
    Field<double> slab_;
    Field<float> blanket_;
    Field<float> potential_;
};

/// The sums from which least squares finds the rotation that is the weighted mean of a flow.
struct MeanFlow {
    Eigen::Matrix3d drag = Eigen::Matrix3d::Zero();
    Vec3 torque = Vec3::Zero();
    double area_sr = 0;

    void add(const Mantle::Sample& sample);
    /// The drag with a little added, so that a small plate cannot whirl about its own centre.
    Eigen::Matrix3d steadyDrag() const;
    Vec3 spin() const;
};

/// Starts a new epoch of every track, in which each plate moves at the weighted mean of the flow
/// under it. Where continents touch, they hold each other back.
void drivePlates(const Mantle& mantle, const CrustMap& map, Lithosphere& crust);

/// From 0 to 1: how much of a craton continental crust becomes by lying undisturbed.
inline double cratonOf(const Parcel& parcel, double myr) {
    return smoothstep(700, 2500, myr - parcel.formed_myr);
}

/// A little above the fastest of Earth's large plates.
inline constexpr double kFastestMmPerYr = 115;

} // namespace craton::drift
