#pragma once

#include "core/climate/node_map.h"

namespace craton {

/// One row of `TransportOf`'s equations, already eliminated. Each member points to the row's first
/// node.
template <typename Rate>
struct RowEquations {
    const Rate* from_west;
    const Rate* from_east;
    const Rate* from_south;
    const Rate* from_north;
    const Rate* pivot;
    const Rate* wrap;
    const Year* supply;
    /// The rows on either side, as they now stand.
    const Year* south;
    const Year* north;
};

/// Far below any effect. It keeps terms that decay along a row out of slow subnormal numbers.
inline constexpr float kNegligibleRate = 1e-15F;

/// Moves `x` by `haste` times its gap from the row's exact answer. Highway compiles this for each
/// vector width. No month sees another and nothing is fused, so every width gives the same bits.
void solveRow(const RowEquations<Year>& row, float haste, Year* x);
void solveRow(const RowEquations<float>& row, float haste, Year* x);

} // namespace craton
