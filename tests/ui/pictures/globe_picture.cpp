// Takes pictures of a world on the globe, from anywhere between orbit and eye height.
//
//     xvfb-run -a -s "-screen 0 1600x1000x24" globe_picture WORLD.craton SHOT...
//
// A shot is one argument: a file's name, then settings, such as
//
//     "range.png at=41.5,-22 km=5 tilt=70 heading=120 hour=8 month=1 size=960x540"
//
// `km` is the distance from the eye to the place, and 0 stands on it. `look=map` or `look=land`
// fixes the look, `layer=NAME` drapes a layer, `dive` shows the sea floor, `patches` outlines them,
// and `split` and `strength` are the detail's. A shot keeps the last one's place and numbers.

#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/views/globe_view.h"

#include <QElapsedTimer>

#include <iostream>

using namespace craton;

namespace {

constexpr int kLongestWaitMs = 900000;

struct Shot {
    Viewpoint viewpoint;
    Scenery scenery;
    Theme theme;
    double range_km = 20000;
    QSize size{1280, 720};
};

void apply(const QString& setting, Shot& shot) {
    const QString key = setting.section('=', 0, 0);
    const QString value = setting.section('=', 1);
    const std::map<QString, double*> numbers{{"km", &shot.range_km},
                                             {"tilt", &shot.viewpoint.tilt_deg},
                                             {"heading", &shot.viewpoint.heading_deg},
                                             {"hour", &shot.scenery.hour},
                                             {"split", &shot.scenery.detail.split_px},
                                             {"strength", &shot.scenery.detail.strength}};
    if (numbers.contains(key)) {
        *numbers.at(key) = value.toDouble();
    } else if (key == "at") {
        shot.viewpoint.centre = {value.section(',', 0, 0).toDouble(),
                                 value.section(',', 1).toDouble()};
    } else if (key == "size") {
        shot.size = {value.section('x', 0, 0).toInt(), value.section('x', 1).toInt()};
    } else if (key == "month") {
        shot.theme.month = value.toInt() - 1;
    } else if (key == "layer") {
        shot.theme.layer = &layerNamed(value.toStdString());
    } else if (key == "look") {
        shot.scenery.look = value == "map" ? Scenery::Look::Map : Scenery::Look::Land;
    } else if (key == "dive") {
        shot.viewpoint.dives = true;
    } else if (key == "patches") {
        shot.scenery.shows_patches = true;
    } else {
        throw std::runtime_error("no setting " + key.toStdString());
    }
}

void photograph(const QString& world, const QStringList& shots) {
    Studio studio;
    WorldPane pane(studio.source, studio.camera, nullptr, ViewKind::Globe);
    QString failure;
    const auto fail = [&](const QString& cause) { failure = cause; };
    QObject::connect(&studio.files, &WorldFiles::failed, fail);
    QObject::connect(&pane, &WorldPane::failed, fail);
    const auto wait_for = [&](const std::function<bool()>& condition) {
        Sitting::waitFor([&] { return !failure.isEmpty() || condition(); }, kLongestWaitMs);
        if (!failure.isEmpty()) {
            throw std::runtime_error(failure.toStdString());
        }
    };
    studio.files.open(world);
    wait_for([&] { return studio.document.world() != nullptr; });

    Shot shot{facingTheLand(studio.document.world()->ground(),
                            Turn(studio.document.recipe().parameters))};
    studio.camera.setTurn(Turn(studio.document.recipe().parameters));
    for (const QString& text : shots) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        shot.viewpoint.dives = false;
        shot.theme.layer = nullptr;
        shot.scenery = {.hour = shot.scenery.hour, .detail = shot.scenery.detail};
        for (const QString& setting : words.mid(1)) {
            apply(setting, shot);
        }
        shot.viewpoint.stands = shot.range_km == 0;
        shot.viewpoint.zoom =
            kFarthestRange * studio.document.world()->radiusKm() / std::max(shot.range_km, 1e-3);
        studio.camera.moveTo(shot.viewpoint);
        studio.camera.setScenery(shot.scenery);
        studio.lens.setTheme(shot.theme);
        pane.setGeometry({QPoint(), shot.size});
        pane.show();

        const std::clock_t start = std::clock();
        wait_for([&] { return pane.windowHandle()->isExposed() && pane.isSharp(); });
        auto& globe = dynamic_cast<GlobeView&>(pane.view());
        QImage picture;
        globe.captureAtRest(&pane, [&](const QImage& frame) { picture = frame; });
        wait_for([&] { return !picture.isNull(); });
        if (!picture.convertToFormat(QImage::Format_RGB32).save(words.value(0), nullptr, 90)) {
            throw std::runtime_error("cannot write " + words.value(0).toStdString());
        }
        std::cout << words[0].toStdString() << ": " << globe.patches().triangles() << " triangles, "
                  << (std::clock() - start) * 1000 / CLOCKS_PER_SEC << " ms of CPU\n";
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3) {
        std::cerr << "usage: globe_picture WORLD.craton \"OUT.png at=LAT,LON km=N tilt=DEG "
                     "heading=DEG hour=H month=M size=WxH\"...\n";
        return 2;
    }
    applyStudioStyle();
    try {
        photograph(arguments[1], arguments.mid(2));
    } catch (const std::exception& error) {
        std::cerr << "globe_picture: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
