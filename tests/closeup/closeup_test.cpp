#include "core/detail/ground.h"
#include "core/io/world_file.h"
#include "core/io/world_summary.h"
#include "core/pipeline/pipeline.h"
#include "core/strokes/brush.h"
#include "core/strokes/woods.h"
#include "tests/closeup/measures.h"

#include <QTemporaryDir>
#include <QTest>

using namespace craton;

namespace {

constexpr LatLon kPole{90, 0};
constexpr LatLon kCorner{35.2644, 45};

/// Wet land with a coast over the north pole, and over a corner of the cube.
Recipe twoLands() {
    Recipe recipe{.seed = 4, .size = 1024};
    recipe.parameters.set("erosion.steps", 40.0);
    recipe.strokes = {{0, "sea", 1500, 1, {kPole}},
                      {1, "land", 650, 1.5, {{87, 0}, {76, 0}}},
                      {2, "river", 40, 0.4, {{78, 5}, {89, 170}}},
                      {3, "sea", 1500, 1, {kCorner}},
                      {4, "land", 650, 1.5, {{33, 45}, {22, 45}}},
                      {5, "wetter", 1200, 1, {kCorner}}};
    return recipe;
}

QString refusalOf(const Recipe& recipe) {
    try {
        Pipeline().draft(recipe);
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

} // namespace

// Drafts stand in for finals wherever the two run the same code, which keeps this quick.
class CloseUpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        plain_ = pipeline_.run(twoLands());
        inland_ = twoLands();
        inland_.closeups = {{"Harrowmark", {30, 45}, 600}};
        frame_ = {inland_.closeups[0], plain_.radiusKm()};
        bare_ = pipeline_.draft(inland_);
    }

    void itKeepsTheWorldsCoastAndRivers_data() {
        QTest::addColumn<double>("lat_deg");
        QTest::addColumn<double>("lon_deg");
        QTest::newRow("pole") << kPole.lat_deg << kPole.lon_deg;
        QTest::newRow("cube corner") << kCorner.lat_deg << kCorner.lon_deg;
    }
    void itKeepsTheWorldsCoastAndRivers() {
        QFETCH(double, lat_deg);
        QFETCH(double, lon_deg);
        Recipe recipe = twoLands();
        recipe.closeups = {{"", {lat_deg, lon_deg}, 1200, 20}};
        const World world = pipeline_.draft(recipe);
        QVERIFY(world.isDraft() && world.erosion == plain_.erosion);
        const CloseUpGround& closeup = *world.closeups.front();
        QVERIFY(coastOf(closeup).size() > 200);
        QVERIFY(pitShare(closeup) < 0.001);
        for (const double agreement : coastAgreement(world, closeup)) {
            QVERIFY2(agreement >= 0.97, qPrintable(QString::number(agreement)));
        }
        const Crossings crossings = crossingsOf(world, closeup);
        QVERIFY(crossings.count > 0);
        QCOMPARE(crossings.kept, crossings.count);
        QEXPECT_FAIL("pole", "One river gets its discharge only as it is settled", Continue);
        QVERIFY(std::ranges::all_of(crossings.own_ratios,
                                    [](double ratio) { return ratio > 0.5 && ratio < 3; }));
        for (const River& river : world.rivers()) {
            QVERIFY(std::ranges::is_sorted(river.level_m, std::greater<>()));
        }
    }

    void movingASmallRidgeChangesNothingFarAwayAndRerunsOnlyItsCloseUp() {
        Recipe recipe = inland_;
        recipe.strokes.push_back(strokeOn(frame_, 10, "hills", 25, {{-220, -100}, {-200, 150}}));
        const std::array ridges{strokeOn(frame_, 11, "range", 5, {{0, -10}, {40, 10}}),
                                strokeOn(frame_, 11, "range", 5, {{0, 8}, {40, 28}})};
        recipe.strokes.push_back(ridges[0]);
        const World before = pipeline_.run(recipe);
        recipe.strokes.back() = ridges[1];
        const World after = pipeline_.run(recipe);
        QVERIFY(!after.isDraft() && after.erosion == plain_.erosion &&
                after.surface == plain_.surface);
        QVERIFY(pitShare(*after.closeups[0]) < 0.001);
        const DistantChange change =
            distantChange(*before.closeups[0], *after.closeups[0], ridges, 50);
        QVERIFY(change.near_streams > 0);
        QCOMPARE(change.coast, 0);
        QCOMPARE(change.streams, 0);
    }

