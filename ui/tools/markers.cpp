#include "ui/tools/markers.h"

#include "core/plates/nuclei.h"
#include "ui/document/recipe_edits.h"
#include "ui/document/wording.h"
#include "ui/look/colours.h"
#include "ui/tools/marker_ink.h"

namespace craton {
namespace {

constexpr double kGrabPx = 10;
/// A still plate's arrow is long enough to be caught beside its dot.
constexpr double kShortestArrowPx = 20;
constexpr double kArrowPxPerMmYr = 0.36;

double gapPx(const Pointer& pointer, const Vec3& point) {
    const auto position = pointer.view->positionOf(point);
    return position ? QLineF(*position, pointer.position).length() : INFINITY;
}

/// Nothing where the arrow crosses the horizon or a flat map's edge.
std::optional<QPointF> tipOnScreen(const Nucleus& nucleus, QPointF centre, const Projection& view) {
    const auto tip = view.positionOf(arrowTip(nucleus, view));
    const bool wraps =
        tip && view.repeatPx() > 0 && std::abs(tip->x() - centre.x()) > view.repeatPx() / 2;
    return wraps ? std::nullopt : tip;
}

} // namespace

Vec3 arrowTip(const Nucleus& nucleus, const Projection& view) {
    const Vec3 centre = pointAt(nucleus.at);
    const double length_px =
        kShortestArrowPx + kArrowPxPerMmYr * nucleus.speed_mm_per_yr.value_or(0);
    return travel(centre, directionAt(centre, nucleus.heading_deg.value_or(0)),
                  length_px * view.radiansPerPixel());
}

Nucleus aimedAt(Nucleus nucleus, const Vec3& tip, const Projection& view) {
    const Vec3 centre = pointAt(nucleus.at);
    const double length_px = angleBetween(centre, tip) / view.radiansPerPixel();
    nucleus.heading_deg = std::round(headingOf(centre, tangentPart(centre, tip)));
    nucleus.speed_mm_per_yr = std::clamp(
        std::round((length_px - kShortestArrowPx) / kArrowPxPerMmYr), 0.0, kFastestPlateMmPerYr);
    return nucleus;
}

Markers::Markers(const Document& document) : document_(document) {
    connect(&document, &Document::recipeChanged, this, &Markers::followRecipe);
    connect(&document, &Document::wasReset, this, &Markers::selectNothing);
    connect(this, &Markers::selectionChanged, this, &Markers::looksChanged);
}

void Markers::followRecipe() {
    const Recipe& recipe = document_.recipe();
    nuclei_ =
        whyPlatesAreFixed(recipe).isEmpty() ? effectiveNuclei(recipe) : std::vector<Nucleus>();
    if (!selectedNucleus()) {
        selected_.reset();
    }
    Q_EMIT selectionChanged();
}

const Nucleus* Markers::find(int id) const {
    const auto found = std::ranges::find(nuclei_, id, &Nucleus::id);
    return found == nuclei_.end() ? nullptr : &*found;
}

double Markers::planetKm() const {
    return document_.recipe().parameters.number(kRadiusKey);
}

void Markers::selectNucleus(int id) {
    selected_ = id;
    place_.reset();
    Q_EMIT selectionChanged();
    Q_EMIT picked();
}

void Markers::selectPlace(const std::optional<Vec3>& place) {
    selected_.reset();
    place_ = suspended_ ? std::nullopt : place;
    Q_EMIT selectionChanged();
    if (place_) {
        Q_EMIT picked();
    }
}

void Markers::setNucleiShown(bool shown) {
    shown_ = shown;
    if (!shown) {
        selected_.reset();
    }
    Q_EMIT selectionChanged();
}

void Markers::setSuspended(bool suspended) {
    if (suspended != suspended_) {
        suspended_ = suspended;
        selectNothing();
    }
}

std::optional<Handle> Markers::handleAt(const Pointer& pointer) const {
    if (!pointer.view || !showsNuclei()) {
        return std::nullopt;
    }
    std::optional<Handle> nearest;
    double nearest_px = kGrabPx;
    const auto offer = [&](const Nucleus& nucleus, Handle::Part part, const Vec3& point) {
        if (const double gap_px = gapPx(pointer, point); gap_px < nearest_px) {
            nearest = {nucleus.id, part};
            nearest_px = gap_px;
        }
    };
    for (const Nucleus& nucleus : nuclei_) {
        if (pointer.view->positionOf(pointAt(nucleus.at))) {
            offer(nucleus, Handle::Part::Centre, pointAt(nucleus.at));
            offer(nucleus, Handle::Part::Arrow, arrowTip(nucleus, *pointer.view));
        }
    }
    if (const Nucleus* selected = selectedNucleus(); selected && pointer.point && !nearest) {
        const Vec3 centre = pointAt(selected->at);
        const Vec3 outwards = tangentPart(centre, *pointer.point).normalized();
        offer(*selected, Handle::Part::Ring,
              travel(centre, outwards, selected->radius_km / planetKm()));
    }
    return nearest;
}

void Markers::highlight(std::optional<Handle> handle) {
    if (handle != highlighted_) {
        highlighted_ = handle;
        Q_EMIT looksChanged();
    }
}

void Markers::draw(QPainter& painter, const Projection& view) const {
    if (showsNuclei()) {
        for (const Nucleus& nucleus : nuclei_) {
            drawNucleus(painter, view, nucleus);
        }
    }
    if (const auto position = place_ ? view.positionOf(*place_) : std::nullopt) {
        drawPin(painter, *position);
    }
}

void Markers::drawNucleus(QPainter& painter, const Projection& view, const Nucleus& nucleus) const {
    const Vec3 centre = pointAt(nucleus.at);
    const auto is_lit = [&](Handle::Part part) { return highlighted_ == Handle{nucleus.id, part}; };
    const bool is_selected = selected_ == nucleus.id;
    const bool stands_out = is_selected || (highlighted_ && highlighted_->nucleus == nucleus.id);
    const QColor colour = colourOf(nucleus.crust);
    if (stands_out) {
        drawRing(painter, view, centre, nucleus.radius_km / planetKm(),
                 colours::faded(colour, is_selected ? 1 : 0.5),
                 is_lit(Handle::Part::Ring) ? 2.6 : 1.3);
    }
    const auto position = view.positionOf(centre);
    if (!position) {
        return;
    }
    if (const auto tip = tipOnScreen(nucleus, *position, view)) {
        drawArrow(painter, *position, *tip, colours::faded(colour, stands_out ? 1 : 0.9),
                  stands_out ? 2 : 1.2);
        if (is_lit(Handle::Part::Arrow)) {
            drawTag(painter, *tip + QPointF(0, tip->y() < position->y() ? -22 : 22),
                    tr("%1 mm a year").arg(numberText(nucleus.speed_mm_per_yr.value_or(0))));
        }
    }
    drawDot(painter, *position, nucleus.crust, stands_out ? 5.5 : 4);
    if (is_lit(Handle::Part::Ring)) {
        drawTag(painter, *position + QPointF(0, 24),
                tr("%1 across").arg(distanceText(2 * nucleus.radius_km)));
    }
}

} // namespace craton
