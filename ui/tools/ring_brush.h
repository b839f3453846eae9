#pragma once

#include "ui/look/colours.h"
#include "ui/tools/tool.h"

namespace craton {

/// A tool whose cursor is a ring on the ground, labelled with its width. It has `[`, `]` and the
/// card's Width row.
class RingBrush : public Tool {
    Q_OBJECT

public:
    struct Radii {
        double least_km;
        double first_km;
        double most_km;
    };

    RingBrush(Workbench& bench, ToolSpec spec, Radii radii, const QColor& colour = colours::kChalk)
        : Tool(bench, std::move(spec)), radii_(radii), radius_km_(radii.first_km), colour_(colour) {
    }

    double radiusKm() const { return radius_km_; }
    void setRadiusKm(double radius_km);

    /// Moves the ring. Call it from `drag` too, for the ring to follow the stroke.
    Qt::CursorShape hover(const Pointer& pointer) override;
    void draw(QPainter& painter, const Projection& view) const override;
    void fillCard(ToolCard& card) override;
    bool hasWidth() const override { return true; }
    void widenBy(double factor) override { setRadiusKm(radius_km_ * factor); }

protected:
    const std::optional<Vec3>& hovered() const { return hovered_; }
    const QColor& colour() const { return colour_; }

private:
    Radii radii_;
    double radius_km_;
    QColor colour_;
    std::optional<Vec3> hovered_;
};

} // namespace craton
