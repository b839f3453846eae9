#include "ui/document/drift_watch.h"

#include "core/pipeline/drift_run.h"

namespace craton {
namespace {

/// An ocean opens in about three seconds. A slow machine drops frames to keep the pace.
constexpr double kMyrInSecond = 50;
constexpr int kShortestFrameMs = 80;
constexpr int kLongestFrameMs = 400;

} // namespace

/// Only the worker's thread touches it.
struct DriftWatch::Run {
    Recipe recipe;
    /// At the moment on the screen, or one frame past it.
    std::optional<DriftRun> drift;

    DriftRun& nextFrame(double stride_myr) {
        if (!drift) {
            return drift.emplace(recipe);
        }
        for (const double end_myr = drift->myr() + stride_myr; drift->myr() < end_myr;) {
            drift->step();
        }
        return *drift;
    }
};

DriftWatch::DriftWatch(Document& document, SceneSource& source)
    : document_(document), source_(source) {
    pace_.setInterval(kShortestFrameMs);
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &DriftWatch::advance);
    connect(&worker_, &Worker::idle, this, &DriftWatch::advance);
    connect(&worker_, &Worker::failed, this, [this](const QString& cause) {
        stop();
        Q_EMIT failed(tr("The drift has stopped: %1").arg(cause));
    });
    connect(&document, &Document::recipeChanged, this, [this] {
        if (isActive()) {
            stop();
        }
    });
    // An adopted moment stays on the screen until its world has been made.
    connect(&document, &Document::stateChanged, this, [this] {
        const auto& world = document_.world();
        const bool has_caught_up = world && world->recipe == document_.recipe();
        if (moment_ && !isActive() &&
            (has_caught_up || document_.state() != Document::State::Working)) {
            stop();
        }
    });
}

void DriftWatch::start() {
    end();
    run_ = std::make_shared<Run>(Run{document_.recipe()});
    since_frame_.start();
    Q_EMIT changed();
    advance();
}

void DriftWatch::advance() {
    if (!isActive() || paused_ || worker_.isBusy() || pace_.isActive()) {
        return;
    }
    pace_.start();
    const auto frame_ms = std::min<qint64>(since_frame_.restart(), kLongestFrameMs);
    worker_.run(
        [run = run_, stride_myr = kMyrInSecond * static_cast<double>(frame_ms) / 1000] {
            const DriftRun& drift = run->nextFrame(stride_myr);
            return std::pair(drift.myr(), drift.preview());
        },
        [this, run = run_](const auto& frame) {
            if (run == run_) {
                std::tie(myr_, moment_) = frame;
                source_.substitute(moment_, !paused_);
                Q_EMIT changed();
            }
        });
}

void DriftWatch::setPaused(bool paused) {
    if (isActive() && !adopting_) {
        paused_ = paused;
        source_.substitute(moment_, !paused);
        Q_EMIT changed();
        advance();
    }
}

void DriftWatch::adopt() {
    if (!myr_ || adopting_) {
        return;
    }
    setPaused(true);
    adopting_ = true;
    Q_EMIT changed();
    worker_.run([run = run_] { return run->drift.value().adopted(); },
                [this, run = run_](const Recipe& recipe) {
                    if (run == run_) {
                        end();
                        document_.edit(tr("Make this today"), recipe);
                        Q_EMIT changed();
                    }
                });
}

void DriftWatch::stop() {
    end();
    moment_.reset();
    source_.substitute(nullptr, false);
    Q_EMIT changed();
}

void DriftWatch::end() {
    worker_.cancel();
    run_.reset();
    myr_.reset();
    paused_ = false;
    adopting_ = false;
}

} // namespace craton
