#pragma once

#include "core/model/recipe.h"
#include "core/plates/edits/seams.h"

namespace craton {

/// What the author wants at a place on a boundary.
enum class Wish : std::uint8_t { Mountains, Ocean, Sliding };

struct Answer {
    enum class Verdict : std::uint8_t {
        Granted,
        AlreadySo,
        TooShort,  ///< The plates meet for too short a way.
        TooCrooked ///< No Earth-like motion makes it so along the whole stretch.
    };

    Verdict verdict = Verdict::Granted;
    /// Empty unless it is granted: the two plates' motions, then any land that the mountains need
    /// to stand on, or the seaway that parts a continent. They have no ids yet.
    std::vector<PlateEdit> edits{};
    /// The length of boundary, here and elsewhere, to which the motions give another outcome.
    double changed_km = 0;
};

/// The first and last points of the stretch that a wish at `index` is about, some 1,100 km long.
std::pair<int, int> stretchAround(const Seam& seam, int index, double planet_radius_km);

/// The edits that make a wish so, with the least change to the two plates' motions. `seams` are
/// those of `plates`, and `places` are from `platePlaces`.
Answer grantWish(const Plates& plates, std::uint64_t seed, std::span<const Seam> seams,
                 std::span<const LatLon> places, SeamPoint where, Wish wish);

} // namespace craton
