#pragma once

#include "ui/panels/card.h"
#include "ui/panels/setting_row.h"
#include "ui/tools/toolbox.h"

namespace craton {

/// The settings of the brush in hand. It shows itself while there is one.
class BrushCard : public Card {
    Q_OBJECT

public:
    explicit BrushCard(Toolbox& toolbox);

private:
    void refresh();

    Toolbox& toolbox_;
    SettingRow* width_;
};

/// The selected nucleus in numbers. It shows itself while Select has one.
class NucleusCard : public Card {
    Q_OBJECT

public:
    NucleusCard(Document& document, Toolbox& toolbox);

private:
    using Change = void (*)(Nucleus&, double);

    SettingRow* addRow(const SettingSpec& setting, const QString& step_name, Change change);
    void refresh();

    Document& document_;
    Toolbox& toolbox_;
    QLabel* where_;
    SettingRow* width_;
    SettingRow* heading_;
    SettingRow* speed_;
};

} // namespace craton
