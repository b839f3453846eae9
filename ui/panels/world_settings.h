#pragma once

#include "ui/document/document.h"
#include "ui/look/parts.h"

#include <QLineEdit>

namespace craton {

/// What belongs to the whole world and to no stage: its seed, its detail and its kind of planet.
class WorldSettings : public QWidget {
    Q_OBJECT

public:
    explicit WorldSettings(Document& document);

private:
    void chooseSeed(std::uint64_t seed);
    void choosePreset(int index);
    void refresh();
    void listSizes();
    void listPresets();

    Document& document_;
    QLineEdit* seed_;
    QToolButton* dice_;
    QComboBox* detail_;
    QComboBox* preset_;
};

} // namespace craton
