#pragma once

#include "core/story/travel/traveller.h"

namespace craton::wayfinding {

/// One end of a search: a point, and the square of the traveller's medium in or beside which it is.
struct Terminus {
    Vec3 at = Vec3::UnitZ();
    Square square{};
};

/// The way of earliest arrival for one who sets out on `day`. It is empty if the two are not
/// joined.
///
/// A* over the network's pieces finds a corridor, and A* over that corridor's squares finds the way
/// (Hart, Nilsson and Raphael 1968). Both know the date at each step, and may wait for the thaw, so
/// leaving later never arrives sooner and the first arrival at a square is the one to keep.
Way quickestWay(Traveller& traveller, const Terminus& from, const Terminus& to, double day);

/// Cuts every corner that is quicker cut, at every scale, and bows out whatever is quicker bowed.
/// That frees a way from the grid's headings.
Way straightened(Traveller& traveller, const Way& way, double day);

} // namespace craton::wayfinding
