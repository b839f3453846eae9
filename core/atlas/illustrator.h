#pragma once

#include "core/atlas/sheet/sheet.h"
#include "core/model/marks.h"

#include <string>

namespace craton {

struct World;

/// What is to be drawn of the ground on one sheet.
struct MapOrder {
    /// A name in `styleTable`. With `frame.black_only`, every style gives way to `ink`.
    std::string style = "ink";
    Marks marks;
    MapFrame frame;
    /// On the sheet. Lines stop at them, and no automatic mark reaches into them.
    std::vector<QPolygonF> clearings;
    /// Indices of the world's rivers that are drawn however small they are, because they are named.
    std::vector<int> named_rivers;
    /// On the sheet. No automatic mark stands on a road, and only mountains and hills on a border.
    std::vector<QPolygonF> roads{};
    std::vector<QPolygonF> borders{};
};

/// Draws one world's ground in any style. It keeps what it has prepared, so keep it for as long as
/// the world stays the same. Any number of threads may use it, and a `Job` can cancel it.
class Illustrator {
public:
    explicit Illustrator(std::shared_ptr<const World> world);

    /// From the bottom up, each clipped to the map. A raster style gives one `Wash`. The layers may
    /// outlive the illustrator. Throws `InputError` for an unknown style.
    std::vector<SheetLayer> layers(const MapOrder& order) const;

private:
    struct Kit;
    std::shared_ptr<Kit> kit_;
};

/// The colours in which names and furniture match a style.
struct StyleColours {
    QColor ink;
    QColor water;
    QColor paper;
};

StyleColours coloursOf(std::string_view style, const Marks& marks, bool black_only);

/// What lies under the whole sheet, margins and all. It has no items where that is white paper.
SheetLayer paperOf(std::string_view style, const Marks& marks, bool black_only, QSizeF sheet_pt);

} // namespace craton
