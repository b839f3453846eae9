#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// Finds the pieces of crust that a brush takes: terranes, or whole provinces. A piece is connected
/// and lies in one plate. Some methods leave a whole plate or its sea floor undivided, which is too
/// coarse to paint with, so such a region is taken in parts of the usual size.
class Patchwork {
public:
    explicit Patchwork(std::uint64_t seed) : seed_(seed) {}

    /// Does now the slow work that the first undivided region would otherwise cause.
    void prepare();

    /// The cells of each piece that lies under the stroke of a join, continent or ocean edit.
    std::vector<std::vector<Cell>> piecesUnder(const Plates& plates, const PlateEdit& edit);

private:
    std::uint64_t seed_;
    Field<Label> spare_terrane_;
    Field<Label> spare_province_;
};

/// The cells that `belongs` accepts and that are joined by their edges to `start`, which is the
/// first. It stops once it has more than `most`. Those found are flagged in `taken`, and those that
/// were flagged already are left out.
template <typename Belongs>
std::vector<Cell> floodFrom(Cell start, Field<Flag>& taken, std::size_t most,
                            const Belongs& belongs) {
    std::vector<Cell> cells{start};
    taken[start] = 1;
    for (std::size_t done = 0; done < cells.size() && cells.size() <= most; ++done) {
        for (const Cell next : taken.grid().neighbours(cells[done])) {
            if (taken[next] == 0 && belongs(next)) {
                taken[next] = 1;
                cells.push_back(next);
            }
        }
    }
    return cells;
}

/// About how many cells of a grid make up a solid angle.
inline std::size_t cellsIn(const Grid& grid, double area_sr) {
    return static_cast<std::size_t>(area_sr / (4 * kPi) * grid.cellCount());
}

} // namespace craton
