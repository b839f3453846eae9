// Names stay with their rivers, ranges, lakes and islands when the ground changes.

#include "core/atlas/names/features.h"
#include "core/story/facts/upkeep.h"
#include "core/strokes/stroke_shape.h"
#include "tests/facts/stories.h"

#include <QTest>

using namespace craton;

namespace {

/// A name for each stroke, in the same order, and then a town beside the range.
Authored paintedStory() {
    return storyOf(
        R"({"name": "Teeth", "kind": "range", "lat": 44, "lon": -8},)"
        R"({"name": "Wend", "kind": "river", "lat": 40, "lon": 8},)"
        R"({"name": "Mere", "kind": "lake", "lat": 52, "lon": 6},)"
        R"({"name": "Ys", "kind": "island", "lat": -30, "lon": 100},)"
        R"({"name": "Harrow", "lat": 44, "lon": -10})",
        {},
        continentWith(R"({"tool": "range", "radius_km": 120, "points": [[37, -8], [51, -8]]},)"
                      R"({"tool": "river", "radius_km": 40, "points": [[46, 8], [12, 8]]},)"
                      R"({"tool": "lake", "radius_km": 110, "points": [[52, 6]]},)"
                      R"({"tool": "island", "radius_km": 110, "points": [[-30, 100]]})"));
}

Recipe shiftedEast(Recipe recipe, double distance_km) {
    for (Stroke& stroke : recipe.strokes) {
        const Polyline line = lineOf(stroke);
        const Vec3 middle = (line.front() + line.back()).normalized();
        stroke =
            moved(stroke, middle, travel(middle, eastAt(middle), distance_km / kEarthRadiusKm));
    }
    return recipe;
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

    Authored traced_;

    /// The middle of each named feature lies by its stroke.
    static void expectFoundAtTheStrokes(const std::shared_ptr<const World>& world,
                                        const std::vector<Place>& places, std::size_t count = 4) {
        for (std::size_t k = 0; k < count; ++k) {
            const auto feature = featureOf(world, places[k]);
            QVERIFY2(feature, places[k].name.c_str());
            const Vec3& middle = feature->spine[feature->spine.size() / 2];
            const double gap_km =
                touchOf(world->recipe.strokes[k], middle).distance_rad * kEarthRadiusKm;
            QVERIFY2(gap_km < 110,
                     qPrintable(QString("%1: %2").arg(places[k].name.c_str()).arg(gap_km)));
        }
    }

private Q_SLOTS:
    void initTestCase() {
        traced_ = paintedStory();
        const Audit audit = auditOf(grown(traced_.recipe), traced_);
        QVERIFY(audit.flags.empty());
        addTraces(audit.traced, traced_.places);
        QCOMPARE(std::ranges::count_if(traced_.places, hasTraces), 4);
        expectFoundAtTheStrokes(audit.world, traced_.places);
        QVERIFY(authoredFromJson(toJson(traced_)).places == traced_.places);
    }

    void namesGoWithTheirStrokesAndTownsStay() {
        for (const double distance_km : {200, 600}) {
            Authored story = traced_;
            story.recipe = shiftedEast(story.recipe, distance_km);
            carryNames(traced_.recipe, story);
            expectFoundAtTheStrokes(grown(story.recipe), story.places);
            QVERIFY(story.places[4] == traced_.places[4]);
        }
    }

    void aRecipeEditedByHandKeepsItsRange() const {
        const auto world = grown(shiftedEast(traced_.recipe, 200));
        expectFoundAtTheStrokes(world, traced_.places, 1);
        expectFoundAtTheStrokes(world, paintedStory().places, 1);
        QVERIFY(flagPlaces(world, paintedStory().places).empty());
    }

    void aTributaryKeepsItsNameThroughAnEdit() const {
        const auto before = grown(traced_.recipe);
        Recipe recipe = traced_.recipe;
        recipe.parameters.set("erosion.steps", 150.0);
        const auto after = grown(recipe);
        int named = 0;
        int kept = 0;
        for (const River& river : before->rivers()) {
            if (river.ends != RiverEnd::River || river.length_km < 500) {
                continue;
            }
            // By the mouth, where the greater river is as near as its own.
            Place place{.kind = "river", .at = latLonOf(river.points.end()[-2])};
            place.traces = tracesOf(place, *featureOf(before, place));
            const auto found = featureOf(after, place);
            const Vec3& middle = river.points[river.points.size() / 2];
            ++named;
            kept += found && std::ranges::any_of(
                                 found->spine,
                                 [&](const Vec3& point) { return kmApart(point, middle) < 120; })
                        ? 1
                        : 0;
        }
        QVERIFY2(named >= 10 && kept >= 0.8 * named,
                 qPrintable(QString("%1 of %2").arg(kept).arg(named)));
    }

    void whatIsGoneOrDrownedIsFlaggedAndStays() {
        Authored story = traced_;
        story.recipe.strokes = {{.tool = "sea", .radius_km = 500, .points = {{35, -9}, {53, -9}}}};
        carryNames(traced_.recipe, story);
        QVERIFY(story.places == traced_.places);
        std::map<int, PlaceFlag::Kind> kinds;
        for (const PlaceFlag& flag : flagPlaces(grown(story.recipe), story.places)) {
            kinds[flag.place] = flag.kind;
        }
        QCOMPARE(kinds.at(0), PlaceFlag::Kind::Gone);
        QCOMPARE(kinds.at(3), PlaceFlag::Kind::Gone);
        QCOMPARE(kinds.at(4), PlaceFlag::Kind::Drowned);
    }
};

QTEST_MAIN(SurvivalTest)
#include "survival_test.moc"
