#pragma once

#include "ui/document/worker.h"
#include "ui/tools/areas/area_markers.h"
#include "ui/tools/areas/lasso.h"

namespace craton {

class Toolbox;

/// Keeps the finished ground of the world as it stood when the outline was drawn. If the detail is
/// still to come, it waits for that.
class KeepTool : public Lasso {
    Q_OBJECT

public:
    explicit KeepTool(Workbench& bench);

    /// Of the area that is not yet in the recipe, or empty.
    const std::vector<LatLon>& waitingOutline() const { return outline_; }

private:
    void enclose(std::vector<LatLon> outline) override;
    void carryOn();
    void add(const Recipe& kept);
    void drop();

    std::vector<LatLon> outline_;
    Recipe recipe_;
    bool is_storing_ = false;
    Worker worker_;
};

class KeptMarkers : public AreaMarkers {
    Q_OBJECT

public:
    KeptMarkers(Workbench& bench, const KeepTool& tool);

    void draw(QPainter& painter, const Projection& view) const override;
    QString deleteTitle() const override { return tr("Stop keeping"); }
    Recipe withoutSelection(Recipe recipe) const override;
    void fillCard(ToolCard& card) override;
    bool isBusy() const override { return !tool_.waitingOutline().empty(); }

private:
    bool showsAll() const override { return true; }
    QString tag() const override { return tr("Kept"); }

    const KeepTool& tool_;
};

void addKeeping(Toolbox& toolbox);

} // namespace craton
