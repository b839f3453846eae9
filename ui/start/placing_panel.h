#pragma once

#include "ui/start/placing_globe.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace craton {

/// Where a drawing goes on the globe, how large it is, and which way it faces.
class PlacingPanel : public QWidget {
    Q_OBJECT

public:
    PlacingPanel();

    /// The reading may be null, and must last until the next call. The controls keep their places.
    void present(const Reading* reading);
    /// Puts the land on the equator, upright, and large but well clear of the poles.
    void fit();

    /// The part of the picture that `placement` places: the land with a margin, or all of it.
    QRect part() const;
    Placement placement() const;

private:
    double spanKm() const;
    void refresh();

    const Reading* reading_ = nullptr;
    QRect land_;
    LatLon centre_;
    PlacingGlobe* globe_ = new PlacingGlobe;
    QSlider* size_;
    QSlider* turn_;
    QLabel* summary_;
    QCheckBox* whole_globe_;
};

} // namespace craton
