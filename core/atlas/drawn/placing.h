#pragma once

#include "core/atlas/drawn/figures.h"
#include "core/atlas/drawn/scenery.h"

namespace craton::drawn {

/// Chooses the automatic marks. They are offered sites that are fixed to the ground, and the best
/// sites choose first, so marks stay put as the frame moves and peaks line the crests.
class Placing {
public:
    /// With a `pole`, marks stand towards it, and not up the sheet.
    Placing(const Survey& survey, const Scenery& scenery, const Look& look,
            std::optional<Vec3> pole);

    /// `room_pt` is the distance to whatever no mark may cover.
    std::vector<Figure> relief(const Plane& room_pt) const;
    /// `taken` is 1 where the relief stands.
    std::vector<Figure> woods(const Plane& room_pt, const Plane& taken) const;
    /// Marsh, dunes, grass and ice. Here the woods count as taken too.
    std::vector<Figure> openGround(const Plane& room_pt, const Plane& taken) const;

    /// A figure that stands upright at a position.
    Figure figureAt(MarkKind kind, QPointF foot, double width_pt, int shape) const;
    /// Sorts them into the order of drawing.
    void furthestFirst(std::vector<Figure>& figures) const;

private:
    struct Site {
        QPointF at;
        Key key;
    };

    void findSites();
    Figure figureAt(MarkKind kind, const Site& site, double width_pt) const;
    std::optional<Figure> openFigureAt(const Site& site) const;
    std::optional<Figure> reliefAt(const Site& site) const;
    void kindle(std::vector<Figure>& figures, const Plane& room_pt) const;

    const Survey& survey_;
    const Scenery& scenery_;
    const Look& look_;
    std::optional<Vec3> pole_;
    double farness_;
    /// Of all marks, for the scale, the nib and the author's wish.
    double size_;
    std::vector<Site> sites_;
};

} // namespace craton::drawn
