#pragma once

#include "core/detail/patches/globe_eye.h"

#include <cmath>

namespace craton {

/// The scripted flight: from 20,000 km, over a corner of the cube, to 2 m above the nearest beach.
class Descent {
public:
    explicit Descent(const FineGround& ground) : radius_m_(ground.radiusM()) { findBeach(ground); }

    const Vec3& corner() const { return corner_; }
    const Vec3& beach() const { return beach_; }

    /// `share` runs from 0 to 1. The range halves at an even pace.
    EyePose at(double share) const {
        const double range_m = kFirstRangeM * std::pow(kLastRangeM / kFirstRangeM, share);
        const Vec3 back = tangentPart(beach_, corner_).normalized();
        const double to_go_rad =
            std::min((range_m - kLastRangeM) / radius_m_, angleBetween(beach_, corner_) + 0.3);
        return {travel(beach_, back, to_go_rad),
                beach_ * std::sin(to_go_rad) - back * std::cos(to_go_rad),
                range_m,
                radians(80) * smoothstep(0.1, 0.6, share),
                share >= 1,
                reliefFrom(range_m)};
    }

private:
    static constexpr double kFirstRangeM = 2e7;
    static constexpr double kLastRangeM = 2;

    void findBeach(const FineGround& ground) {
        constexpr double kStepRad = 0.01;
        const auto is_sea = [&](const Vec3& point) {
            return ground.shape(point, 0).water == WaterKind::Sea;
        };
        for (int step = 1; step < 100; ++step) {
            for (int way = 0; way < 8 * 12; ++way) {
                const auto sign = [&](int bit) { return (way & bit) != 0 ? 1.0 : -1.0; };
                const int heading_deg = 30 * (way / 8);
                corner_ = Vec3(sign(1), sign(2), sign(4)).normalized();
                const Vec3 direction = directionAt(corner_, heading_deg);
                Vec3 near = travel(corner_, direction, (step - 1) * kStepRad);
                Vec3 far = travel(corner_, direction, step * kStepRad);
                if (is_sea(near) == is_sea(far)) {
                    continue;
                }
                while ((near - far).norm() * radius_m_ > 5) {
                    const Vec3 middle = (near + far).normalized();
                    (is_sea(middle) == is_sea(near) ? near : far) = middle;
                }
                beach_ = is_sea(near) ? far : near;
                return;
            }
        }
        throw std::runtime_error("this world has no beach");
    }

    double radius_m_;
    Vec3 corner_;
    Vec3 beach_;
};

} // namespace craton
