#pragma once

#include "ui/tools/marks/mark_chart.h"
#include "ui/tools/tool.h"
#include "ui/tools/tool_card.h"

#include <QCoreApplication>

class QMenu;

namespace craton {

class Toolbox;

/// A tool for the drawn styles. While it is in hand, the view is in one of them.
class MarkTool : public Tool {
    Q_OBJECT

public:
    MarkTool(Workbench& bench, MarkChart& chart, ToolSpec spec)
        : Tool(bench, std::move(spec)), chart_(chart) {}

    Theme wantedTheme(Theme theme) const override;

protected:
    MarkChart& chart() const { return chart_; }
    /// As they were before the drag under way.
    const Marks& marks() const { return document().committed().marks; }
    /// Whether the pointer is on a map in a drawn style.
    bool canDrawAt(const Pointer& pointer) const { return pointer.point && chart_.kmPerPt() > 0; }
    /// One undo step. It is refused, in a banner, if the world file could not hold the result.
    bool commit(const QString& step_name, Marks changed) const;

    static SettingSpec sizeSetting(const QString& name);
    static QString titleOf(MarkKind kind);
    static void drawOutline(QPainter& painter, const QPolygonF& outline);

private:
    MarkChart& chart_;
};

void addMarkMoving(Toolbox& toolbox, MarkChart& chart);
void addMarkErasing(Toolbox& toolbox, MarkChart& chart);
void addMarkAdding(Toolbox& toolbox, MarkChart& chart);
void addStyling(Toolbox& toolbox, MarkChart& chart);

void addMarkTools(Toolbox& toolbox);
/// A choice of the styles for the working view. Each action is named "style NAME".
void addStyleChoices(QMenu& menu, Lens& lens);

} // namespace craton