    void everyBrushWorksAndKeepsToItsReach() {
        const CloseUpGround& bare = *bare_.closeups[0];
        const FlatLattice lattice = bare.lattice();
        const auto node = lattice.nodeAt({0, 0});
        for (const Brush& brush : brushTable()) {
            const std::string tool(brush.name);
            Recipe recipe = inland_;
            // These need something to undo.
            const bool raises_land = tool == "land" || tool == "island";
            if (raises_land || tool == "plain" || tool == "forest" || tool == "wetter") {
                const char* const on_land = tool == "plain" ? "hills" : "drier";
                const char* const first = raises_land ? "sea" : on_land;
                recipe.strokes.push_back(strokeOn(frame_, 10, first, 30, {{0, 0}}));
                recipe.strokes.back().strength = tool == "wetter" ? 1 : 2;
            }
            const auto before = pipeline_.draft(recipe).closeups[0];
            recipe.strokes.push_back(
                strokeOn(frame_, 11, tool, tool == "river" ? 2 : 12, {{0, 0}, {20, 5}}));
            recipe.strokes.back().strength = tool == "wetter" || tool == "drier" ? 3 : 1;
            const auto after = pipeline_.draft(recipe).closeups[0];
            const float before_m = before->height_m[node];
            const float after_m = after->height_m[node];
            const std::map<std::string, bool> worked{
                {"land", before_m < 0 && after_m > 0},
                {"island", before_m < 0 && after_m > 0},
                {"sea", before_m > 0 && after_m < 0},
                {"range", after_m > before_m + 300},
                {"hills", after_m > before_m + 40},
                {"plain", after_m < before_m - 20},
                {"river",
                 furthestKm(lineOf(recipe.strokes.back()), streamsOf(*after, 30), 6371) < 5},
                {"lake", after->lake[node] >= 0 && before->lake[node] < 0},
                {"forest", isForest(after->biome[node]) && !isForest(before->biome[node])},
                {"wetter", isForest(after->biome[node]) && !isForest(before->biome[node])},
                {"drier", after->biome[node] == Biome::HotDesert ||
                              after->biome[node] == Biome::ColdDesert}};
            QVERIFY2(worked.at(tool), tool.c_str());
            QVERIFY2(pitShare(*after) < 0.001, tool.c_str());
            QVERIFY2(distantChange(*before, *after, std::span(recipe.strokes).last(1), 50).coast ==
                         0,
                     tool.c_str());
        }
    }

    void aNarrowerOneInsideTakesTheSmallestStrokesAndTheWiderOnesStreams() {
        Recipe recipe = inland_;
        recipe.closeups.insert(recipe.closeups.begin(), {"Vale", {30, 45}, 100});
        const World before = pipeline_.draft(recipe);
        QCOMPARE(before.closeups[1]->frame.widthKm(), 100.0);
        QVERIFY(pitShare(*before.closeups[1]) < 0.001);
        for (const River& river : before.closeups[0]->rivers) {
            if (std::ranges::all_of(river.points, [&](const Vec3& point) {
                    return before.closeups[1]->frame.holds(point);
                })) {
                QVERIFY(furthestKm(river.points, streamsOf(*before.closeups[1], 0), 6371) < 5);
            }
        }
        recipe.strokes.push_back(strokeOn(frame_, 10, "hills", 2, {{5, 5}}));
        const World after = pipeline_.draft(recipe);
        QVERIFY(after.closeups[0] == before.closeups[0]);
        QVERIFY(after.closeups[1]->height_m != before.closeups[1]->height_m);

        recipe.strokes.back().radius_km = 20;
        QCOMPARE(ownerOf(recipe, recipe.strokes.back()), std::optional(1));
        recipe.strokes.back().radius_km = 60;
        QVERIFY(!ownerOf(recipe, recipe.strokes.back()));
    }

