#include "ui/story/lore/replay.h"

#include "core/story/lore/geology.h"

namespace craton {
namespace {

constexpr int kTickMs = 40;
/// The first frame stays while the camera gets there.
constexpr double kHoldS = 1.5;
constexpr double kPlayingS = 8;
/// It begins this long before the event, so that what came before is seen.
constexpr double kLeadMyr = 12;
/// Close enough to see a range rise, and far enough to keep a drifting continent in view.
constexpr double kWatchingZoom = 1.5;

} // namespace

Replay::Replay(Workbench& bench, PlacePin& pin) : bench_(bench), pin_(pin) {
    ticks_.setInterval(kTickMs);
    connect(&ticks_, &QTimer::timeout, this, &Replay::advance);
    connect(&bench.lens(), &Lens::momentChanged, this, [this] {
        if (bench_.lens().myrAgo() != shown_myr_ || !bench_.lens().isMoving()) {
            ticks_.stop();
        }
    });
    connect(&bench.document(), &Document::wasReset, this, [this] {
        if (ticks_.isActive()) {
            showMoment(0);
        }
    });
}

void Replay::play(const Event& event, const QString& caption) {
    const std::shared_ptr<const World> world = bench_.document().world();
    const std::optional<Vec3> place = pin_.selectedPlace();
    if (!world || !world->history || !place) {
        return;
    }
    place_ = *place;
    viewpoint_ = bench_.camera().viewpoint();
    start_myr_ = std::min(world->history->duration_myr, event.myr_ago + kLeadMyr);
    Viewpoint watching = viewpoint_.flattened();
    watching.centre = watching.turn.latLonOnMap(lore::whereItWas(*world, place_, start_myr_ / 2));
    watching.zoom = kWatchingZoom;
    bench_.camera().flyTo(watching);
    showMoment(start_myr_);
    bench_.tell(caption);
    clock_.start();
    ticks_.start();
}

void Replay::advance() {
    const double played_s = std::max(0.0, static_cast<double>(clock_.elapsed()) / 1000 - kHoldS);
    showMoment(start_myr_ * std::max(0.0, 1 - played_s / kPlayingS));
    if (shown_myr_ == 0) {
        bench_.camera().flyTo(viewpoint_);
        pin_.selectPlace(place_);
    }
}

void Replay::showMoment(double myr_ago) {
    shown_myr_ = myr_ago;
    bench_.lens().setMoment(myr_ago, myr_ago > 0);
}

} // namespace craton
