#include "core/model/turn.h"
#include "core/story/drafts.h"
#include "core/story/facts/remedy.h"
#include "core/story/facts/upkeep.h"
#include "core/story/travel/route.h"
#include "tests/facts/stories.h"
#include "tests/names/made_land.h"

using namespace craton;

namespace {

constexpr double kDegreeKm = kEarthRadiusKm * kPi / 180;

const char* const kMadePlaces =
    R"({"name": "Middle", "lat": 0, "lon": 0}, {"name": "Quay", "kind": "port", "lat": 29.9, "lon": 0},)"
    R"({"name": "Isle", "lat": 0, "lon": 40}, {"name": "Dunes", "lat": 0, "lon": -22},)"
    R"({"name": "Spring", "lat": 0, "lon": 12.5}, {"name": "High", "lat": 6, "lon": 10.5},)"
    R"({"name": "Low", "lat": -6, "lon": 9.5}, {"name": "Near", "lat": 0, "lon": 0.1},)"
    R"({"name": "Horn", "kind": "peak", "lat": 0, "lon": -12}, {"name": "Foot", "lat": 0, "lon": -10.7},)"
    R"({"name": "Back", "lat": 0, "lon": -13.3}, {"name": "Wend", "kind": "river", "lat": 3, "lon": 10.35})";

/// `madeLand`, with its brook joined to its river.
std::shared_ptr<const World> madeWorld(const Turn& turn = {}) {
    World world = *madeLand();
    Surface surface = *world.surface;
    surface.cover.koppen = Field<Koppen>(world.ground().grid(), Koppen::Cfb);
    surface.water.rivers[1].ends = RiverEnd::River;
    world.surface = std::make_shared<const Surface>(std::move(surface));
    turn.storeIn(world.recipe.parameters);
    return std::make_shared<const World>(std::move(world));
}

Audit onMadeLand(const std::string& facts) {
    static const auto world = madeWorld();
    return auditOf(world, storyOf(kMadePlaces, facts));
}

const char* const kRange =
    R"({"tool": "range", "radius_km": 150, "strength": 1.2, "points": [[28, 0], [58, 0]]})";
const char* const kTowns =
    R"({"name": "Harrow", "lat": 45, "lon": -6}, {"name": "Vael", "lat": 45, "lon": 6})";

Audit onContinent(const std::string& facts, const std::string& strokes = {}) {
    const Authored story = storyOf(kTowns, facts, continentWith(strokes));
    return auditOf(grown(story.recipe), story);
}

} // namespace

class FactsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMissIsWhatTheGeometrySays_data() {
        QTest::addColumn<QByteArray>("fact");
        QTest::addColumn<double>("miss_km");
        const auto row = [](const char* fact, double miss_deg) {
            QTest::newRow(fact) << QByteArray(fact) << miss_deg * kDegreeKm;
        };
        row(R"("kind": "coast", "place": "Quay")", 0);
        row(R"("kind": "coast", "place": "Middle")", 10);
        row(R"("kind": "coast", "place": "Isle")", 4);
        row(R"("kind": "island", "place": "Isle")", 0);
        row(R"("kind": "island", "place": "Spring")", 23.5);
        row(R"("kind": "desert", "place": "Dunes")", 0);
        row(R"("kind": "desert", "place": "Middle")", 17);
        row(R"("kind": "river", "place": "Spring")", 0);
        row(R"("kind": "river", "place": "Middle")", 9.95);
        row(R"("kind": "river", "place": "Spring", "discharge_m3s": 500)", 2.48);
        row(R"("kind": "river", "place": "Spring", "river": "Wend")", 2.48);
        row(R"("kind": "river", "place": "Low", "river": "Wend", "discharge_m3s": 500)", 0);
        row(R"("kind": "upstream", "place": "High", "of": "Low")", 0);
        row(R"("kind": "upstream", "place": "Spring", "of": "Low")", 0);
        row(R"("kind": "upstream", "place": "Low", "of": "High")", 12);
        row(R"("kind": "upstream", "place": "Spring", "of": "High")", 6);
        row(R"("kind": "direction", "place": "Quay", "lies": "north", "of": "Middle")", 0);
        row(R"("kind": "direction", "place": "Middle", "lies": "east", "of": "Dunes")", 0);
        row(R"("kind": "direction", "place": "Dunes", "lies": "north", "of": "Middle")",
            22 * std::sin(radians(22.5)));
    }

    void aMissIsWhatTheGeometrySays() {
        QFETCH(QByteArray, fact);
        QFETCH(double, miss_km);
        const Verdict verdict = onMadeLand('{' + fact.toStdString() + '}').verdicts.at(0);
        QCOMPARE(verdict.holds, miss_km == 0);
        QVERIFY(std::abs(verdict.miss.value_or(-1) - miss_km) <= 0.05 * miss_km);
    }

    void northIsTheTurnedNorth() {
        const Authored story =
            storyOf(kMadePlaces,
                    R"({"kind": "direction", "place": "Spring", "lies": "north", "of": "Middle"})");
        QVERIFY(!checkFacts(madeWorld(), story).at(0).holds);
        const Turn quarter(rotationBy(Vec3::UnitX() * kPi / 2));
        QVERIFY(checkFacts(madeWorld(quarter), story).at(0).holds);
    }

    void aRidgeAndTheHorizonHideWhatLiesBehind() {
        const Audit audit = onMadeLand(R"({"kind": "visible", "place": "Near", "from": "Middle"},)"
                                       R"({"kind": "visible", "place": "Back", "from": "Foot"},)"
                                       R"({"kind": "visible", "place": "Horn", "from": "Middle"})");
        QVERIFY(audit.verdicts[0].holds);
        QVERIFY(!audit.verdicts[1].holds);
        const double crux_deg = latLonOf(audit.verdicts[1].crux.value()).lon_deg;
        QVERIFY(crux_deg >= kRidgeLonDeg && crux_deg < -10.7);
        // At 1,330 km the planet's curve hides some 120 km of height.
        QVERIFY(!audit.verdicts[2].holds && audit.verdicts[2].miss > 100'000);
    }

    void aJourneyMissesByItsDays() {
        const Audit audit = onContinent(
            R"({"kind": "journey", "from": "Harrow", "to": "Vael", "by": "horse", "days": [1, 2]},)"
            R"({"kind": "journey", "from": "Harrow", "to": "Vael", "by": "horse", "days": [10, 60]},)"
            R"({"kind": "journey", "from": "Harrow", "to": "Vael", "by": "horse", "days": 200},)"
            R"({"kind": "journey", "from": "Harrow", "to": "Vael", "by": "sail", "days": [1, 2]})");
        const double days =
            Wayfinder(audit.world)
                .route(pointAt(LatLon{45, -6}), pointAt(LatLon{45, 6}), Travel::Horse)
                .days();
        QCOMPARE(audit.verdicts[0].sentence, "Harrow to Vael takes 1 to 2 days on horseback.");
        QCOMPARE(audit.verdicts[0].miss.value(), days - 2);
        QVERIFY(audit.verdicts[0].finding.endsWith("too long."));
        QVERIFY(audit.verdicts[1].holds);
        QCOMPARE(audit.verdicts[2].sentence, "Harrow to Vael takes about 200 days on horseback.");
        QCOMPARE(audit.verdicts[2].miss.value(), 199.5 - days);
        QVERIFY(!audit.verdicts[3].holds && !audit.verdicts[3].finding.isEmpty());
    }

    void aRangeMakesAPassThatWinterShutsAndBreaksAJourney() {
        const std::string facts =
            R"({"kind": "closed", "place": "Harrow", "to": "Vael"},)"
            R"({"kind": "journey", "from": "Harrow", "to": "Vael", "by": "horse", "days": [1, 2]})";
        Audit before = onContinent(facts);
        QVERIFY2(!before.verdicts[0].holds, qPrintable(before.verdicts[0].finding));
        before.authored.facts[1].days = {1, before.verdicts[1].miss.value() + 2.2};
        before = auditOf(before.world, before.authored);
        Authored story = before.authored;
        story.recipe = storyOf({}, {}, continentWith(kRange)).recipe;
        const Audit after = auditOf(grown(story.recipe), story, &before);
        QVERIFY2(after.verdicts[0].holds, qPrintable(after.verdicts[0].finding));
        QVERIFY(std::abs(latLonOf(after.verdicts[0].crux.value()).lon_deg) < 3);
        QCOMPARE(breakageBetween(before, after).facts, std::vector{1});
    }

    void sayingSoRaisesNoWarning() {
        Authored story =
            storyOf(R"({"name": "Ys", "lat": 0, "lon": 33}, {"name": "A", "lat": 0, "lon": 0},)"
                    R"({"name": "Mere", "lat": 15, "lon": 18},)"
                    R"({"name": "Erg", "kind": "desert", "lat": 22, "lon": 0})",
                    R"({"kind": "desert", "place": "Ys"}, {"kind": "coast", "place": "A"})");
        const Audit warned = auditOf(madeWorld(), story);
        QCOMPARE(warned.brokenCount(), 2);
        QCOMPARE(warned.flags.size(), 3U);
        QVERIFY(warned.flags[0].sentence.startsWith("Ys is under the sea. The shore is 3"));
        QVERIFY(warned.flags[1].sentence.startsWith("Mere is under a lake."));
        QCOMPARE(warned.flags[2].kind, PlaceFlag::Kind::Gone);
        for (const int index : {0, 2, 3}) {
            story.places[index].says_so = true;
        }
        story.facts[1].says_so = true;
        const Audit excused = auditOf(warned.world, story, &warned);
        QVERIFY(excused.brokenCount() == 0 && excused.flags.empty() && !excused.verdicts[1].holds);
    }

    void aFactNeverPassesToANewPlace() {
        const Authored first = storyOf(kMadePlaces, R"({"kind": "river", "place": "Wend"})");
        Authored deleted = first;
        deleted.places.pop_back();
        settleFacts(first.places, deleted);
        Authored added = deleted;
        added.places.push_back({"Wend", "town", {0, 12.5}, freeId(deleted.places)});
        QCOMPARE(added.places.back().id, first.places.back().id);
        settleFacts(deleted.places, added);
        for (const Authored& story : {added, authoredFromJson(toJson(added))}) {
            QCOMPARE(checkFacts(madeWorld(), story).at(0).finding,
                     "Wend (deleted) is not on the map.");
        }
    }

    void aMoveIsAsShortAsTheGeometryAllows() {
        const Audit audit =
            onMadeLand(R"({"kind": "desert", "place": "Back"},)"
                       R"({"kind": "river", "place": "Spring", "discharge_m3s": 500},)"
                       R"({"kind": "coast", "place": "Isle"})");
        for (const auto& [fact, least_deg] : {std::pair{0, 3.7}, {1, 2.48}, {2, 4.0}}) {
            const std::vector<Remedy> moves = movesThatMend(audit, fact);
            QCOMPARE(moves.size(), 1U);
            QVERIFY2(std::abs(moves[0].size_km / kDegreeKm / least_deg - 1) < 0.07,
                     qPrintable(moves[0].title));
            QVERIFY(checkFacts(audit.world, moves[0].after.authored).at(fact).holds);
        }
    }

    void aMoveKeepsTheOtherFactsOrNamesThem() {
        const Audit kept =
            onMadeLand(R"({"kind": "river", "place": "High"},)"
                       R"({"kind": "direction", "place": "High", "lies": "south", "of": "Wend"})");
        const Remedy along = movesThatMend(kept, 1).at(0);
        QVERIFY(along.breaks.isEmpty() && along.after.brokenCount() == 0);

        const Audit torn = onMadeLand(R"({"kind": "coast", "place": "Quay"},)"
                                      R"({"kind": "river", "place": "Quay"})");
        QCOMPARE(movesThatMend(torn, 1).at(0).breaks, QStringList{"Quay is on the coast."});
    }

    void aJourneyIsMendedEitherWay() {
        for (const char* days : {"[8, 10]", "[34, 38]"}) {
            const Audit audit = onContinent(
                R"({"kind": "journey", "from": "Harrow", "to": "Vael", "by": "horse", "days": )" +
                std::string(days) + "}");
            const std::vector<Remedy> moves = movesThatMend(audit, 0);
            QCOMPARE(moves.size(), 2U);
            for (const Remedy& move : moves) {
                QVERIFY(checkFacts(audit.world, move.after.authored).at(0).holds);
                // No rider beats the 56 km a day of a level road.
                QVERIFY2(move.size_km < 56 * (audit.verdicts[0].miss.value() + 1),
                         qPrintable(move.title));
            }
        }
    }

    void aStrokeMendsTheLand_data() {
        QTest::addColumn<QByteArray>("fact");
        QTest::addColumn<QByteArray>("tool");
        QTest::newRow("desert") << QByteArray(R"({"kind": "desert", "place": "Harrow"})")
                                << QByteArray("drier");
        QTest::newRow("river")
            << QByteArray(R"({"kind": "river", "place": "Vael", "discharge_m3s": 9000})")
            << QByteArray("river");
        QTest::newRow("pass") << QByteArray(
                                     R"({"kind": "closed", "place": "Harrow", "to": "Vael"})")
                              << QByteArray("range");
        QTest::newRow("coast") << QByteArray(R"({"kind": "coast", "place": "Harrow"})")
                               << QByteArray("sea");
    }

    void aStrokeMendsTheLand() {
        QFETCH(QByteArray, fact);
        QFETCH(QByteArray, tool);
        static const Audit bare = onContinent({});
        const Audit audit =
            auditOf(bare.world, storyOf(kTowns, fact.toStdString(), continentWith({})));
        QVERIFY2(!audit.verdicts[0].holds, qPrintable(audit.verdicts[0].finding));
        const Authored after = strokeThatMends(audit, 0).value().after.authored;
        QCOMPARE(after.recipe.strokes.size(), 1U);
        QCOMPARE(after.recipe.strokes[0].tool, tool.toStdString());
        QVERIFY(after.places == audit.authored.places);
        QVERIFY(checkFacts(grown(after.recipe), after).at(0).holds);
    }

    void whatABookHasLockedIsLeftAlone() {
        Audit audit = onContinent(
            R"({"kind": "journey", "from": "Harrow", "to": "Vael", "by": "horse", "days": [8, 10]},)"
            R"({"kind": "desert", "place": "Harrow"})");
        audit.authored.books = {std::make_shared<const Book>(Book{.name = "One", .places = {0}})};
        const std::vector<Remedy> moves = movesThatMend(audit, 0);
        QCOMPARE(moves.size(), 1U);
        QCOMPARE(moves[0].move.value().place, 1);
        QVERIFY(movesThatMend(audit, 1).empty() && !strokeThatMends(audit, 1));
    }
};

QTEST_MAIN(FactsTest)
#include "facts_test.moc"
