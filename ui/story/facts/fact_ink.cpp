#include "core/story/wording.h"
#include "ui/look/colours.h"
#include "ui/story/facts/fact_desk.h"
#include "ui/story/facts/statement_row.h"
#include "ui/tools/marker_ink.h"
#include "ui/tools/strokes/stroke_ink.h"

namespace craton {
namespace {

constexpr double kRingPx = 9;
constexpr double kStepPx = 12;

void ringAt(QPainter& painter, const Projection& view, const Vec3& point, const QColor& colour) {
    if (const std::optional<QPointF> at = view.positionOf(point)) {
        QPainterPath ring;
        ring.addEllipse(*at, kRingPx, kRingPx);
        drawInk(painter, ring, colour, 1.8);
    }
}

void lineAlong(QPainter& painter, const Projection& view, const Polyline& line,
               const QColor& colour) {
    // A straight leg bends with the globe.
    const double step_rad = std::max(kStepPx * view.radiansPerPixel(), lengthOf(line) / 200);
    drawInk(painter, pathThrough(view, line.size() == 2 ? respaced(line, step_rad) : line), colour,
            2.2);
}

} // namespace

void FactDesk::draw(QPainter& painter, const Projection& view) const {
    if (!watch_.audit()) {
        return;
    }
    drawFlags(painter, view);
    const Fact* fact = current();
    if (bench().mode() != Mode::Story || !fact) {
        return;
    }
    if (chosen_ < std::ssize(remedies_)) {
        drawRemedy(painter, view, remedies_[chosen_]);
    } else {
        drawFact(painter, view, *fact);
    }
}

void FactDesk::drawFlags(QPainter& painter, const Projection& view) const {
    const Audit& audit = *watch_.audit();
    // The flags are in the order of the places.
    auto flag = audit.flags.begin();
    for (auto place = audit.authored.places.begin(); flag != audit.flags.end(); ++place) {
        if (place->id != flag->place) {
            continue;
        }
        if (const std::optional<QPointF> at = view.positionOf(pointAt(place->at))) {
            ringAt(painter, view, pointAt(place->at), colours::kCoral);
            drawStanding(painter, *at + QPointF(-kRingPx, -kRingPx), Standing::Flagged,
                         colours::kCoral, colours::kSpace);
            // No label is set for a name whose feature is gone.
            if (flag->kind == PlaceFlag::Kind::Gone && !place->name.empty()) {
                drawTag(painter, *at + QPointF(0, 26), QString::fromStdString(place->name));
            }
        }
        ++flag;
    }
}

void FactDesk::drawFact(QPainter& painter, const Projection& view, const Fact& fact) const {
    const Verdict* verdict = watch_.audit()->verdictOn(fact.id);
    const QColor colour = verdict && verdict->isBroken() ? colours::kCoral : colours::kGold;
    if (verdict) {
        lineAlong(painter, view, verdict->line, colour);
        if (const auto at = verdict->crux ? view.positionOf(*verdict->crux) : std::nullopt) {
            drawPin(painter, *at);
        }
    }
    for (const Vec3& point : pointsOf(fact)) {
        ringAt(painter, view, point, colour);
    }
}

void FactDesk::drawRemedy(QPainter& painter, const Projection& view, const Remedy& remedy) const {
    if (remedy.stroke) {
        drawBand(painter, view, *remedy.stroke, bench().planetKm(), kWetPaint);
    }
    if (const Verdict* verdict = remedy.after.verdictOn(current_.value_or(-1))) {
        lineAlong(painter, view, verdict->line, colours::kGold);
    }
    if (!remedy.move) {
        return;
    }
    ringAt(painter, view, remedy.move->to, colours::kGold);
    const std::optional<QPointF> from = view.positionOf(remedy.move->from);
    const std::optional<QPointF> to = view.positionOf(remedy.move->to);
    if (from && to) {
        drawArrow(painter, *from, *to, colours::kChalk, 2);
        drawTag(painter, *to + QPointF(0, to->y() < from->y() ? -28 : 28),
                distanceText(remedy.size_km));
    }
}

} // namespace craton
