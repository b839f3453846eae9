#include "ui/tools/nucleus_brush.h"

#include "ui/document/recipe_edits.h"
#include "ui/document/wording.h"
#include "ui/look/colours.h"
#include "ui/tools/marker_ink.h"
#include "ui/tools/select_tool.h"

namespace craton {
namespace {

/// How far a hand strays from a line that it means to be straight: a share of the line's length,
/// and a tremble.
constexpr double kStrayShare = 0.15;
constexpr double kStrayPx = 5;

bool isStraight(const QPolygonF& positions) {
    const QPointF start = positions.front();
    const QPointF line = positions.back() - start;
    const double length_px = std::max(1.0, std::hypot(line.x(), line.y()));
    return std::ranges::all_of(positions, [&](QPointF position) {
        const double share =
            std::clamp(QPointF::dotProduct(position - start, line) / square(length_px), 0.0, 1.0);
        return QLineF(position, start + line * share).length() <=
               kStrayPx + kStrayShare * length_px;
    });
}

const Vec3& farthestFrom(const Vec3& centre, const std::vector<Vec3>& points) {
    return *std::ranges::min_element(points, {},
                                     [&](const Vec3& point) { return point.dot(centre); });
}

/// Nearly the centre of the smallest circle round the points, by ever shorter steps towards the
/// farthest. Their mean would lean to wherever the hand lingered.
Vec3 middleOf(const std::vector<Vec3>& points) {
    constexpr int kSteps = 200;
    Vec3 centre = points.front();
    for (int step = 0; step < kSteps; ++step) {
        centre = (centre + (farthestFrom(centre, points) - centre) / (step + 3.0)).normalized();
    }
    return centre;
}

} // namespace

void NucleusBrush::setRadiusKm(double radius_km) {
    radius_km_ = nucleusRadiusKm(radius_km);
    Q_EMIT radiusChanged();
    Q_EMIT looksChanged();
}

Qt::CursorShape NucleusBrush::hover(const Pointer& pointer) {
    hovered_ = pointer.point;
    Q_EMIT looksChanged();
    return pointer.point ? Qt::CrossCursor : Qt::ArrowCursor;
}

bool NucleusBrush::press(const Pointer& pointer) {
    if (!pointer.point) {
        return false;
    }
    if (markers_.nuclei().size() >= kMostNuclei) {
        Q_EMIT refused(tr("A world can have at most %n nuclei.", nullptr, kMostNuclei));
        return false;
    }
    stroke_ = {{.at = latLonOf(*pointer.point), .crust = crust_, .radius_km = radius_km_},
               {pointer.position},
               {*pointer.point}};
    markers_.selectNothing();
    return true;
}

void NucleusBrush::drag(const Pointer& pointer) {
    if (!stroke_ || !pointer.point) {
        return;
    }
    std::vector<Vec3>& points = stroke_->points;
    const bool has_moved = points.size() == 1
                               ? hasLeft(stroke_->positions.front(), pointer.position)
                               : stroke_->positions.back() != pointer.position;
    if (!has_moved) {
        return;
    }
    stroke_->positions << pointer.position;
    points.push_back(*pointer.point);

    const bool is_straight = isStraight(stroke_->positions);
    const Vec3 centre = is_straight ? points.front() : middleOf(points);
    const Vec3& rim = is_straight ? points.back() : farthestFrom(centre, points);
    const double reach_km = angleBetween(centre, rim) * markers_.planetKm();
    stroke_->nucleus.at = latLonOf(centre);
    stroke_->nucleus.radius_km =
        nucleusRadiusKm(is_straight ? reach_km : std::max(reach_km, radius_km_));
    document_.preview(paintedRecipe(*stroke_));
    Q_EMIT looksChanged();
}

void NucleusBrush::release() {
    if (const auto stroke = std::exchange(stroke_, std::nullopt)) {
        const Recipe recipe = paintedRecipe(*stroke);
        document_.edit(crust_ == Crust::Continental ? tr("Paint continent") : tr("Paint ocean"),
                       recipe);
        markers_.selectNucleus(recipe.nuclei.back().id);
    }
}

bool NucleusBrush::cancel() {
    if (!std::exchange(stroke_, std::nullopt)) {
        return false;
    }
    document_.abandonPreview();
    Q_EMIT looksChanged();
    return true;
}

Recipe NucleusBrush::paintedRecipe(const Stroke& stroke) const {
    return withNewNucleus(document_.committed().recipe, stroke.nucleus);
}

void NucleusBrush::draw(QPainter& painter, const Projection& view) const {
    const std::optional<Vec3> centre = stroke_ ? pointAt(stroke_->nucleus.at) : hovered_;
    if (!centre) {
        return;
    }
    if (stroke_) {
        drawTrail(painter, view, stroke_->points, colourOf(crust_));
    }
    const double radius_km = stroke_ ? stroke_->nucleus.radius_km : radius_km_;
    drawRing(painter, view, *centre, radius_km / markers_.planetKm(),
             colours::faded(colourOf(crust_), stroke_ ? 1 : 0.8), stroke_ ? 2.2 : 1.3);
    if (const auto position = view.positionOf(*centre)) {
        drawTag(painter, *position + QPointF(0, 28),
                tr("%1 across").arg(distanceText(2 * radius_km)));
    }
}

} // namespace craton
