#pragma once

#include "core/sphere/field.h"

namespace craton {

/// A cell that may be filled, and how far.
struct Fillable {
    Cell cell = kNoCell;
    float most_m = 0;
};

/// The heights at which each of `cells` drains to some cell that is not one of them, each at least
/// `fall_m` above the next, as far as `most_m` allows. It is Priority-Flood (Barnes, Lehman and
/// Mulla 2014) through the cells' sides, which every graph of the rivers links.
std::vector<float> filledHeights(std::span<const Fillable> cells, const Field<float>& height_m,
                                 float fall_m);

/// Silts up the pits that reshaping left among `cells`. Where each `most_m` is the cell's height
/// before, and the ground drained then, it drains again.
void siltUpPits(std::span<const Fillable> cells, Field<float>& height_m);

} // namespace craton
