#pragma once

#include "ui/document/comparison.h"
#include "ui/panels/card.h"
#include "ui/panels/setting_row.h"

namespace craton {

/// Chooses what differs in a comparison's other world, and offers to keep it.
class CompareCard : public Card {
    Q_OBJECT

public:
    explicit CompareCard(Comparison& comparison);

private:
    void refresh();

    Comparison& comparison_;
    QComboBox* chooser_;
    QVBoxLayout* row_place_;
    SettingRow* row_ = nullptr;
    QLabel* state_;
};

} // namespace craton
