// Measures how the real window answers while it makes a world: the longest time for which the GUI
// thread took no event, how soon Cancel stops the work, how fast the globe turns, and how
// soon a stroke's draft follows.
//
//     xvfb-run -a -s "-screen 0 1600x1000x24" studio_response [SIZE]

#include "core/strokes/brush.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"

#include <QElapsedTimer>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DLogic/QFrameAction>
#include <Qt3DRender/QRenderSettings>

#include <ctime>
#include <iostream>

using namespace craton;

namespace {

constexpr int kLongestWaitMs = 1800000;

double threadCpuMs() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// Notes the gaps between the ticks of a fast timer, by the clock and in the thread's CPU time.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&timer_, &QTimer::timeout, [this] {
            longest_ms_ = std::max(longest_ms_, clock_.restart());
            const double cpu_ms = threadCpuMs();
            longest_cpu_ms_ = std::max(longest_cpu_ms_, cpu_ms - std::exchange(cpu_ms_, cpu_ms));
        });
        clock_.start();
        timer_.start(5);
    }

    void report(const char* what) const {
        std::cout << "longest stall " << what << ": " << longest_ms_ << " ms ("
                  << std::lround(longest_cpu_ms_) << " ms of the GUI thread's CPU)" << '\n';
    }

private:
    QTimer timer_;
    QElapsedTimer clock_;
    qint64 longest_ms_ = 0;
    double cpu_ms_ = threadCpuMs();
    double longest_cpu_ms_ = 0;
};

/// Cancels and resumes as the run passes each of several shares of its work.
void measureCancel(Sitting& sitting, int size) {
    Document& document = sitting.document();
    document.reset({{.seed = 2, .size = size}});
    qint64 slowest_ms = 0;
    int count = 0;
    for (const double share : {0.03, 0.1, 0.2, 0.3, 0.4, 0.55, 0.93}) {
        Sitting::waitFor(
            [&] {
                const Runner::Status status = document.progress();
                return document.state() != Document::State::Working ||
                       (status.phase == Runner::Phase::Final && status.share >= share);
            },
            kLongestWaitMs);
        if (document.state() != Document::State::Working) {
            break;
        }
        QElapsedTimer clock;
        clock.start();
        sitting.push("cancel");
        Sitting::waitFor([&] { return document.progress().phase == Runner::Phase::Idle; });
        slowest_ms = std::max(slowest_ms, clock.elapsed());
        ++count;
        document.resume();
    }
    document.cancel();
    std::cout << "slowest of " << count << " cancels: " << slowest_ms << " ms" << '\n';
}

/// From the end of a stroke until its draft is drawn, while the last one's detail is being added.
void measureStrokes(Sitting& sitting, int size) {
    const auto wait_for_draft = [&] {
        Sitting::waitFor([&] {
            return sitting.document().world() && sitting.world().recipe == sitting.recipe() &&
                   !sitting.window().pane().lags();
        });
    };
    sitting.document().reset({{.seed = 2, .size = size}});
    wait_for_draft();
    const LatLon land = facingTheLand(sitting.world().ground(), {}).centre;
    sitting.lookAt(land);
    std::vector<qint64> times_ms;
    for (const Brush& brush : brushTable()) {
        sitting.pick(QString::fromStdString(std::string(brush.name)));
        const double lon_deg = land.lon_deg - 20 + 4.0 * static_cast<double>(times_ms.size());
        const LatLon end{land.lat_deg + 8, lon_deg};
        sitting.pressAlong({{land.lat_deg - 8, lon_deg}, end});
        QElapsedTimer clock;
        clock.start();
        sitting.release(sitting.positionOf(pointAt(end)));
        wait_for_draft();
        times_ms.push_back(clock.elapsed());
    }
    sitting.document().cancel();
    std::ranges::sort(times_ms);
    std::cout << "from a stroke to its draft: median " << times_ms[times_ms.size() / 2]
              << " ms, worst " << times_ms.back() << " ms\n";
}

/// Turns the globe a little before every frame, for a few seconds.
void measureTurning(Sitting& sitting) {
    auto* globe = qobject_cast<Qt3DExtras::Qt3DWindow*>(sitting.window().pane().view().surface());
    if (!globe) {
        return;
    }
    Qt3DLogic::QFrameAction each_frame;
    globe->renderSettings()->entities().front()->addComponent(&each_frame);
    int frames = 0;
    QObject::connect(&each_frame, &Qt3DLogic::QFrameAction::triggered,
                     [&] { sitting.lookAt({15, 1.0 * ++frames}); });
    QElapsedTimer clock;
    clock.start();
    const std::clock_t cpu_start = std::clock();
    Sitting::waitFor([&] { return frames >= 100; });
    std::cout << "turning the globe: " << frames * 1000 / clock.elapsed() << " frames a second ("
              << (std::clock() - cpu_start) * 1000 / CLOCKS_PER_SEC / frames
              << " ms of CPU a frame)\n";
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const int size = QApplication::arguments().value(1, QString::number(kDefaultSize)).toInt();
    applyStudioStyle();
    try {
        Sitting sitting(QSize(1600, 1000));
        sitting.document().reset({smallRecipe()});
        sitting.waitUntilAtRest();
        measureTurning(sitting);
        {
            const StallMeter meter;
            sitting.document().reset({{.size = size}});
            sitting.waitUntilAtRest(kLongestWaitMs);
            meter.report("while the world is made and drawn");
        }
        measureCancel(sitting, size);
        measureStrokes(sitting, size);
    } catch (const std::exception& error) {
        std::cerr << "studio_response: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
