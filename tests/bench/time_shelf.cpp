// Times a world with a published book and with many drafts, and a gazetteer of as many places as a
// world can have.

#include "core/io/gazetteer/place_list.h"
#include "core/io/shelf/draft_packing.h"
#include "core/io/shelf/printing.h"
#include "core/sphere/random.h"
#include "core/story/shelf/changes.h"
#include "core/story/shelf/place_index.h"
#include "tests/bench/stopwatch.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <cstdio>

using namespace craton;

namespace {

void report(const char* work, int runs, const std::function<void()>& run) {
    std::printf("%-44s %8.3f s\n", work, medianSeconds(runs, run));
}

/// Its two largest results differ from every other draft's, as after a stroke.
World variantOf(const World& world, int number) {
    Erosion erosion = *world.erosion;
    Surface surface = *world.surface;
    erosion.height_m[number] += 1;
    surface.water.drainage_km2[number] += 64;
    World variant = world;
    variant.erosion = std::make_shared<const Erosion>(std::move(erosion));
    variant.surface = std::make_shared<const Surface>(std::move(surface));
    return variant;
}

void timeDrafts(SavedWorld saved, int count) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("world.craton");
    int number = 0;
    report("Keep a draft, with a copy of the ground", count, [&] {
        const World variant = variantOf(*saved.world, ++number);
        saved.authored.drafts.push_back(
            packDraft(QString::number(number), saved.authored, &variant));
    });
    saveWorld(saved, path);
    std::printf("With %d drafts the file has %.0f MB\n", count,
                static_cast<double>(QFileInfo(path).size()) / 1e6);
    report("Open", 3, [&] { saved = openWorld(path); });
    report("Save", 3, [&] { saveWorld(saved, path); });
    SavedWorld draft;
    report("Open a draft", 3,
           [&] { draft = unpackDraft(*saved.authored.drafts.front(), saved.authored); });
    report("List the changes", 1,
           [&] { changesBetween({draft.authored, draft.world}, {saved.authored, saved.world}); });
}

/// A spread in ink, over the first close-up if there is one.
void timeBook(const SavedWorld& saved) {
    const std::vector<CloseUp>& closeups = saved.authored.recipe.closeups;
    const MapPage page{.format = {.spread = true},
                       .framing = {{}, closeups.empty() ? LatLon() : closeups.front().at, 800}};
    WorldVersion published;
    report("Mark a book of one spread as published", 1, [&] {
        published = publishBook({saved.authored, saved.world}, "Book", {&page, 1}).version;
    });
    const QTemporaryDir folder;
    const QString path = folder.filePath("world.craton");
    report("Save with it", 3, [&] { saveWorld({published.authored, published.world}, path); });
    report("Open with it", 3, [&] { openWorld(path); });
    std::printf("With the book the file has %.0f MB\n",
                static_cast<double>(QFileInfo(path).size()) / 1e6);
}

void timePlaces() {
    QByteArray list = "name;kind;lat;lon;note\n";
    for (std::size_t k = 0; k < kMostPlaces; ++k) {
        const Key key(k);
        const LatLon at = latLonOf(key.point());
        list += QString("Ö%1;town;%2;%3;A note of a few words\n")
                    .arg(QString::number(key.bits() >> 20, 36), degreesText(at.lat_deg),
                         degreesText(at.lon_deg))
                    .toUtf8();
    }
    std::vector<Place> places;
    report("Import 100,000 places", 1,
           [&] { places = mergePlaces({}, placesInList(list), {}).places; });
    std::optional<PlaceIndex> index;
    report("Index them", 1, [&] { index.emplace(places); });
    report("Search them", 5, [&] { index.value().find("oab"); });
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 3) {
        std::fputs("Usage: time_shelf WORLD.craton DRAFTS\n", stderr);
        return 2;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(count, arguments);
    SavedWorld saved = openWorld(QString::fromLocal8Bit(arguments[1]));
    const int drafts = std::stoi(arguments[2]);
    if (!saved.world || drafts < 1) {
        throw std::runtime_error("it needs a finished world, and at least one draft");
    }
    Job().run([&] {
        timeBook(saved);
        timeDrafts(std::move(saved), drafts);
        timePlaces();
    });
} catch (const std::exception& error) {
    std::fprintf(stderr, "time_shelf: %s\n", error.what());
    return 2;
}
