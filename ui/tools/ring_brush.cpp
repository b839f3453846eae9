#include "ui/tools/ring_brush.h"

#include "ui/tools/marker_ink.h"
#include "ui/tools/tool_card.h"

namespace craton {

void RingBrush::setRadiusKm(double radius_km) {
    const double steps_in_km = radius_km < 5 ? 100 : 2;
    radius_km_ = std::clamp(std::round(steps_in_km * radius_km) / steps_in_km, radii_.least_km,
                            radii_.most_km);
    bench().refresh();
}

Qt::CursorShape RingBrush::hover(const Pointer& pointer) {
    hovered_ = pointer.point;
    bench().repaint();
    return pointer.point ? Qt::CrossCursor : Qt::ArrowCursor;
}

void RingBrush::draw(QPainter& painter, const Projection& view) const {
    if (hovered_) {
        drawBrushRing(painter, view, *hovered_, radius_km_, bench().planetKm(), colour_);
    }
}

void RingBrush::fillCard(ToolCard& card) {
    card.addSetting(
        widthSetting("brush.width", radii_.least_km, radii_.most_km),
        [this] { return 2 * radius_km_; },
        [this](const ParameterValue& width_km) { setRadiusKm(std::get<double>(width_km) / 2); });
}

} // namespace craton
