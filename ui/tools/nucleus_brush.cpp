#include "ui/tools/nucleus_brush.h"

#include "ui/document/recipe_edits.h"
#include "ui/document/wording.h"
#include "ui/look/colours.h"
#include "ui/tools/marker_ink.h"
#include "ui/tools/select_tool.h"

namespace craton {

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
               pointer.position};
    markers_.selectNothing();
    return true;
}

void NucleusBrush::drag(const Pointer& pointer) {
    if (stroke_ && pointer.point &&
        (stroke_->has_moved || hasLeft(stroke_->start, pointer.position))) {
        stroke_->has_moved = true;
        stroke_->nucleus.radius_km = nucleusRadiusKm(
            angleBetween(pointAt(stroke_->nucleus.at), *pointer.point) * markers_.planetKm());
        document_.preview(paintedRecipe(*stroke_));
    }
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
    const double radius_km = stroke_ ? stroke_->nucleus.radius_km : radius_km_;
    drawRing(painter, view, *centre, radius_km / markers_.planetKm(),
             colours::faded(colourOf(crust_), stroke_ ? 1 : 0.8), stroke_ ? 2.2 : 1.3);
    if (const auto position = view.positionOf(*centre)) {
        drawTag(painter, *position + QPointF(0, 28),
                tr("%1 across").arg(distanceText(2 * radius_km)));
    }
}

} // namespace craton
