#pragma once

#include "core/atlas/drawn/figures.h"
#include "core/atlas/drawn/plane.h"

// Finding room for marks.

namespace craton::drawn {

/// The feet of the marks so far, each with an ellipse of ground to itself.
class Crowd {
public:
    /// No two ellipses together may reach further than `widest_pt`. One mark straight behind
    /// another must keep `stagger` times as far off, or a row of them would make a tower.
    Crowd(const Mesh& over, double widest_pt, double stagger = 1);

    /// `reach_pt` is half the least distance to a mark like it, sideways and upwards.
    bool hasRoom(const Figure& figure, QSizeF reach_pt) const;
    int countNear(QPointF at, double reach_pt) const;
    void add(const Figure& figure, QSizeF reach_pt);

private:
    /// One of the nine files at and round a position.
    int besideOf(QPointF at, int which) const;

    Mesh mesh_;
    double stagger_;
    std::vector<std::vector<std::pair<QPointF, QSizeF>>> feet_;
};

/// Whether `holds` all over a figure, tried at steps of about a point and a half.
bool allOver(const Figure& figure, const std::function<bool(QPointF)>& holds);
/// Whether `room_pt` is more than the margin all over it.
bool fits(const Figure& figure, const Plane& room_pt, double margin_pt);

/// A mark that would like a place.
struct Bid {
    double merit;
    Figure figure;
};

void bestFirst(std::vector<Bid>& bids);

} // namespace craton::drawn
