#pragma once

#include "ui/document/worker.h"
#include "ui/story/travel/stop_tool.h"

namespace craton {

/// Finds the quickest way through its stops, again whenever they or the world change.
class JourneyTool : public StopTool {
    Q_OBJECT

public:
    struct Plan {
        Route route;
        Itinerary itinerary;
        /// The route as a place's points.
        std::vector<LatLon> course;
    };

    explicit JourneyTool(Workbench& bench);

    Travel by() const { return by_; }
    void setBy(Travel by);
    /// From 1, or 0 for early summer.
    int month() const { return month_; }
    void setMonth(int month);

    /// The latest that was found, or null.
    const std::shared_ptr<const Plan>& plan() const { return plan_; }
    bool isPlanning() const { return planner_.isBusy(); }

    /// Whether the plan can be kept as a `Journey` or a `Road`, and is not one already.
    bool canKeepAs(PlaceKind kind) const;
    QString usualName(PlaceKind kind) const;
    /// One undo step.
    void keepAs(PlaceKind kind, const QString& name);

    void pickUp() override { replan(); }
    void draw(QPainter& painter, const Projection& view) const override;
    void fillCard(ToolCard& card) override;

private:
    void replan();
    bool isKept() const;

    Travel by_ = Travel::Horse;
    int month_ = 0;
    std::shared_ptr<const Plan> plan_;
    Worker planner_;
};

} // namespace craton
