#pragma once

#include "core/model/marks.h"
#include "ui/tools/pointer.h"

#include <QObject>
#include <QPainterPath>

class QPainter;

namespace craton {

class Workbench;

/// A mark under the cursor.
struct HeldMark {
    MapMark mark;
    /// Its place in `Marks::added`, or nothing for an automatic one.
    std::optional<std::size_t> added;
};

/// The marks that the view shows, which the drawing tools share.
class MarkChart : public QObject {
    Q_OBJECT

public:
    explicit MarkChart(Workbench& bench);

    /// The view has a new picture, with these automatic marks.
    void show(std::vector<MapMark> automatic, double rad_per_pt);
    const std::vector<MapMark>& automatic() const { return automatic_; }
    /// The picture's scale, or 0 before the first in a drawn style.
    double kmPerPt() const;

    /// The nearest to the viewer of those under the cursor.
    std::optional<HeldMark> markAt(const Pointer& pointer, const Marks& marks) const;
    /// Takes out one mark, and none of its neighbours.
    void remove(const HeldMark& held, Marks& marks) const;

    /// Round a mark, on the screen.
    QPolygonF outlineOf(const MapMark& mark, const Projection& view) const;
    /// As it will look.
    void draw(QPainter& painter, const Projection& view, const MapMark& mark) const;

private:
    double pxPerPt(const Projection& view) const;
    bool isErased(const MapMark& mark, const Marks& marks) const;

    Workbench& bench_;
    std::vector<MapMark> automatic_;
    double rad_per_pt_ = 0;
};

} // namespace craton
