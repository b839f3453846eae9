#include "ui/tools/names/name_picture.h"

#include "core/atlas/sheet/lettering.h"
#include "ui/tools/marker_ink.h"

namespace craton {
namespace {

/// Pixels for each point of a printed page.
constexpr double kScreenScale = 1.7;
constexpr double kSmallestTypePx = 12;
constexpr double kElbowRoomPx = 26;
constexpr double kEdgePx = 6;
/// A name that was spaced out over its feature is hidden once the zoom is this far from its own.
constexpr double kZoomTolerance = 1.7;
/// Beyond these the view is a landscape, and only sites and lines are shown in it.
constexpr double kSteepestDeg = 55;
constexpr double kClosestZoomForFeatures = 1500;

/// Paints a layer's items on a picture of their own.
QImage pictureOf(const SheetLayer& layer, const QRect& box, double pixel_ratio) {
    const QRect pixels =
        QRectF(QPointF(box.topLeft()) * pixel_ratio, QSizeF(box.size()) * pixel_ratio).toRect();
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLayer(painter, layer, pixels, pixel_ratio);
    painter.end();
    image.setDevicePixelRatio(pixel_ratio);
    return image;
}

void addSprite(NamePicture& picture, NameSprite sprite, const SheetLayer& layer,
               double pixel_ratio) {
    const std::optional<QPointF> at = picture.view->positionOf(sprite.anchor);
    if (!at) {
        return;
    }
    const QRect box = sprite.outline.boundingRect().toAlignedRect().adjusted(-5, -5, 5, 5);
    sprite.image = pictureOf(layer, box, pixel_ratio);
    sprite.corner = box.topLeft() - *at;
    sprite.middle -= *at;
    sprite.outline.translate(-*at);
    picture.sprites.push_back(std::move(sprite));
}

void addSprites(NamePicture& picture, const NameOrder& order, double pixel_ratio) {
    const auto site = [&](int id) { return pointAt(placeWithId(order.places, id)->at); };
    for (const PlacedMark& mark : picture.names.marks) {
        NameSprite sprite{mark.id, true, true, site(mark.id)};
        sprite.middle = mark.at;
        sprite.outline.addRect(mark.bounds);
        addSprite(picture, std::move(sprite), {{}, {mark.shapes.begin(), mark.shapes.end()}},
                  pixel_ratio);
    }
    for (const PlacedLabel& label : picture.names.labels) {
        checkCancelled();
        const bool is_of_site = formOf(*placeWithId(order.places, label.id)) == PlaceForm::Site;
        const std::optional<Vec3> anchor =
            is_of_site ? site(label.id) : picture.view->pointAt(label.middle);
        if (!anchor) {
            continue;
        }
        NameSprite sprite{label.id, false, is_of_site, *anchor};
        sprite.middle = label.middle;
        sprite.outline.setFillRule(Qt::WindingFill);
        for (const QPolygonF& piece : label.outline) {
            sprite.outline.addPolygon(piece);
            sprite.outline.closeSubpath();
        }
        SheetLayer layer{{}, {label.halos.begin(), label.halos.end()}};
        layer.items.insert(layer.items.end(), label.lines.begin(), label.lines.end());
        addSprite(picture, std::move(sprite), layer, pixel_ratio);
    }
}

void addLines(NamePicture& picture, double pixel_ratio) {
    constexpr qsizetype kStride = 4;
    QRectF bounds;
    SheetLayer all;
    for (const Shape& shape : picture.names.lines) {
        bounds |= shape.path.boundingRect().adjusted(-shape.line_pt, -shape.line_pt, shape.line_pt,
                                                     shape.line_pt);
        all.items.emplace_back(shape);
        // A band of colour has no dashes, and needs no stand-in.
        for (const QPolygonF& run :
             shape.dashes_pt.isEmpty() ? QList<QPolygonF>() : shape.path.toSubpathPolygons()) {
            NameTrace& trace = picture.traces.emplace_back(NameTrace{{}, shape.line});
            for (qsizetype k = 0; k < run.size() + kStride - 1; k += kStride) {
                if (const auto point = picture.view->pointAt(run[std::min(k, run.size() - 1)])) {
                    trace.points.push_back(*point);
                }
            }
        }
    }
    if (const QRect box = (bounds & picture.frame.area_pt).toAlignedRect(); !box.isEmpty()) {
        picture.lines = pictureOf(all, box, pixel_ratio);
        picture.lines_corner = box.topLeft();
    }
}

bool hasRelief(const ViewProjection& view) {
    return dynamic_cast<const GlobeProjection*>(&view) != nullptr &&
           reliefShare(view.viewpoint()) > 0;
}

} // namespace

std::optional<QPointF> NamePicture::positionOf(const NameSprite& sprite,
                                               const Projection& now) const {
    const double zoom = view->radiansPerPixel() / now.radiansPerPixel();
    const bool holds = sprite.is_of_site || std::max(zoom, 1 / zoom) < kZoomTolerance;
    const std::optional<QPointF> at = holds ? now.positionOf(sprite.anchor) : std::nullopt;
    const QRectF reach = QRectF(QPointF(), now.size()).adjusted(-2000, -2000, 2000, 2000);
    return at && reach.contains(*at) ? at : std::nullopt;
}

void NamePicture::draw(QPainter& painter, const ViewProjection& now) const {
    if (!view) {
        return;
    }
    if (now.framesLike(*view) && !hasRelief(now)) {
        painter.drawImage(lines_corner, lines);
    } else {
        for (const NameTrace& trace : traces) {
            painter.strokePath(pathThrough(now, trace.points), QPen(trace.colour, 0));
        }
    }
    for (const NameSprite& sprite : sprites) {
        if (const std::optional<QPointF> at = positionOf(sprite, now)) {
            painter.drawImage((*at + sprite.corner).toPoint(), sprite.image);
        }
    }
}

std::shared_ptr<const ViewProjection> bareCopyOf(const ViewProjection& view) {
    if (dynamic_cast<const GlobeProjection*>(&view) != nullptr) {
        return std::make_shared<GlobeProjection>(view.viewpoint(), view.size());
    }
    return std::make_shared<FlatProjection>(view.viewpoint(), view.size());
}

NamePicture paintNames(const std::shared_ptr<const World>& world,
                       std::shared_ptr<const ViewProjection> view, NameOrder order,
                       double pixel_ratio) {
    const Viewpoint& viewpoint = view->viewpoint();
    if (viewpoint.stands || viewpoint.tilt_deg > kSteepestDeg ||
        viewpoint.zoom > kClosestZoomForFeatures) {
        std::erase_if(order.places,
                      [](const Place& place) { return formOf(place) == PlaceForm::Feature; });
    }
    const QRectF area(QPointF(), view->size());
    order.scale = kScreenScale;
    order.elbow_room_pt = kElbowRoomPx;
    order.safe_pt = area.adjusted(kEdgePx, kEdgePx, -kEdgePx, -kEdgePx);
    // The view's picture is drawn without clearings.
    if (!order.look.halo.isValid()) {
        order.look.halo = order.look.paper;
        order.look.halo_em *= 2;
    }
    NamePicture picture{std::move(view)};
    picture.frame = {.projection = picture.view,
                     .area_pt = area,
                     .thinnest_pt = 1,
                     .smallest_type_pt = kSmallestTypePx};
    picture.names = layOutNames(world, picture.frame, order);
    addSprites(picture, order, pixel_ratio);
    addLines(picture, pixel_ratio);
    return picture;
}

} // namespace craton
