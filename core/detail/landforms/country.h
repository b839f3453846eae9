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

/// The lake that most of the cells round a point lie under, and the share that lie under any.
struct NearLake {
    const Lake* lake = nullptr;
    double share = 0;
};

/// Simulated ground as smooth fields, from which the landforms take their character.
class Country {
public:
    static constexpr double kMostReliefM = 620;

    Country() = default;
    virtual ~Country() = default;
    Country(const Country&) = delete;
    Country& operator=(const Country&) = delete;

    virtual double cellM() const = 0;
    /// The height alone, averaged over `halvings` of the cells, which may have a fraction.
    virtual double heightM(const Vec3& point, double halvings) const = 0;
    /// The slope is read at `point`, and the rest at `ragged`.
    virtual Lie at(const Vec3& point, const Vec3& ragged) const = 0;
    virtual NearLake lakeAt(const Vec3& point) const = 0;

protected:
    /// `step_m` is between cells 10 km wide.
    static double reliefOf(double step_m, double uplift_m_per_myr);
    static double youthOf(double uplift_m_per_myr, double relief_m);
    static NearLake lakeAmong(std::span<const Lake> lakes, std::span<const std::int32_t> lake,
                              const Stencil& stencil);
};

/// The world's grid.
class GlobeCountry final : public Country {
public:
    explicit GlobeCountry(const GroundSources& sources);

    double cellM() const override { return levels_[0].grid().spacing() * radius_m_; }
    double heightM(const Vec3& point, double halvings) const override;
    Lie at(const Vec3& point, const Vec3& ragged) const override;
    NearLake lakeAt(const Vec3& point) const override;
    /// The year's mean wind, as a unit tangent.
    Vec3 downwind(const Vec3& point) const;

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
