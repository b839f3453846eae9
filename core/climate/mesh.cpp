#include "core/climate/mesh.h"

namespace craton {

Mesh::Mesh(const Planet& planet)
    : step_m(static_cast<float>(planet.radius_km * 1000 * kStepRad)),
      radius_m(static_cast<float>(planet.radius_km * 1000)),
      spin_per_s(
          static_cast<float>((planet.retrograde ? -2 : 2) * kPi / (planet.day_hours * 3600))) {
    for (int row = 0; row < kRows; ++row) {
        const double latitude = (row + 0.5 - kRows / 2.0) * kStepRad;
        const double cosine = portable::cos(latitude);
        const auto side = [&](double offset) {
            return static_cast<float>(portable::cos(latitude + offset * kStepRad) / cosine);
        };
        rows[row] = {.latitude_rad = static_cast<float>(latitude),
                     .cosine = static_cast<float>(cosine),
                     .south_side = row > 0 ? side(-0.5) : 0,
                     .north_side = row < kRows - 1 ? side(0.5) : 0,
                     .width_m = static_cast<float>(step_m * cosine),
                     .coriolis_per_s =
                         static_cast<float>(2 * spin_per_s * portable::sin(latitude))};
    }
}

Profile zonalMean(const YearMap& map) {
    Profile mean;
    forEachRow([&](int row) {
        Year sum;
        for (int column = 0; column < kColumns; ++column) {
            sum += map[row * kColumns + column];
        }
        mean[row] = sum * (1.0F / kColumns);
    });
    return mean;
}

Vec3 meshPoint(double row, double column) {
    return pointAt(
        LatLon{degrees((row + 0.5) * kStepRad) - 90, degrees((column + 0.5) * kStepRad) - 180});
}

MeshStencil::MeshStencil(const Vec3& point) {
    const LatLon place = latLonOf(point);
    const double y = radians(place.lat_deg + 90) / kStepRad - 0.5;
    const double x = radians(place.lon_deg + 180) / kStepRad - 0.5;
    const auto up = cubicWeights(static_cast<float>(y - std::floor(y)));
    const auto across = cubicWeights(static_cast<float>(x - std::floor(x)));
    for (int j = 0; j < 4; ++j) {
        int row = static_cast<int>(std::floor(y)) - 1 + j;
        int first_column = static_cast<int>(std::floor(x)) - 1 + kColumns;
        if (row < 0 || row >= kRows) {
            row = (row < 0 ? -1 : 2 * kRows - 1) - row;
            first_column += kColumns / 2;
        }
        for (int i = 0; i < 4; ++i) {
            nodes_[4 * j + i] = row * kColumns + (first_column + i) % kColumns;
            weights_[4 * j + i] = up[j] * across[i];
        }
    }
}

} // namespace craton
