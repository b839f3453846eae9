#pragma once

#include "core/closeup/frame.h"

// Starting from a kingdom: one land is drawn first, and a planet is found for it.
namespace craton {

enum class KingdomClimate : std::uint8_t {
    Mild,
    DrySummers,
    ColdWinters,
    Steppe,
    Desert,
    Tropical
};

/// A land as the author drew it on a sheet. Places are in pixels, to the right and downwards.
struct Tracing {
    using Line = std::vector<Eigen::Vector2d>;
    enum Edge : std::uint8_t { Top, Right, Bottom, Left };

    std::string name;
    int columns = 0;
    int rows = 0;
    /// Row by row, from the top.
    std::vector<Flag> land;
    double km_per_px = 1;
    /// By `Edge`: whether the land goes on beyond it. Otherwise the sea closes round it there.
    std::array<bool, 4> goes_on{};
    /// Whether the coast gets the coves and capes that a hand leaves out.
    bool frays = false;
    std::vector<Line> ranges;
    std::vector<Line> rivers;
    KingdomClimate climate = KingdomClimate::Mild;

    /// Of the sheet's longer side, and so of the close-up.
    double widthKm() const { return std::max(columns, rows) * km_per_px; }
    PlaneKm toPlane(const Eigen::Vector2d& px) const {
        return PlaneKm(px.x() - columns / 2.0, rows / 2.0 - px.y()) * km_per_px;
    }
};

/// The seed's world with the kingdom in it, where that world has the climate and much the same lie
/// of land and sea. The kingdom is its one close-up, and the traced lines are strokes. It makes up
/// to five drafts. Throws `InputError` if the sheet has no land, or is too small or too large.
Recipe foundKingdom(const Tracing& tracing, std::uint64_t seed);

} // namespace craton
