#include "ui/views/flat_view.h"

#include "ui/look/colours.h"

#include <QPainter>

namespace craton {
namespace {

QRectF spanOf(const ViewProjection& projection) {
    return FlatProjection(projection.viewpoint(), projection.size()).spanDeg();
}

} // namespace

FlatView::FlatView(const Camera& camera, Overlay overlay) : WorldView(camera, std::move(overlay)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

std::shared_ptr<const ViewProjection> FlatView::projection(const Viewpoint& viewpoint,
                                                           QSize size) const {
    return std::make_shared<FlatProjection>(viewpoint, size);
}

std::vector<std::shared_ptr<const Projection>> FlatView::backdrop(int equator_px) const {
    return {equirectangular({}, {equator_px, equator_px / 2})};
}

void FlatView::showBackdrop(const std::vector<QImage>& pieces) {
    backdrop_ = pieces.empty() ? QImage() : pieces.front();
    update();
}

void FlatView::showPicture(const ViewPicture& picture) {
    picture_ = picture;
    update();
}

void FlatView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::kSpace);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const bool is_exact = picture_.projection &&
                          picture_.projection->viewpoint() == projection()->viewpoint() &&
                          picture_.image.size() == size() * devicePixelRatioF();
    if (is_exact) {
        painter.drawImage(rect(), picture_.image);
    } else {
        drawWrapped(painter, backdrop_, {-180, -90, 360, 180});
        if (picture_.projection) {
            drawWrapped(painter, picture_.image, spanOf(*picture_.projection));
        }
    }
    drawOverlay(painter);
}

void FlatView::drawWrapped(QPainter& painter, const QImage& image, const QRectF& span_deg) const {
    const QRectF view_deg = spanOf(*projection());
    const double px_per_deg = width() / view_deg.width();
    for (const double turn_deg : {-360, 0, 360}) {
        const QRectF copy_deg = span_deg.translated(turn_deg, 0);
        if (!image.isNull() && copy_deg.intersects(view_deg)) {
            painter.drawImage(QRectF((copy_deg.topLeft() - view_deg.topLeft()) * px_per_deg,
                                     copy_deg.size() * px_per_deg),
                              image);
        }
    }
}

} // namespace craton
