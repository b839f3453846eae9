#pragma once

#include "core/atlas/pages/framing.h"
#include "core/model/names.h"

namespace craton {

/// Finds the places on a page where furniture hides least: bare paper, and then open sea.
class OpenWater {
public:
    /// Furniture stays inside `room_pt`, and off `places` where it can.
    OpenWater(const World& world, const PageMap& map, const QRectF& room_pt,
              std::span<const Place> places);

    /// Nothing will be put over it.
    void forbid(const QRectF& rect_pt) { forbidden_.push_back(rect_pt); }

    struct Berth {
        /// Which of the sizes.
        std::size_t choice = 0;
        QRectF rect_pt;
    };

    /// The best place for something of one of these sizes, which is then forbidden to the rest.
    /// Among equals it is the earliest size, and the nearest to one of `wishes`, which are shares
    /// of the room, the first most of all. Nothing if it fits nowhere.
    std::optional<Berth> claim(std::span<const QSizeF> sizes_pt,
                               std::initializer_list<QPointF> wishes);

    /// 0 over bare paper, and more for sea, land, coasts and places, in that order.
    double hiddenUnder(const QRectF& rect_pt) const;
    bool coversLand(const QRectF& rect_pt) const;

private:
    QRectF room_pt_;
    double cell_pt_;
    int columns_;
    int rows_;
    /// The sum of the costs above and to the left of each corner of a cell.
    std::vector<double> sums_;
    std::vector<QRectF> forbidden_;
};

} // namespace craton
