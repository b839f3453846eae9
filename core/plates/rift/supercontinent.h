#pragma once

#include "core/plates/plates.h"
#include "core/plates/rift/scatter.h"

namespace craton {

/// A part of the supercontinent: one piece, or two parts with a split between them.
struct Part {
    /// Indices into the discs. Piece k is part k.
    std::vector<int> pieces;
    double area_sr = 0;
    /// Indices of the halves among the parts, the larger first; -1 for a piece.
    std::array<int, 2> halves{-1, -1};
    /// The points of the line between the halves, and those of them at which it meets a coast or
    /// an earlier split.
    std::vector<Vec3> line;
    std::vector<Vec3> line_ends;
};

/// All the continents as they lay before the first split.
struct Supercontinent {
    /// An index into the discs, or `kNoLabel` at sea.
    Field<Label> piece;
    Field<Label> province;
    Field<Label> terrane;
    /// Halves come before the part that they make up, so the last is the whole.
    std::vector<Part> parts;
    /// A point deep inside each piece and near its middle, which is to end under the nucleus.
    std::vector<Vec3> hearts;
};

/// Builds one continent of terranes over the packed discs, and halves it again and again until each
/// disc has a piece of its own area. A cut is a fractal line that snaps to the sutures it meets.
Supercontinent cutSupercontinent(const Recipe& recipe, std::span<const Disc> discs);

} // namespace craton
