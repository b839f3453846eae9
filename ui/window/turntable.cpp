#include "ui/window/turntable.h"

#include <QCoreApplication>
#include <QWindow>

namespace craton {
namespace {

struct Pace {
    int frame_ms;
    double deg_per_s;
};

/// Each frame moves the ground by about a pixel at most. With software rendering a frame takes the
/// cores that generation needs, so there are few until the world is finished. With any fewer, the
/// view would take each for a rest and redraw itself.
constexpr Pace kWhileWorking{100, 1.5};
constexpr Pace kAtLeisure{50, 2.5};
/// After a stall the globe goes on from where it was.
constexpr qint64 kLongestStepMs = 400;

} // namespace

Turntable::Turntable(const Document& document, Camera& camera)
    : document_(document), camera_(camera) {
    connect(&document, &Document::worldChanged, this, [this] { awaits_sharpness_ = true; });
    connect(&ticks_, &QTimer::timeout, this, &Turntable::advance);
}

void Turntable::start(const WorldPane& pane) {
    pane_ = &pane;
    since_tick_.start();
    ticks_.start(kWhileWorking.frame_ms);
    QCoreApplication::instance()->installEventFilter(this);
}

void Turntable::stop() {
    ticks_.stop();
    QCoreApplication::instance()->removeEventFilter(this);
}

void Turntable::advance() {
    const Pace pace = document_.state() == Document::State::Working ? kWhileWorking : kAtLeisure;
    const auto step_ms = static_cast<double>(std::min(since_tick_.restart(), kLongestStepMs));
    ticks_.setInterval(pace.frame_ms);
    awaits_sharpness_ = awaits_sharpness_ && !(document_.world() && pane_->isSharp());
    if (!awaits_sharpness_ && pane_->window()->windowHandle()->isExposed()) {
        Viewpoint viewpoint = camera_.viewpoint();
        viewpoint.centre.lon_deg -= pace.deg_per_s * step_ms / 1000;
        camera_.moveTo(viewpoint);
    }
}

bool Turntable::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr std::array kTouches{QEvent::MouseButtonPress, QEvent::Wheel,      QEvent::KeyPress,
                                  QEvent::Shortcut,         QEvent::TouchBegin, QEvent::TabletPress,
                                  QEvent::NativeGesture,    QEvent::Drop};
    if (std::ranges::find(kTouches, event->type()) != kTouches.end()) {
        stop();
    }
    return false;
}

} // namespace craton
