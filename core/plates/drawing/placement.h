#pragma once

#include "core/sphere/geometry.h"

namespace craton {

/// A position in a picture, from (0, 0) at the top left corner to (1, 1) at the bottom right.
using Share = Eigen::Vector2d;

/// Where a picture lies on the globe.
struct Placement {
    enum class Kind : std::uint8_t {
        /// It fills a box of latitudes and longitudes, as an equirectangular map does.
        Box,
        /// It is laid on the globe, true in distance and bearing from its centre.
        Laid
    };

    Kind kind = Kind::Box;
    LatLon centre{};
    double width_deg = 360;
    double height_deg = 180;
    /// Clockwise, for a picture that is laid.
    double turn_deg = 0;

    bool wrapsRound() const { return kind == Kind::Box && width_deg >= 360; }
    bool reachesNorthPole() const {
        return kind == Kind::Box && centre.lat_deg + height_deg / 2 >= 90;
    }
    bool reachesSouthPole() const {
        return kind == Kind::Box && centre.lat_deg - height_deg / 2 <= -90;
    }

    bool operator==(const Placement&) const = default;
};

/// Turns points of the globe into positions in a placed picture, and back.
class Chart {
public:
    explicit Chart(const Placement& placement);

    /// Beyond 0 and 1 for a point that the picture does not cover.
    Share shareOf(const Vec3& point) const;
    Vec3 pointAt(const Share& share) const;

private:
    Placement placement_;
    Vec3 centre_;
    Vec3 right_;
    Vec3 up_;
};

} // namespace craton
