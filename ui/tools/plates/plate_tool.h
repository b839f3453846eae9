#pragma once

#include "ui/tools/plates/edit_list.h"
#include "ui/tools/plates/wash.h"
#include "ui/tools/tool.h"

#include <QPointer>

namespace craton {

class Toolbox;

/// What the plate tools share: they draw the plates over the map, and their cards end with the list
/// of edits.
class PlateTool : public Tool {
    Q_OBJECT

public:
    /// A tool that changes which plate is which tints them. The others colour the boundaries.
    enum class Shows : std::uint8_t { Plates, Outcomes };

    PlateTool(Workbench& bench, PlateChart& chart, ToolSpec spec, Shows shows);

    void pickUp() override;
    void putDown() override;
    void draw(QPainter& painter, const Projection& view) const final;
    void fillCard(ToolCard& card) final;
    Theme wantedTheme(Theme theme) const override;
    QString whyUnavailable(const Recipe& recipe) const override;

protected:
    PlateChart& chart() const { return chart_; }
    /// Null until the plates have been surveyed.
    const PlateSurvey* survey() const { return chart_.survey().get(); }
    /// It lies over the plates' tints and under their boundaries.
    PlateWash& wash() { return wash_; }
    /// Washes whole plates.
    void highlightPlates(const std::vector<Label>& plates);

    /// What the tool keeps of the last survey no longer holds.
    virtual void followSurvey() {}
    /// Over the boundaries. There is a survey.
    virtual void drawOver(QPainter& /*painter*/, const Projection& /*view*/) const {}
    virtual void addSettings(ToolCard& /*card*/) {}

    /// The words of a button.
    struct Option {
        QString name;
        QString title;
        QString tip;
    };
    /// Adds two buttons of which one is down.
    void addEitherOr(ToolCard& card, const Option& unset, const Option& set, bool& value);

private:
    void takeSurvey();

    PlateChart& chart_;
    Shows shows_;
    PlateWash tints_;
    PlateWash wash_;
    QPointer<PlateEditList> list_;
};

/// Adds the cursor's place to a drawn line, unless it has hardly moved. Says whether it did.
bool lengthen(std::vector<LatLon>& line, const Pointer& pointer);

void addPlateTools(Toolbox& toolbox);
void addPaintTools(Toolbox& toolbox, PlateChart& chart);
void addMergeTool(Toolbox& toolbox, PlateChart& chart);
void addSplitTool(Toolbox& toolbox, PlateChart& chart);
void addMotionTool(Toolbox& toolbox, PlateChart& chart);
void addBoundaryTool(Toolbox& toolbox, PlateChart& chart);

} // namespace craton