    void theFineGroundHasItInsideAndNoStepAtItsEdge() {
        const FineGround with(groundSourcesOf(bare_));
        const FineGround without(groundSourcesOf(plain_));
        const CloseUpGround& closeup = *bare_.closeups[0];
        const auto height_m = [&](const FineGround& ground, const PlaneKm& at, double scale_m) {
            return ground.shape(frame_.toGlobe(at), scale_m).surfaceM();
        };
        const Node node = closeup.lattice().nodeAt({50, 80});
        QVERIFY(std::abs(height_m(with, closeup.lattice().centre(node), 2000) -
                         closeup.height_m[node]) < 1);
        QCOMPARE(height_m(with, {520, 0}, 100), height_m(without, {520, 0}, 100));
        for (const double out_km : {frame_.widthKm() / 2, frame_.spanKm() / 2}) {
            for (int along_km = -300; along_km <= 300; along_km += 3) {
                // Two metres apart.
                const double step_m = height_m(with, {out_km + 0.001, along_km}, 100) -
                                      height_m(with, {out_km - 0.001, along_km}, 100);
                QVERIFY2(std::abs(step_m) < 3, qPrintable(QString::number(along_km)));
            }
        }
    }

    void anOpenedWorldHasItsCloseUpsAndGoesOnFromThem() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("world.craton");
        saveWorld({{inland_}, std::make_shared<const World>(bare_)}, path);
        const auto opened = openWorld(path).world;
        QVERIFY(opened && opened->isDraft());
        const CloseUpGround& stored = *opened->closeups.at(0);
        QVERIFY(stored.height_m == bare_.closeups[0]->height_m &&
                stored.lake == bare_.closeups[0]->lake);
        QVERIFY(stored.biome == bare_.closeups[0]->biome &&
                stored.marsh == bare_.closeups[0]->marsh);
        QCOMPARE(opened->rivers().size(), bare_.rivers().size());
        QVERIFY(summaryOf(*opened, {})["closeups"][0]["name"] == "Harrowmark");

        // One thread, from the rounded fields of a file, gives the same bytes.
        saveWorld({{plain_.recipe}, std::make_shared<const World>(plain_)}, path);
        const auto reopened = openWorld(path).world;
        Pipeline fresh;
        fresh.adopt(*reopened);
        World again;
        Job(1).run([&] { again = fresh.draft(inland_); });
        QVERIFY(again.erosion == reopened->erosion);
        QVERIFY(again.closeups[0]->height_m == bare_.closeups[0]->height_m);
    }

    void aFrameOfOpenSeaOrAStrokeOnItsEdgeIsNoTrouble() {
        Recipe recipe = twoLands();
        recipe.closeups = {{"", {44, 45}, 50}};
        const CloseUpFrame frame(recipe.closeups[0], plain_.radiusKm());
        QVERIFY(std::ranges::max(pipeline_.draft(recipe).closeups[0]->height_m.values) < 0);
        for (const Brush& brush : brushTable()) {
            for (const auto& line :
                 {std::vector<PlaneKm>{{26.6, 26.6}}, {{-26.6, -26.6}, {26.6, -26.6}}}) {
                recipe.strokes.push_back(strokeOn(frame, freeId(recipe.strokes),
                                                  std::string(brush.name),
                                                  line.size() == 1 ? 0.1 : 3, line));
            }
        }
        const World world = pipeline_.draft(recipe);
        QVERIFY(world.erosion == plain_.erosion);
        QVERIFY(std::ranges::max(world.closeups[0]->height_m.values) > 0);
    }

    void badFramesAreRefused() {
        QVERIFY(refusalOf({.closeups = {{"", {}, 49}}}).contains("from 50 to 2000"));
        QVERIFY(refusalOf({.closeups = {{"", {}, NAN}}}).contains("width_km"));
        QVERIFY(refusalOf({.closeups = std::vector<CloseUp>(17)}).contains("at most 16"));
    }

private:
    Pipeline pipeline_;
    World plain_;
    Recipe inland_;
    CloseUpFrame frame_;
    World bare_;
};

QTEST_GUILESS_MAIN(CloseUpTest)
#include "closeup_test.moc"
