#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

// Each of these leaves the plates' numbers, areas and cratons for `settlePlates` to mend.

namespace craton {

/// Gives pieces of crust to a plate, and rounds its new edge over some 150 km. Crumbs that the
/// other plates are left with go too.
void joinPlate(Plates& plates, Label plate, std::span<const std::vector<Cell>> pieces);

/// Makes pieces of crust continent or ocean floor. Anchors that say otherwise go, and new ones
/// keep the later stages from drowning the land or silting up the sea, least of all where
/// the brush was first `pressed`.
void paintCrust(Plates& plates, Crust crust, std::vector<std::vector<Cell>> pieces,
                const Vec3& pressed);

/// The narrowest sea that has a ridge down its middle. History fills a narrower one in, and makes
/// a rift valley of it.
inline constexpr double kNarrowestSeawayKm = 700;

/// Tears the continents along a line of short steps, leaving sea for `half_width_km` on each side
/// of each of its points. The two coasts have one shape, so they fit. It takes only crust that
/// `may_sink` accepts.
void openSeaway(Plates& plates, std::uint64_t seed, const Polyline& line,
                std::vector<float> half_width_km, const std::function<bool(Cell)>& may_sink);

} // namespace craton
