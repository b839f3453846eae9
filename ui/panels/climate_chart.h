#pragma once

#include "core/surface/cover.h"

#include <QWidget>

namespace craton {

/// One place's year: bars of rain under a line of temperature.
class ClimateChart : public QWidget {
    Q_OBJECT

public:
    ClimateChart();

    const LocalClimate& year() const { return year_; }
    void showYear(const LocalClimate& year);
    /// From 0 to 11; any other number marks none.
    void markMonth(int month);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LocalClimate year_;
    int month_ = -1;
};

} // namespace craton
