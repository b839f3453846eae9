#pragma once

#include "ui/panels/hints_card.h"

#include <QScrollArea>

namespace craton {

/// The right of the window: the cards and the settings, which scroll, over the undo history and the
/// hints, which do not.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// The undo history shows while `history` is checked.
    SidePanel(Studio& studio, QAction& history);

    /// Above all the others.
    void addCard(QWidget* card);
    /// Below all the cards, while the window is in that mode.
    void addPanel(Mode mode, QWidget* panel);
    HintsCard& hints() const { return *hints_; }

private:
    void followTheme();
    void scrollToTop();

    Studio& studio_;
    QScrollArea* scroller_;
    QVBoxLayout* cards_;
    HintsCard* hints_;
    /// The theme before its latest change.
    Theme last_theme_;
};

} // namespace craton
