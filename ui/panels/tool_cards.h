#pragma once

#include "ui/tools/tool_card.h"
#include "ui/tools/toolbox.h"

namespace craton {

/// Shows the card of the tool in hand or, with Select, of the selection. It hides with neither.
class ToolCards : public QWidget {
    Q_OBJECT

public:
    explicit ToolCards(Toolbox& toolbox);

private:
    void refresh();
    ToolCard* makeCard(Tool& tool);
    ToolCard* makeCard(Selectable& holder);

    Toolbox& toolbox_;
    std::map<const QObject*, ToolCard*> cards_;
};

} // namespace craton
