#pragma once

#include "core/story/travel/river_way.h"

namespace craton::wayfinding {

/// Where each stop is taken to be, all on one land or one water, or else why there is no such
/// place.
template <typename Berth>
struct Berths {
    std::vector<Berth> berths{};
    std::vector<double> snapped_km{};
    Obstacle obstacle = Obstacle::None;
    QString why{};
    std::optional<Vec3> barred_at{};
};

/// On the traveller's land or water.
Berths<Terminus> berthsOf(const Traveller& traveller, std::span<const Vec3> stops);
Berths<Mooring> mooringsOf(const Waterways& waterways, const Board& board,
                           std::span<const Vec3> stops);

/// The nearest point of a larger land than the one at a point, or else of any other.
std::optional<Vec3> otherCoastOf(const Geography& geography, const Vec3& point);
/// The nearest point of the land at a point that is beside the open sea.
std::optional<Vec3> ownCoastOf(const Geography& geography, const Vec3& point);

} // namespace craton::wayfinding
