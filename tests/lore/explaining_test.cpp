#include "core/io/world_file.h"
#include "core/pipeline/pipeline.h"
#include "core/story/lore/geology.h"
#include "core/story/lore/likeness.h"
#include "core/story/lore/setting.h"
#include "tests/lore/flattening.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace craton;
using namespace craton::lore;

namespace {

using WorldPtr = std::shared_ptr<const World>;

WorldPtr grown(const Recipe& recipe) {
    return std::make_shared<const World>(Pipeline().run(recipe));
}

/// Imported ground with `height_m(lat_deg, lon_deg)`.
WorldPtr imported(int size, const std::function<double(double, double)>& height_m) {
    Patch patch;
    patch.fields[kGroundHeights] = tabulate<float>(Grid(size), [&](Cell, const Vec3& centre) {
        const LatLon at = latLonOf(centre);
        return height_m(at.lat_deg, at.lon_deg);
    });
    Recipe recipe{.size = size};
    recipe.patches[kGroundPatch] = std::make_shared<const Patch>(std::move(patch));
    return grown(recipe);
}

Vec3 at(double lat_deg, double lon_deg) {
    return pointAt(LatLon{lat_deg, lon_deg});
}

Cause causeOfKind(const std::vector<Cause>& causes, std::string_view kind) {
    QStringList others;
    for (const Cause& cause : causes) {
        if (cause.kind == kind) {
            return cause;
        }
        others << cause.kind;
    }
    throw std::runtime_error("no " + std::string(kind) + " among " +
                             others.join(' ').toStdString());
}

QString remarkOn(const Likeness& likeness, std::string_view topic) {
    const auto remark = std::ranges::find(likeness.remarks, topic, &Remark::topic);
    return remark == likeness.remarks.end() ? QString() : remark->text;
}

/// The exit status, and what was printed on both streams.
std::pair<int, QString> runCraton(const QStringList& words) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(qEnvironmentVariable("CRATON"), words);
    if (!process.waitForFinished(300'000)) {
        throw std::runtime_error("cannot run the program that CRATON names");
    }
    return {process.exitCode(), QString::fromUtf8(process.readAll())};
}

} // namespace

class ExplainingTest : public QObject {
    Q_OBJECT

    WorldPtr world_;
    /// A flat continent in the westerlies, with a wall of mountains along 10°W, and a cone at sea.
    WorldPtr walled_;

private slots:
    void initTestCase() {
        world_ = grown({.seed = 31, .size = kDraftSize});
        walled_ = imported(1024, [](double lat_deg, double lon_deg) {
            const bool is_land = lat_deg > 25 && lat_deg < 60 && lon_deg > -16 && lon_deg < 40;
            const double cone_m = 5000 * (1 - std::hypot(lat_deg, lon_deg - 100) / 1.2) - 1000;
            return is_land ? 200 + 3500 * bump((lon_deg + 10) / 3) : std::max(cone_m, -3000.0);
        });
    }

    void flatteningABlamedRangeMakesItsDesertWetter() {
        const std::vector<BlamedDesert> deserts = blamedDeserts(world_, 10);
        QCOMPARE(deserts.size(), 10U);
        const auto wetter = std::ranges::count_if(deserts, [&](const BlamedDesert& desert) {
            return rainMmFlattened(*world_, desert) > rainMmAt(*world_, desert.at);
        });
        QVERIFY2(wetter >= 9, qPrintable(QString::number(wetter)));
    }

    void theRangeUpwindIsBlamedByItsName() {
        const std::vector<Place> places{{"Grey %2 Teeth", "range", {45, -10}, 1}};
        const Cause shadow = causeOfKind(causesAt(walled_, places, at(45, -5)), "rain_shadow");
        QVERIFY2(shadow.text.contains("rain shadow of the Grey %2 Teeth"), qPrintable(shadow.text));
        QVERIFY(shadow.text.contains("west"));
        QVERIFY(std::abs(latLonOf(shadow.highlight.spots.front()).lon_deg + 10) < 1);
        QVERIFY(!shadow.highlight.lines.empty());
        for (const Cause& windward : causesAt(walled_, places, at(45, -13))) {
            QVERIFY(std::string_view(windward.kind) != "rain_shadow");
        }
    }

    void everyPointHasLitCausesAndEveryDateIsInTheHistory() {
        int dated = 0;
        for (int draw = 0; draw < 400; ++draw) {
            const Vec3 point = draw < 2 ? at(draw == 0 ? 90 : -90, 0) : Key(1)(draw).point();
            const std::vector<Cause> causes = causesAt(world_, {}, point);
            QVERIFY(causes.size() >= 2);
            for (const Cause& cause : causes) {
                const Highlight& lit = cause.highlight;
                QVERIFY2(!lit.lines.empty() || !lit.arrows.empty() || !lit.spots.empty(),
                         cause.kind);
                QVERIFY2(cause.text.endsWith('.') && !cause.text.contains('%') &&
                             !cause.text.contains("nan") && !cause.title.isEmpty(),
                         qPrintable(cause.text));
                QCOMPARE(cause.text.contains(" ago"), cause.event.has_value());
                QVERIFY2(!cause.event || isInHistory(*world_, cause), qPrintable(cause.text));
                dated += cause.event ? 1 : 0;
            }
        }
        QVERIFY(dated > 30);
    }

