#include "ui/views/arrival.h"

#include "core/plates/nuclei.h"
#include "tests/ui/sitting.h"
#include "ui/document/recipe_edits.h"
#include "ui/panels/stage_strip.h"
#include "ui/views/arrival_painting.h"

#include <set>

using namespace craton;

namespace {

Field<float> islandAt(LatLon centre) {
    return tabulate<float>(Grid(kDraftSize), [&](Cell /*cell*/, const Vec3& point) {
        return std::max(-4000.0, 8000 * (0.3 - angleBetween(point, pointAt(centre))));
    });
}

bool isSea(QRgb colour) {
    return qBlue(colour) > qGreen(colour);
}

/// Erosion takes so long that the draft never comes before the test has looked.
Recipe slowToErode(Recipe recipe) {
    recipe.size = kDraftSize;
    const double most =
        std::ranges::find(parameterTable(), std::string_view("erosion.steps"), &ParameterSpec::key)
            ->high;
    return withParameter(std::move(recipe), "erosion.steps", most);
}

} // namespace

class ArrivalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePaintedCoastIsTheReliefsSeaLevel() {
        // The new island lies over the date line.
        const Field<float> before_m = islandAt({10, 100});
        const Field<float> after_m = islandAt({35, 175});
        const auto map = equirectangular({}, {901, 450});
        for (const ArrivalStyle style : {ArrivalStyle::Relief, ArrivalStyle::Coasts}) {
            QVERIFY(paintArrival(after_m, after_m, *map, style).isNull());
            const QImage image = paintArrival(before_m, after_m, *map, style);
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    const Vec3 point = map->pointAt({x + 0.5, y + 0.5}).value_or(Vec3::Zero());
                    const float old_m = before_m.at(point);
                    const float new_m = after_m.at(point);
                    if ((old_m > 0) != (new_m > 0) && std::abs(new_m) > 120) {
                        QVERIFY(qAlpha(image.pixel(x, y)) > 200);
                        QCOMPARE(isSea(image.pixel(x, y)), new_m < 0);
                    } else if (point.x() > 0.8) {
                        QCOMPARE(qAlpha(image.pixel(x, y)), 0);
                    }
                }
            }
        }
    }

    void coastsShowBeforeTheDraftAndGoWhenItIsUp_data() {
        QTest::addColumn<QString>("view");
        QTest::newRow("globe") << "globe";
        QTest::newRow("map") << "map";
    }

    void coastsShowBeforeTheDraftAndGoWhenItIsUp() {
        QFETCH(const QString, view);
        Sitting sitting(smallRecipe());
        sitting.action(view).trigger();
        const LatLon from = effectiveNuclei(sitting.recipe()).front().at;
        sitting.lookAt(from);
        sitting.waitUntilAtRest();
        const auto old_world = sitting.document().world();
        const auto& arrival = *sitting.window().findChild<Arrival*>();

        // What the view draws over its picture, each time that the last position's ground is hung.
        QImage drawn;
        bool was_before_draft = false;
        connect(&arrival, &Arrival::changed, &sitting.window(), [&] {
            if (arrival.world() && arrival.world()->recipe == sitting.recipe()) {
                drawn = arrival.image();
                was_before_draft = !arrival.world()->erosion;
            }
        });
        sitting.dragAlong({from, {from.lat_deg, from.lon_deg + 30}});
        sitting.waitUntilAtRest();
        QVERIFY(was_before_draft);
        QVERIFY(!arrival.world());

        int flipped = 0;
        int shown = 0;
        const auto projection = sitting.projection();
        const Field<float>& new_m = sitting.world().relief->height_m;
        for (Cell cell = 0; cell < new_m.size(); ++cell) {
            const Vec3 point = new_m.grid().centre(cell);
            const auto position = projection->positionOf(point);
            if (position && point.dot(pointAt(from)) > 0.6 && std::abs(new_m[cell]) > 300 &&
                drawn.rect().contains(position->toPoint()) &&
                (new_m[cell] > 0) != (old_world->relief->height_m[cell] > 0)) {
                const QRgb colour = drawn.pixel(position->toPoint());
                ++flipped;
                shown += qAlpha(colour) > 200 && isSea(colour) == (new_m[cell] < 0) ? 1 : 0;
            }
        }
        QVERIFY(flipped > 200);
        QVERIFY(shown > 0.93 * flipped);
    }

    void anEditThatIsTakenBackLeavesNothingOverTheView() {
        Sitting sitting(smallRecipe());
        sitting.action("map").trigger();
        sitting.waitUntilAtRest();
        const QImage before = sitting.viewPicture();
        const auto& arrival = *sitting.window().findChild<Arrival*>();
        const auto& strip = sitting.find<StageStrip>();

        sitting.document().preview(
            slowToErode(withParameter(sitting.recipe(), "relief.sea_level_m", 200.0)));
        Sitting::waitFor([&] { return arrival.world() && strip.running() == Stage::Erosion; });
        QVERIFY(changedShare(before, sitting.window().pane().view().grab().toImage()) > 0.01);
        sitting.document().abandonPreview();
        QVERIFY(!arrival.world());
        QVERIFY(!strip.running());
        sitting.waitUntilAtRest();
        QVERIFY(changedShare(before, sitting.viewPicture()) < 0.001);
    }

    void previewsFollowTheStagesAsTheyArrive() {
        Sitting sitting(smallRecipe());
        std::set<Stage> early;
        connect(&sitting.find<StageStrip>(), &StageStrip::previewDrawn, &sitting.window(),
                [&](Stage stage, const std::shared_ptr<const World>& world) {
                    if (!world->surface) {
                        early.insert(stage);
                    }
                });
        sitting.document().preview(slowToErode(smallRecipe(4)));
        Sitting::waitFor([&] { return early.size() >= 4 || sitting.world().recipe.seed == 4; });
        QVERIFY(early.contains(Stage::Plates));
        QVERIFY(early.contains(Stage::Relief));
        sitting.document().abandonPreview();
    }

    void aChangeRerunsOnlyTheStagesThatDependOnIt() {
        Sitting sitting(smallRecipe());
        const std::vector<std::tuple<const char*, double, Stage>> changes{
            {"erosion.deposition", 0.2, Stage::Erosion},
            {"planet.tilt_deg", 30, Stage::Climate},
            {"relief.mountains", 1.2, Stage::Relief},
            {"history.myr", 100, Stage::History},
            {"plates.provinces", 40, Stage::Plates}};
        for (const auto& [key, value, first] : changes) {
            const World before = sitting.world();
            sitting.document().edit(key, withParameter(sitting.recipe(), key, value));
            sitting.waitUntilAtRest();
            const World& after = sitting.world();
            QCOMPARE(after.plates != before.plates, first <= Stage::Plates);
            QCOMPARE(after.history != before.history, first <= Stage::History);
            QCOMPARE(after.relief != before.relief, first <= Stage::Relief);
            QCOMPARE(after.climate != before.climate, first <= Stage::Climate);
            QVERIFY(after.erosion != before.erosion);
        }
    }
};

QTEST_MAIN(ArrivalTest)
#include "arrival_test.moc"
