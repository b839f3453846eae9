#pragma once

#include "ui/tools/areas/area_markers.h"
#include "ui/tools/areas/lasso.h"

namespace craton {

class Toolbox;

/// Rolls an area's land afresh. A click inside a rerolled area rolls it again.
class RerollTool : public Lasso {
    Q_OBJECT

public:
    explicit RerollTool(Workbench& bench);

    QString whyUnavailable(const Recipe& recipe) const override;

private:
    void enclose(std::vector<LatLon> outline) override;
    void tap(const Vec3& point) override;
};

class RerollMarkers : public AreaMarkers {
    Q_OBJECT

public:
    RerollMarkers(Workbench& bench, const Tool& tool);

    QString deleteTitle() const override { return tr("Bring back the old land"); }
    Recipe withoutSelection(Recipe recipe) const override;
    void fillCard(ToolCard& card) override;

private:
    bool showsAll() const override { return &bench().tool() == &tool_; }
    QString tag() const override { return tr("Rerolled"); }

    const Tool& tool_;
};

void addRerolling(Toolbox& toolbox);

} // namespace craton
