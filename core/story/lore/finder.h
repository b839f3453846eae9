#pragma once

#include "core/story/lore/prospects.h"
#include "core/story/lore/wish.h"

namespace craton::lore {

/// A site that was found.
struct Finding {
    Vec3 at = Vec3::UnitZ();
    /// What might stand there.
    PlaceKind kind = PlaceKind::Town;
    /// The conditions that it meets and those that it misses, such as "mild winters (7 °C)".
    QStringList reasons{};
    QStringList misses{};
    /// From 0 to 1.
    double score = 0;
};

inline constexpr int kMostFindings = 8;

/// The sites that best meet a wish, well apart, the best first. Only if none meets it all are they
/// those that come nearest. A wish with no condition gets `suggestTowns`. It runs on the workers,
/// and can be cancelled inside a `Job`.
std::vector<Finding> findPlaces(const std::shared_ptr<const World>& world,
                                std::span<const Place> places, const PlaceWish& wish,
                                const SearchArea& area = {});

/// Where people would build, away from the towns that there are: at harbours, fords, forks, passes
/// and good land. The sites also meet the conditions of `wish`.
std::vector<Finding> suggestTowns(const std::shared_ptr<const World>& world,
                                  std::span<const Place> places, const PlaceWish& wish = {},
                                  const SearchArea& area = {});

} // namespace craton::lore
