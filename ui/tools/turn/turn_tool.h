#pragma once

#include "ui/tools/toolbox.h"
#include "ui/tools/turn/climate_zones.h"

#include <QTimer>

namespace craton {

void addTurn(Toolbox& toolbox);

/// Slides and twists the whole world under its poles. The camera shows each move at once, and the
/// climate follows whenever the hand rests.
class TurnTool : public Tool {
    Q_OBJECT

public:
    explicit TurnTool(Workbench& bench);

    Qt::CursorShape hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;
    void draw(QPainter& painter, const Projection& view) const override;
    void pickUp() override { findZones(); }
    void fillCard(ToolCard& card) override;

private:
    struct Grip {
        /// The ground in hand.
        Vec3 held;
        QPointF position;
        bool has_moved = false;
    };

    const Turn& shownTurn() const;
    Recipe recipeWith(const Turn& turn) const;
    void findZones();
    void twistView(double angle_deg);
    std::optional<ZoneBelt> temperateBelt() const;
    void temperContinent();

    std::optional<Grip> grip_;
    std::vector<ZoneBelt> belts_;
    QTimer rest_;
};

} // namespace craton