    void theHighestRangeIsLaidToTwoPlatesThatAreClosing() {
        const auto thickening_km = world_->history->active_thickening_km.values();
        const Vec3 point = world_->history->plate.grid().centre(
            static_cast<Cell>(std::ranges::max_element(thickening_km) - thickening_km.begin()));
        const std::vector<Cause> causes = causesAt(world_, {}, point);
        const auto cause =
            std::ranges::find_if(causes, [](const Cause& c) { return c.plates.size() == 2; });
        QVERIFY(cause != causes.end());
        const Polyline& line = cause->highlight.lines.front();
        const LineSpot spot = spotOn(line, point);
        const std::vector<Plate>& plates = world_->plates->plates;
        const Vec3 slip = plates[cause->plates[1]].velocityAt(spot.at) -
                          plates[cause->plates[0]].velocityAt(spot.at);
        QVERIFY(slip.dot(leftOf(line, spot.index)) > 0);
        QVERIFY(spot.away_rad * world_->radiusKm() < 1200);
        QVERIFY(cause->event);
    }

    void aRiverIsToldFromItsSourceToItsEndByItsNames() {
        const std::vector<River>& rivers = world_->rivers();
        const RiverIndex index(*world_);
        const auto branch = std::ranges::find(rivers, RiverEnd::River, &River::ends);
        const River& trunk = rivers.at(index.joinedBy(static_cast<int>(branch - rivers.begin())));
        QVERIFY(std::ranges::find(trunk.points, branch->points.back()) != trunk.points.end());
        const Vec3 point = branch->points[branch->points.size() / 2];
        const std::vector<Place> places{
            {"Arn", "river", latLonOf(point), 1},
            {"The Ouse", "river", latLonOf(trunk.points[trunk.points.size() / 2]), 2}};
        const Cause river = causeOfKind(causesAt(world_, places, point), "river");
        QVERIFY2(river.text.startsWith("The Arn rises") && river.text.contains("joins the Ouse"),
                 qPrintable(river.text));
        QVERIFY(river.highlight.arrows.front() == branch->points);
        QVERIFY(settingOf(world_, places, places[0]).contains("to the Ouse"));
        QVERIFY(
            settingOf(world_, places, {"Vael", "town", latLonOf(point), 3}).contains("the Arn"));
    }

    void aPaintedRangeIsTheAuthorsAndHasItsDate() {
        Recipe recipe{.seed = 3, .size = 256};
        recipe.nuclei = {{.id = 0, .at = {40, 0}, .radius_km = 3500}};
        recipe.strokes = {{.id = 0, .tool = "range", .points = {{34, -5}, {48, -5}}},
                          {.id = 1, .tool = "drier", .radius_km = 300, .points = {{40, 10}}}};
        const WorldPtr painted = grown(recipe);
        const Cause range = causeOfKind(causesAt(painted, {}, at(44, -5)), "painted_range");
        QVERIFY(range.event.value().kind == EventKind::Range);
        QVERIFY(isInHistory(*painted, range));
        const std::vector<Cause> lee = causesAt(painted, {}, at(44, 0));
        causeOfKind(lee, "rain_shadow");
        QVERIFY(causeOfKind(lee, "painted_range").event.value().at == range.event.value().at);
        QVERIFY(causeOfKind(causesAt(painted, {}, at(40, 10)), "painted_drier").agent ==
                Agent::Author);
    }

    void importedGroundSaysThatItHasNoHistory() {
        for (const Vec3& point : {at(45, -10), at(0, 0)}) {
            QVERIFY(
                causeOfKind(causesAt(walled_, {}, point), "imported").text.contains("no history"));
        }
        QVERIFY(remarkOn(likenessOf(walled_, {}, at(45, -10), {}), "stone").contains("no geology"));
    }

    void daylightFollowsLatitudeTiltAndTheLengthOfTheDay() {
        // London has 16 h 38 min at the June solstice, and 7 h 50 min in December.
        constexpr double kJune = 172 / 365.0;
        QVERIFY(std::abs(daylightHours({}, 51.5, kJune) - 16.63) < 0.1);
        QVERIFY(std::abs(daylightHours({}, 51.5, kJune + 0.5) - 7.83) < 0.1);
        QCOMPARE(daylightHours({}, 80, kJune), 24.0);
        QCOMPARE(daylightHours({}, -90, kJune), 0.0);
        QVERIFY(std::abs(daylightHours({.tilt_deg = 0, .day_hours = 40}, 51.5, kJune) - 20.3) <
                0.1);
        QCOMPARE(remarkOn(likenessOf(world_, {}, at(85, 0), 11), "daylight"),
                 "The sun does not rise.");
    }

