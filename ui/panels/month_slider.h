#pragma once

#include "ui/document/lens.h"

#include <QLabel>
#include <QSlider>

namespace craton {

/// Chooses the whole year or one of its months, where the theme changes with them.
class MonthSlider : public QWidget {
    Q_OBJECT

public:
    explicit MonthSlider(Lens& lens);

private:
    void followLens();

    Lens& lens_;
    QSlider* slider_;
    QLabel* name_;
};

} // namespace craton
