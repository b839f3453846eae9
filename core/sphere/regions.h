#pragma once

#include "core/sphere/field.h"

namespace craton {

/// A region's number in a field of regions.
using Label = std::int16_t;
inline constexpr Label kNoLabel = -1;

/// The connected pieces of a field of labels.
struct Pieces {
    /// Numbered in the order of their first cells; -1 where the label is `kNoLabel`.
    Field<std::int32_t> piece;
    std::vector<double> area_sr;
    std::vector<Label> label;
};

/// Cells belong to one piece when they have the same label and share an edge.
Pieces connectedPieces(const Field<Label>& labels);
/// The pieces of the flagged cells.
Pieces connectedPieces(const Field<Flag>& flags);

/// The area of each label from 0 to `count` - 1, in steradians.
std::vector<double> labelAreas(const Field<Label>& labels, int count);

/// Gives every cell with `kNoLabel` the label of the nearest cell that has one.
void fillFromNearest(Field<Label>& labels);

/// The label that holds the most weight round a point. Outlines drawn with it have no stair steps.
template <typename T>
T dominant(const Field<T>& labels, const FacePoint& place) {
    const auto [cells, weights] = labels.grid().stencil(place);
    T best = labels[cells[0]];
    float most = -1;
    for (const Cell candidate : cells) {
        float weight = 0;
        for (int k = 0; k < 4; ++k) {
            weight += labels[cells[k]] == labels[candidate] ? weights[k] : 0;
        }
        if (weight > most) {
            most = weight;
            best = labels[candidate];
        }
    }
    return best;
}

/// A stretch of border between the same two regions. It ends where a third region joins, or is a
/// loop whose last point repeats its first.
struct Border {
    /// As seen from outside the globe, walking along the points.
    Label left = kNoLabel;
    Label right = kNoLabel;
    /// The corners of the cells that it passes.
    std::vector<Vec3> points;
    bool closed = false;
};

/// Every border once, with the lower label on the left.
std::vector<Border> traceBorders(const Field<Label>& labels);

} // namespace craton
