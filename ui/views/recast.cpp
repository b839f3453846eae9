#include "ui/views/recast.h"

namespace craton {
namespace {

/// Projections are exact at the corners of blocks this wide, and interpolated between them.
constexpr int kBlockPx = 8;
/// Corners further apart than this many blocks' widths lie across the picture's cut or its pole.
constexpr double kTornBlocks = 12;

using Source = std::optional<QPointF>;

Source sourceOf(QPoint pixel, const Projection& from, const Projection& to) {
    const std::optional<Vec3> point = to.pointAt(pixel + QPointF(0.5, 0.5));
    return point ? from.positionOf(*point) : std::nullopt;
}

/// The corners' sources, if it is safe to interpolate between them.
std::optional<std::array<QPointF, 4>> whole(const std::array<Source, 4>& corners, double torn_px) {
    std::array<QPointF, 4> sources;
    for (int k = 0; k < 4; ++k) {
        const Source& corner = corners[k];
        if (!corner || (k > 0 && (*corner - sources[0]).manhattanLength() > torn_px)) {
            return std::nullopt;
        }
        sources[k] = *corner;
    }
    return sources;
}

} // namespace

QImage recast(const QImage& picture, const Projection& from, const Projection& to) {
    const QImage old = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage fresh(to.size(), QImage::Format_ARGB32_Premultiplied);
    fresh.fill(Qt::transparent);
    const auto* const old_pixels = reinterpret_cast<const QRgb*>(old.constBits());
    const QRectF frame(0, 0, old.width() - 1e-6, old.height() - 1e-6);
    const auto colour_at = [&, width = old.width()](const Source& source) {
        const bool is_inside = source && source->x() >= 0 && source->y() >= 0 &&
                               source->x() < frame.right() && source->y() < frame.bottom();
        return is_inside ? old_pixels[static_cast<int>(source->y()) * width +
                                      static_cast<int>(source->x())]
                         : 0;
    };
    const double torn_px = kTornBlocks * kBlockPx * to.radiansPerPixel() / from.radiansPerPixel();

    const QRect bounds = fresh.rect();
    for (int top = 0; top < bounds.height(); top += kBlockPx) {
        std::array<Source, 4> corners{Source(), sourceOf({0, top}, from, to), Source(),
                                      sourceOf({0, top + kBlockPx}, from, to)};
        for (int left = 0; left < bounds.width(); left += kBlockPx) {
            corners = {corners[1], sourceOf({left + kBlockPx, top}, from, to), corners[3],
                       sourceOf({left + kBlockPx, top + kBlockPx}, from, to)};
            if (std::ranges::count(corners, Source()) == 4) {
                continue;
            }
            const auto even = whole(corners, torn_px);
            const QRect block = QRect(left, top, kBlockPx, kBlockPx) & bounds;
            for (int y = top; y <= block.bottom(); ++y) {
                auto* line = reinterpret_cast<QRgb*>(fresh.scanLine(y));
                const double down = 1.0 * (y - top) / kBlockPx;
                const QPointF first = even ? mix((*even)[0], (*even)[2], down) : QPointF();
                const QPointF last = even ? mix((*even)[1], (*even)[3], down) : QPointF();
                for (int x = left; x <= block.right(); ++x) {
                    line[x] = colour_at(even ? mix(first, last, 1.0 * (x - left) / kBlockPx)
                                             : sourceOf({x, y}, from, to));
                }
            }
        }
    }
    return fresh;
}

} // namespace craton
