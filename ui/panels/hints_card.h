#pragma once

#include "ui/panels/card.h"
#include "ui/window/studio.h"

namespace craton {

/// A newcomer's first steps, one at a time. Doing what a hint says retires it, in any order, and
/// when none is left, or the card is closed, it stays away for good.
class HintsCard : public Card {
    Q_OBJECT

public:
    explicit HintsCard(Studio& studio);

    /// Shows whichever hints are left from earlier sittings.
    void resume();
    void startOver();
    /// The author has turned the world, or zoomed.
    void noteLooking() { retire("look"); }

private:
    void retire(const QString& name);
    void refresh();

    Studio& studio_;
    QLabel* text_;
    QLabel* count_;
    QString shown_;
    bool is_wanted_ = false;
};

} // namespace craton
