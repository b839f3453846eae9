#pragma once

#include "core/atlas/names/name_layers.h"
#include "core/sphere/polyline.h"
#include "ui/views/view_projection.h"

namespace craton {

/// A mark or a label, painted once, which then follows its point of the ground.
struct NameSprite {
    int id = 0;
    bool is_mark = false;
    /// Whether it stands by a mark, and so holds at any zoom.
    bool is_of_site = false;
    Vec3 anchor = Vec3::UnitZ();
    QImage image{};
    /// These three are measured from where the anchor falls.
    QPointF corner{};
    QPointF middle{};
    QPainterPath outline{};
};

/// A road or a border.
struct NameTrace {
    Polyline points;
    QColor colour;
};

/// All the names of one view, ready to be copied to the screen.
struct NamePicture {
    std::shared_ptr<const ViewProjection> view;
    MapFrame frame{};
    NameLayers names{};
    std::vector<NameSprite> sprites{};
    /// The roads and borders as that view shows them, and as plain lines for any other.
    QImage lines{};
    QPoint lines_corner{};
    std::vector<NameTrace> traces{};

    /// It only copies pictures and draws hairlines, so it is quick enough for every frame.
    void draw(QPainter& painter, const ViewProjection& now) const;
    /// Where a sprite's anchor falls, or nothing if it is not to be shown in that view.
    std::optional<QPointF> positionOf(const NameSprite& sprite, const Projection& now) const;
};

/// The same view of a bare sphere, through which a worker can lay names out quickly.
std::shared_ptr<const ViewProjection> bareCopyOf(const ViewProjection& view);

/// For a worker. It sets the order's sizes to suit a screen.
NamePicture paintNames(const std::shared_ptr<const World>& world,
                       std::shared_ptr<const ViewProjection> view, NameOrder order,
                       double pixel_ratio);

} // namespace craton
