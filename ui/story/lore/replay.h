#pragma once

#include "core/history/history.h"
#include "ui/tools/place_pin.h"
#include "ui/views/camera.h"

#include <QElapsedTimer>
#include <QTimer>

namespace craton {

/// Runs the timeline from just before an event until today, and then comes back to the place that
/// was asked about. It lets go as soon as anything else moves the timeline.
class Replay : public QObject {
    Q_OBJECT

public:
    Replay(Workbench& bench, PlacePin& pin);

    /// `caption` goes in the status line.
    void play(const Event& event, const QString& caption);

private:
    void advance();
    void showMoment(double myr_ago);

    Workbench& bench_;
    PlacePin& pin_;
    QTimer ticks_;
    QElapsedTimer clock_;
    double start_myr_ = 0;
    /// The moment that it last asked for.
    double shown_myr_ = 0;
    Vec3 place_ = Vec3::UnitZ();
    Viewpoint viewpoint_;
};

} // namespace craton
