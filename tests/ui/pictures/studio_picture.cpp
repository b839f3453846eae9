// Opens a world in the real window, waits until all is drawn, and saves a screenshot.
//
//     xvfb-run -a -s "-screen 0 1600x1000x24" studio_picture WORLD.craton OUT.png [OPTION]...

#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/publish/proof_press.h"
#include "ui/tools/nuclei/nucleus_markers.h"
#include "ui/tools/place_pin.h"
#include "ui/tools/strokes/stroke_markers.h"
#include "ui/window/banner.h"

#include <QCommandLineParser>
#include <QCursor>

#include <iostream>

using namespace craton;

namespace {

constexpr int kLongestWaitMs = 900000;

LatLon placeOf(const QString& text) {
    return {text.section(',', 0, 0).toDouble(), text.section(',', 1, 1).toDouble()};
}

void pose(Sitting& sitting, const QCommandLineParser& options) {
    Studio& studio = sitting.studio();
    sitting.lookAt(options.isSet("centre") ? placeOf(options.value("centre"))
                                           : studio.camera.viewpoint().centre,
                   options.value("zoom").toDouble());
    for (const QString& name : options.values("do")) {
        sitting.action(name).trigger();
    }
    for (const QString& name : options.values("push")) {
        sitting.push(name);
    }
    for (const QString& choice : options.values("choose")) {
        sitting.choose(choice.section('=', 0, 0), choice.section('=', 1));
    }
    for (const QString& place : options.values("click")) {
        sitting.waitUntilAtRest(kLongestWaitMs);
        sitting.clickAt(placeOf(place));
    }
    if (options.isSet("place")) {
        studio.toolbox.selectable<PlacePin>().selectPlace(pointAt(placeOf(options.value("place"))));
    }
    if (options.isSet("nucleus")) {
        studio.toolbox.selectable<NucleusMarkers>().selectNucleus(options.value("nucleus").toInt());
    }
    if (options.isSet("stroke")) {
        studio.toolbox.selectable<StrokeMarkers>().selectStroke(options.value("stroke").toInt());
    }
    studio.lens.setMoment(options.value("myr-ago").toDouble(), false);
}

void photograph(const QCommandLineParser& options) {
    const QStringList files = options.positionalArguments();
    const QStringList size = options.value("window").split('x');
    Sitting sitting(QSize(size.value(0).toInt(), size.value(1).toInt()));
    sitting.action("dark").trigger();
    QCursor::setPos(1, 1);
    sitting.studio().files.open(files[0]);
    sitting.waitUntilAtRest(kLongestWaitMs);
    pose(sitting, options);
    sitting.waitUntilAtRest(kLongestWaitMs);
    const auto* press = sitting.window().findChild<ProofPress*>();
    Sitting::waitFor([&] { return !press->isBusy(); }, kLongestWaitMs);
    if (const auto* banner = sitting.lookFor<Banner>()) {
        throw std::runtime_error(banner->text().toStdString());
    }
    if (!Sitting::screenshot(sitting.window()).save(files[1])) {
        throw std::runtime_error("cannot write " + files[1].toStdString());
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCommandLineParser options;
    options.addHelpOption();
    options.addPositionalArgument("files", "The world and the picture.", "WORLD.craton OUT.png");
    options.addOptions({{"centre", "Where to look. By default, at the most land.", "LAT,LON"},
                        {"zoom", "1 shows the whole world.", "N", "1"},
                        {"do", "An action: map, climate, boundaries, range, light...", "NAME"},
                        {"place", "Chart this place's climate.", "LAT,LON"},
                        {"nucleus", "Select this nucleus.", "ID"},
                        {"stroke", "Select this stroke.", "ID"},
                        {"push", "A button: advanced, unfold legend...", "NAME"},
                        {"choose", "An entry of the list with this name.", "NAME=ENTRY"},
                        {"click", "Click here with the tool in hand.", "LAT,LON"},
                        {"window", "Its size.", "WxH", "1600x1000"},
                        {"myr-ago", "Show the past.", "N", "0"}});
    options.process(application);
    if (options.positionalArguments().size() != 2) {
        options.showHelp(2);
    }
    applyStudioStyle();
    try {
        photograph(options);
    } catch (const std::exception& error) {
        std::cerr << "studio_picture: " << error.what() << '\n';
        return 2;
    }
    return 0;
}
