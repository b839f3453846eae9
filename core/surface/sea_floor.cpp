#include "core/surface/sea_floor.h"

namespace craton {

std::array<double, kSeaZones> seaZoneShares(const Field<float>& height_m) {
    std::array<double, kSeaZones> shares{};
    for (Cell cell = 0; cell < height_m.size(); ++cell) {
        shares[static_cast<int>(seaZoneOf(height_m[cell]))] +=
            height_m.grid().area(cell) / (4 * kPi);
    }
    return shares;
}

} // namespace craton
