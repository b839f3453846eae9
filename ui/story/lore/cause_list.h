#pragma once

#include "ui/story/lore/hover_row.h"
#include "ui/story/lore/replay.h"

namespace craton {

/// Why the selected place is as it is. While it can be seen, its causes are lit on the world.
class CauseList : public QWidget {
    Q_OBJECT

public:
    CauseList(Workbench& bench, PlacePin& pin);

    void showCauses(std::vector<lore::Cause> causes);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addRow(int index);

    Workbench& bench_;
    PlacePin& pin_;
    Replay replay_;
    std::vector<lore::Cause> causes_;
};

} // namespace craton
