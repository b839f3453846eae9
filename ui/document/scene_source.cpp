#include "ui/document/scene_source.h"

#include "core/pipeline/past.h"

namespace craton {
namespace {

/// Small enough to make several a second and to keep them all.
constexpr int kMovingFrameSize = 256;
/// Past heights are approximate, so a finer grid would show nothing more.
constexpr int kRestingFrameSize = 1024;

bool isDrawn(const Theme& theme) {
    return theme.layer == nullptr && styleNamed(theme.style).isDrawn();
}

} // namespace

SceneSource::SceneSource(const Document& document, const Lens& lens)
    : document_(document), lens_(lens) {
    connect(&document, &Document::worldChanged, this, [this] {
        frames_.clear();
        worker_.cancel();
        update();
    });
    connect(&document, &Document::authoredChanged, this, [this] {
        if (isDrawn(scene_.theme) && scene_.theme.marks != document_.authored().marks) {
            update();
        }
    });
    connect(&lens, &Lens::themeChanged, this, &SceneSource::update);
    connect(&lens, &Lens::momentChanged, this, &SceneSource::update);
    connect(&worker_, &Worker::failed, this, &SceneSource::failed);
}

void SceneSource::substitute(std::shared_ptr<const World> world, bool fleeting) {
    substitute_ = std::move(world);
    substitute_fleeting_ = fleeting;
    update();
}

SceneSource::Frame SceneSource::wantedFrame() const {
    const auto& today = document_.world();
    if (substitute_ || !today || !today->history || today->history->duration_myr <= 0) {
        return {};
    }
    const double share = std::min(1.0, lens_.myrAgo() / today->history->duration_myr);
    return {static_cast<int>(std::lround(share * kTimelineFrames)),
            std::min(today->size(), lens_.isMoving() ? kMovingFrameSize : kRestingFrameSize)};
}

void SceneSource::update() {
    const Frame frame = wantedFrame();
    if (substitute_) {
        publish(substitute_, substitute_fleeting_);
    } else if (frame.number == 0) {
        publish(document_.world(), false);
    } else if (const auto kept = frames_.find(frame); kept != frames_.end()) {
        publish(kept->second, lens_.isMoving());
    } else {
        makeFrame(frame);
    }
}

void SceneSource::makeFrame(Frame frame) {
    const auto today = document_.world();
    worker_.run(
        [today, frame] {
            const Past past(today);
            const double share = static_cast<double>(frame.number) / kTimelineFrames;
            return past.at(past.durationMyr() * share, frame.size);
        },
        [this, today, frame](const std::shared_ptr<const World>& world) {
            if (today != document_.world()) {
                return;
            }
            if (frame.size > kMovingFrameSize) {
                std::erase_if(frames_,
                              [](const auto& kept) { return kept.first.size > kMovingFrameSize; });
            }
            frames_[frame] = world;
            // While the wanted frame is still to come, a late one is better than none.
            const Frame wanted = wantedFrame();
            if (wanted.number != 0 && (wanted == frame || !frames_.contains(wanted))) {
                publish(world, lens_.isMoving() || wanted != frame);
            }
        });
}

void SceneSource::publish(std::shared_ptr<const World> world, bool fleeting) {
    Theme theme = world ? fittedTo(*world, lens_.theme()) : lens_.theme();
    if (isDrawn(theme)) {
        theme.marks = document_.authored().marks;
    }
    scene_ = {std::move(world), theme, fleeting};
    Q_EMIT changed();
}

} // namespace craton
