#include "ui/tools/names/feature_sketch.h"

#include "ui/look/colours.h"

namespace craton {

FeatureSketch sketchOf(std::shared_ptr<const NamedFeature> feature) {
    FeatureSketch sketch{std::move(feature)};
    if (sketch.feature) {
        sketch.pieces = sketch.feature->edge();
        const Polyline& spine = sketch.feature->spine;
        for (std::size_t k = 1; sketch.feature->river >= 0 && k < spine.size(); ++k) {
            sketch.pieces.push_back({spine[k - 1], spine[k]});
        }
    }
    return sketch;
}

void drawSketch(QPainter& painter, const Projection& view, const FeatureSketch& sketch) {
    const QRectF sight = QRectF(QPointF(), view.size()).adjusted(-200, -200, 200, 200);
    QList<QLineF> lines;
    for (const auto& [from, to] : sketch.pieces) {
        const std::optional<QPointF> start = view.positionOf(from);
        const std::optional<QPointF> end =
            start && sight.contains(*start) ? view.positionOf(to) : std::nullopt;
        if (start && end && std::abs(end->x() - start->x()) < sight.width() / 3) {
            lines << QLineF(*start, *end);
        }
    }
    for (const auto& [colour, width_px] :
         {std::pair{colours::kSpace, 3.4}, {colours::kGold, 1.8}}) {
        painter.setPen(QPen(colour, width_px, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
    }
}

} // namespace craton