    void theMonthAndThePlaceChangeWhatItIsLike() {
        const Vec3 crest = at(50, -10);
        QVERIFY(remarkOn(likenessOf(walled_, {}, crest, 0), "weather").contains("Snow lies"));
        QVERIFY(remarkOn(likenessOf(walled_, {}, crest, {}), "crops").contains("too cold"));
        QVERIFY(remarkOn(likenessOf(walled_, {}, crest, 6), "hazards")
                    .contains("thin air", Qt::CaseInsensitive));
        const Vec3 coast = at(40, -15);
        QVERIFY(!remarkOn(likenessOf(walled_, {}, coast, 6), "weather").contains("Snow lies"));
        QVERIFY(!remarkOn(likenessOf(walled_, {}, coast, {}), "crops").contains("too "));
        QVERIFY(remarkOn(likenessOf(walled_, {}, at(0, 0), 6), "crops").isEmpty());
    }

    void aPeakSinksUnderTheHorizonWhereTheSailorsRuleSays() {
        // With the usual refraction, the horizon is 3.83 km off for each root of a metre of height.
        const Vec3 summit = summitNear(*walled_, at(0.1, 100.1), 60);
        const double reach_km = 3.83 * (std::sqrt(surfaceLevelM(*walled_, summit)) + std::sqrt(10));
        const auto from = [&](double km) {
            return sightLine(*walled_, travel(summit, eastAt(summit), km / kEarthRadiusKm), summit);
        };
        QVERIFY(from(0.97 * reach_km).clear);
        const SightLine hidden = from(1.03 * reach_km);
        QVERIFY(!hidden.clear && hidden.below_horizon && hidden.clearance_m < 0);
    }

    void aRangeBlocksTheViewAndSaysWhereAndByHowMuch() {
        const SightLine blocked = sightLine(*walled_, at(45, -11.5), at(45, -8.5));
        QVERIFY(!blocked.clear && blocked.obstacle_over_m > 500);
        QVERIFY(std::abs(latLonOf(blocked.obstacle).lon_deg + 10.6) < 0.7);
        const auto raised = [&](double by_m) {
            return sightLine(*walled_, at(45, -11.5), at(45, -8.5), {.target_m = by_m}).clear;
        };
        QVERIFY(raised(1 - blocked.clearance_m) && !raised(-1 - blocked.clearance_m));

        const std::vector<Place> peaks{{"Old Smoke", "peak", {0, 100}, 1}};
        QVERIFY(remarkOn(likenessOf(walled_, peaks, at(0, 101.5), {}), "peaks")
                    .contains("can see Old Smoke"));
        QVERIFY(remarkOn(likenessOf(walled_, peaks, at(0, 103.5), {}), "peaks")
                    .contains("below the horizon"));
    }

    void theCommandPrintsTheSameInTheTurnedWorldsCoordinates() {
        Recipe recipe{.seed = 3, .size = 128};
        recipe.parameters.set("planet.turn_north_deg", 40.0);
        const QTemporaryDir folder;
        const QString path = folder.filePath("turned.craton");
        saveWorld({.authored = {recipe}, .world = grown(recipe)}, path);
        const WorldPtr world = openWorld(path).world;
        const Vec3 point = Turn(recipe.parameters).groundAt({-20, 30});
        const std::vector<Cause> causes = causesAt(world, {}, point);

        const auto [status, text] = runCraton({"explain", path, "--at", "-20,30", "--month", "7"});
        QCOMPARE(status, 0);
        QVERIFY(text.simplified().contains(causes.front().text) && text.contains("in July"));
        const QJsonDocument json = QJsonDocument::fromJson(
            runCraton({"explain", path, "--at", "-20,30", "--json"}).second.toUtf8());
        QCOMPARE(json["lat"].toDouble(), -20.0);
        QCOMPARE(json["causes"].toArray().size(), std::ssize(causes));
        QCOMPARE(json["causes"][0]["text"].toString(), causes.front().text);
        QVERIFY(json["daylight_hours"][0].toDouble() > 12.5);

        for (const QStringList& bad : {QStringList{}, QStringList{"--at", "95,0"},
                                       QStringList{"--at", "0,0", "--month", "13"}}) {
            const auto [refusal, cause] = runCraton(QStringList{"explain", path} + bad);
            QCOMPARE(refusal, 2);
            QVERIFY2(cause.contains(bad.size() == 4 ? "--month" : "--at"), qPrintable(cause));
        }
    }
};

QTEST_GUILESS_MAIN(ExplainingTest)
#include "explaining_test.moc"
