#pragma once

#include "core/closeup/lattice.h"
#include "core/surface/surface.h"

namespace craton {

/// Cells across a close-up and its margin. The frame has 300 of the draft's and 1,200 of the
/// final's.
inline constexpr int kDraftCloseUpSide = 320;
inline constexpr int kFinalCloseUpSide = 1280;

/// Finer than the world's, so that a slow river still falls from each small cell to the next.
inline constexpr Quantum kCloseUpQuantum{1.0 / 128};

/// A value for each node of a whole `FlatLattice`, in a form that the world file can store.
template <typename T>
struct SquareRaster {
    int side = 0;
    std::vector<T> values;

    const T& operator[](Node node) const { return values[node]; }
    bool operator==(const SquareRaster&) const = default;
};

/// The finished ground of one close-up, and what lies on it.
struct CloseUpGround {
    /// From the recipe, so it is not stored.
    CloseUpFrame frame;
    /// Land is above 0. Under a lake it is the lake's bed.
    SquareRaster<float> height_m;
    /// An index into `lakes`, or -1.
    SquareRaster<std::int32_t> lake;
    SquareRaster<Biome> biome;
    SquareRaster<Flag> marsh;
    std::vector<Lake> lakes;
    /// The first of `lakes` are those of the ground beneath, and this is their number.
    int inherited_lakes = 0;
    /// The largest discharge first. Their `cells` are the world's.
    std::vector<River> rivers;
    /// What it took to make.
    double seconds = 0;

    FlatLattice lattice() const { return {frame.spanKm(), height_m.side}; }

    static void members(auto& self, auto&& visit) {
        visit("height_m", self.height_m, kCloseUpQuantum);
        visit("lake", self.lake);
        visit("biome", self.biome);
        visit("marsh", self.marsh);
        visit("lakes", self.lakes);
        visit("inherited_lakes", self.inherited_lakes);
        visit("rivers", self.rivers);
    }
};

/// The rivers and lakes of `beneath`, with a close-up's in place of those that it covers. A river
/// that crosses the close-up's edge is joined into one line. The result has no fields.
Water overlaid(const Water& beneath, const CloseUpGround& closeup);

} // namespace craton
