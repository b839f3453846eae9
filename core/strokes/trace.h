#pragma once

#include "core/sphere/noise.h"
#include "core/strokes/brush.h"
#include "core/strokes/footprint.h"

namespace craton {

/// A grid too coarse for a stroke shows it wider, but never with a larger radius than this.
inline constexpr double kCoarsestRadiusKm = 70;

/// The share of its width that a stroke has at a pen's pressure.
constexpr double widthShareAt(double pressure) {
    return mix(0.3, 1.0, pressure);
}

/// A cell beside a stroke.
struct Site {
    Cell cell = kNoCell;
    /// Its centre in the stroke's own frame. Noise that is read here moves with the stroke.
    Vec3 own;
    double distance_km = 0;
    /// Positive on the left of the line.
    double across_km = 0;
    /// Along the line to its nearer end.
    double from_end_km = 0;
    /// The stroke's, less where the pen was light.
    double radius_km = 0;
    double strength = 0;
    /// What `Spine::values` gives here.
    double value = 0;
    /// 1, falling to 0 over the last part of the reach.
    double fade = 1;
};

/// A line to paint along.
struct Spine {
    Polyline points;
    /// Each has an entry for every point. Left empty, they are 1 and 0.
    std::vector<float> pressures{};
    std::vector<float> values{};
};

/// One stroke laid on one grid: all that a brush needs to know.
class Trace {
public:
    Trace(const Brushwork& work, const Stroke& stroke, const Grid& grid);

    const Stroke& stroke() const { return stroke_; }
    const Grid& grid() const { return grid_; }
    /// Depends only on the seed and the stroke's id.
    Key key() const { return key_; }
    /// One kilometre, in radians.
    double km() const { return km_; }
    double cellKm() const { return grid_.spacing() / km_; }
    /// The least that this grid can show.
    double leastRadiusKm() const { return least_radius_km_; }
    /// The stroke's radius, or that if it is larger.
    double radiusKm() const { return std::max(stroke_.radius_km, least_radius_km_); }
    double radiusKm(double pressure) const;
    double lengthKm() const { return length_km_; }
    double reachKm() const { return reach_km_; }

    /// The stroke's line in even steps, of a quarter of its radius where the grid is fine enough.
    const Spine& spine() const { return spine_; }
    /// The same in steps of about `step_km`. A click has one point.
    Spine spine(double step_km) const;
    Vec3 toOwn(const Vec3& point) const { return to_own_ * point; }
    Vec3 fromOwn(const Vec3& own) const { return to_own_.transpose() * own; }

    /// Noise for `Site::own`, down to `shortest_km` or to what the grid can show.
    Noise noise(std::string_view purpose, double longest_km, double shortest_km = 0,
                double gain = 0.5) const;

    using Visit = std::function<void(const Site&)>;
    /// Visits each cell within the brush's reach once, on the workers.
    void sweep(const Visit& visit) const { sweep(spine_, reach_km_, visit); }
    /// The same along another line, which must keep within the brush's reach.
    void sweep(const Spine& spine, double reach_km, const Visit& visit) const;
    /// The same cells as a list, in an order that is the same on every run.
    std::vector<Site> sites(const Spine& spine, double reach_km) const;

private:
    Footprint footprintOf(const Spine& spine, double reach_km) const;
    Site siteAt(const Bearing& bearing, double reach_km) const;

    const Stroke& stroke_;
    Grid grid_;
    Key key_;
    double km_;
    double least_radius_km_;
    double reach_km_ = 0;
    double length_km_ = 0;
    Polyline drawn_;
    Eigen::Matrix3d to_own_;
    Spine spine_;
};

/// Squeezes any number into (-limit, limit), and leaves a small one almost as it is.
inline double squeezed(double value, double limit) {
    return value / std::sqrt(1 + square(value / limit));
}

/// Stores a height as the stages do.
inline void setHeight(float& stored_m, double height_m) {
    stored_m = rounded(height_m, kHeightQuantum);
}

} // namespace craton
