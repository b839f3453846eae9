#include "ui/tools/plates/wash.h"

#include "core/sphere/polyline.h"
#include "core/sphere/regions.h"
#include "ui/look/colours.h"
#include "ui/tools/marker_ink.h"

namespace craton {
namespace {

/// About a cell of the plates' grid, with the whole globe in view.
constexpr int kStepPx = 4;

std::vector<double> marksOf(const Projection& view) {
    const QSizeF size = view.size();
    std::vector<double> marks{size.width(), size.height(), view.radiansPerPixel()};
    for (const double aside_px : {0.0, 9.0}) {
        const Vec3 point =
            view.pointAt({size.width() / 2 + aside_px, size.height() / 2}).value_or(Vec3::Zero());
        marks.insert(marks.end(), point.begin(), point.end());
    }
    return marks;
}

QRgb blendOf(const Field<QRgb>& colours, const Stencil& stencil, double opacity) {
    QRgb blend = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float channel = 0;
        for (std::size_t k = 0; k < stencil.cells.size(); ++k) {
            channel += static_cast<float>((colours[stencil.cells[k]] >> shift) & 0xffU) *
                       stencil.weights[k];
        }
        blend |= static_cast<QRgb>(std::clamp(channel * opacity + 0.5, 0.0, 255.0)) << shift;
    }
    return blend;
}

} // namespace

void PlateWash::cover(Field<QRgb> colours) {
    clear();
    colours_ = std::move(colours);
}

void PlateWash::highlight(const Field<Flag>& cells, const QColor& colour, double opacity) {
    const Grid& grid = cells.grid();
    cover(Field<QRgb>(grid));
    const QRgb paint = qPremultiply(colours::faded(colour, opacity).rgba());
    Field<Label> inside(grid);
    std::vector<Vec3> points;
    Vec3 sum = Vec3::Zero();
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (cells[cell] != 0) {
            colours_[cell] = paint;
            inside[cell] = 1;
            sum += points.emplace_back(grid.centre(cell));
        }
    }
    centre_ = sum.normalized();
    least_dot_ = 1;
    for (const Vec3& point : points) {
        least_dot_ = std::min(least_dot_, point.dot(centre_) - 2 * grid.spacing());
    }
    outline_colour_ = colour;
    for (const Border& border : traceBorders(inside)) {
        outlines_.push_back(smoothed(border.points, 1.3, border.closed));
    }
}

void PlateWash::sample(const Projection& view) const {
    picture_ = QImage(view.size() / kStepPx + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
    picture_.fill(Qt::transparent);
    const double step_rad = kStepPx * view.radiansPerPixel();
    const QPointF middle = QRectF(QPointF(), view.size()).center();
    for (int row = 0; row < picture_.height(); ++row) {
        for (int column = 0; column < picture_.width(); ++column) {
            const QPointF position = QPointF(column + 0.5, row + 0.5) * kStepPx;
            const auto point = view.pointAt(position);
            if (!point || point->dot(centre_) < least_dot_) {
                continue;
            }
            // It fades where the ground turns away, or the samples would show as steps on the rim.
            const QPointF outwards = position - middle;
            const double reach_px = std::max(1.0, std::hypot(outwards.x(), outwards.y()));
            const auto beyond = view.pointAt(position + outwards * (kStepPx / reach_px));
            const double facing =
                beyond ? smoothstep(7, 3, (*beyond - *point).norm() / step_rad) : 0;
            picture_.setPixel(column, row,
                              blendOf(colours_, colours_.grid().stencil(locate(*point)), facing));
        }
    }
}

void PlateWash::draw(QPainter& painter, const Projection& view) const {
    if (isEmpty()) {
        return;
    }
    if (std::vector<double> marks = marksOf(view); marks != view_marks_) {
        view_marks_ = std::move(marks);
        sample(view);
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect(QPoint(), picture_.size() * kStepPx), picture_);
    painter.restore();
    for (const std::vector<Vec3>& outline : outlines_) {
        drawInk(painter, pathThrough(view, outline), outline_colour_, 1.2);
    }
}

} // namespace craton
