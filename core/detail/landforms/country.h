#pragma once

#include "core/detail/ground.h"
#include "core/sphere/smooth_field.h"

namespace craton {

/// What the simulation says of the land round a point.
struct Lie {
    double height_m = 0;
    /// Uphill, as rise over run.
    Vec3 slope = Vec3::Zero();
    /// As in `Hillside`.
    double relief_m = 0;
    double youth = 0;
    double prominence = 0;
    /// Shares from 0 to 1. The shore is the sea, and the cells that touch it.
    double desert = 0;
    double shore = 0;
};

/// The simulated world as smooth fields, from which the landforms take their character.
class Country {
public:
    static constexpr double kMostReliefM = 620;

    explicit Country(const GroundSources& sources);

    /// The height alone, averaged over `halvings` of the grid, which may have a fraction.
    double heightM(const FacePoint& place, double halvings) const;
    /// The slope is read at `point`, and the rest at `place`.
    Lie at(const Vec3& point, const FacePoint& place, const Stencil& stencil) const;
    /// The year's mean wind, as a unit tangent.
    Vec3 downwind(const Vec3& point, const FacePoint& place) const;

private:
    double radius_m_;
    /// The heights on the grid and on each halving of it.
    std::vector<SmoothField> levels_;
    Field<float> relief_m_;
    Field<float> youth_;
    Field<Flag> shore_;
    Field<Vec3f> wind_m_s_;
    std::shared_ptr<const Erosion> erosion_;
    std::shared_ptr<const Surface> surface_;
};

} // namespace craton
