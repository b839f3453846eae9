// Measures the time from the end of a nucleus drag until the new coasts are on the screen. Each
// drag moves the mouse at 60 Hz and lets go on its last move, while the final of the drag before is
// still being made. The clock stops when the X server's pixels have the new ground's colours.
//
//     xvfb-run -a -s "-screen 0 1600x1000x24" coast_response [map|globe] [DRAGS] [PICTURE.png]

#include "core/plates/nuclei.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/views/arrival.h"

#include <QElapsedTimer>
#include <QScreen>

#include <iostream>

using namespace craton;

namespace {

constexpr int kMoveMs = 16;

void runEvents(int duration_ms) {
    QEventLoop loop;
    QTimer::singleShot(duration_ms, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

int gapBetween(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
           std::abs(qBlue(a) - qBlue(b));
}

/// A few pixels that `after` covers, and with another colour than `before` gave them.
std::vector<QPoint> tellingPixels(const QImage& before, const QImage& after) {
    constexpr int kApartPx = 9;
    constexpr std::size_t kWanted = 3;
    std::vector<QPoint> found;
    for (int y = 0; y < after.height(); y += kApartPx) {
        for (int x = 0; x < after.width(); x += kApartPx) {
            const QRgb colour = after.pixel(x, y);
            if (qAlpha(colour) == 255 &&
                (before.size() != after.size() || gapBetween(colour, before.pixel(x, y)) > 60)) {
                found.emplace_back(x, y);
            }
        }
    }
    std::vector<QPoint> spread;
    for (std::size_t k = 0; k < kWanted && !found.empty(); ++k) {
        spread.push_back(found[(2 * k + 1) * found.size() / (2 * kWanted)]);
    }
    return spread;
}

/// Whether most of the pixels are on the screen. A marker may hide one.
bool isOnScreen(const QWidget& view, const QImage& image, const std::vector<QPoint>& pixels) {
    return 2 * std::ranges::count_if(
                   pixels,
                   [&](QPoint pixel) {
                       const QPoint at = view.mapToGlobal(pixel);
                       const QImage seen =
                           view.screen()->grabWindow(0, at.x(), at.y(), 1, 1).toImage();
                       return gapBetween(seen.pixel(0, 0), image.pixel(pixel)) <= 3;
                   }) >
           std::ssize(pixels);
}

/// Milliseconds after the release.
struct Timing {
    qint64 relief = 0;
    qint64 painted = 0;
    qint64 on_screen = 0;
};

Timing dragOnce(Sitting& sitting, QPointF from, QPointF to, int moves) {
    const Document& document = sitting.document();
    const auto& arrival = *sitting.window().findChild<Arrival*>();
    sitting.press(from);
    for (int move = 1; move < moves; ++move) {
        sitting.moveTo(from + (to - from) * move / moves);
        runEvents(kMoveMs);
    }

    QElapsedTimer clock;
    Timing timing;
    QImage before = arrival.image();
    QImage after;
    QObject watcher;
    QObject::connect(&document, &Document::stageArrived, &watcher,
                     [&](Stage stage, const auto& world) {
                         if (stage == Stage::Relief && world->recipe == document.recipe()) {
                             timing.relief = clock.elapsed();
                         }
                     });
    QObject::connect(&arrival, &Arrival::changed, &watcher, [&] {
        if (!arrival.world() || arrival.world()->recipe != document.recipe()) {
            before = after.isNull() ? arrival.image() : before;
        } else if (after.isNull()) {
            after = arrival.image();
            timing.painted = clock.elapsed();
        }
    });
    clock.start();
    sitting.moveTo(to);
    sitting.release(to);

    std::vector<QPoint> pixels;
    while (pixels.empty() || !isOnScreen(sitting.window().pane().view(), after, pixels)) {
        if (clock.elapsed() > 10000) {
            throw std::runtime_error("the new coasts never showed");
        }
        runEvents(2);
        pixels = pixels.empty() ? tellingPixels(before, after) : pixels;
    }
    timing.on_screen = clock.elapsed();
    return timing;
}

void report(const char* what, std::vector<Timing> timings, qint64 Timing::* member) {
    std::ranges::sort(timings, {}, member);
    std::cout << what << ": median " << timings[timings.size() / 2].*member << " ms, worst "
              << timings.back().*member << " ms\n";
}

void measure(const QString& view, int drags, const QString& picture) {
    Sitting sitting(QSize(1600, 1000));
    sitting.action(view).trigger();
    const auto wait_for_draft = [&] {
        Sitting::waitFor([&] {
            return sitting.document().world() && sitting.world().recipe == sitting.recipe() &&
                   !sitting.window().pane().lags();
        });
    };
    sitting.document().reset({{.seed = 2}});
    wait_for_draft();
    const Nucleus nucleus = effectiveNuclei(sitting.recipe()).front();
    sitting.lookAt(nucleus.at);
    runEvents(1000);

    const QPointF home = sitting.positionOf(pointAt(nucleus.at));
    QPointF from = home;
    std::vector<Timing> timings;
    for (int drag = 0; drag < drags; ++drag) {
        // Drags of different lengths end at different moments of the draft that is under way.
        const QPointF to = home + QPointF(std::cos(2.4 * drag), std::sin(2.4 * drag)) * 70;
        timings.push_back(dragOnce(sitting, from, to, 14 + drag % 11));
        if (!picture.isEmpty() && drag + 1 == drags) {
            sitting.window().screen()->grabWindow(0).save(picture);
        }
        from = to;
        wait_for_draft();
        runEvents(300);
    }
    sitting.document().cancel();
    std::cout << drags << " drags on the " << view.toStdString() << ", from the release\n";
    report("to the relief", timings, &Timing::relief);
    report("to its painting", timings, &Timing::painted);
    report("to the pixels", timings, &Timing::on_screen);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    applyStudioStyle();
    try {
        measure(arguments.value(1, "map"), std::max(1, arguments.value(2, "15").toInt()),
                arguments.value(3));
    } catch (const std::exception& error) {
        std::cerr << "coast_response: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
