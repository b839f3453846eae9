#include "core/pipeline/pipeline.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/tools/turn/climate_zones.h"

using namespace craton;

class TurningTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const World> world_;
    std::unique_ptr<Sitting> sitting_;

    Turn turn() { return Turn(sitting_->recipe().parameters); }
    Vec3 groundAt(QPointF position) {
        return sitting_->projection()->pointAt(position).value_or(Vec3::Zero());
    }
    double gapPx(const Vec3& ground, QPointF position) {
        return QLineF(sitting_->positionOf(ground), position).length();
    }
    QPointF middle() { return QRectF(sitting_->window().pane().view().rect()).center(); }
    /// Which way the ground's own north now points at a place.
    double northDeg(const Vec3& ground) {
        return std::remainder(headingOf(turn().toMap(ground), turn().toMap(northAt(ground))), 360);
    }

private Q_SLOTS:
    void initTestCase() {
        applyStudioStyle();
        world_ = std::make_shared<const World>(Pipeline().run(smallRecipe()));
    }

    void init() {
        sitting_ = std::make_unique<Sitting>();
        sitting_->document().reset({world_->recipe}, world_);
        sitting_->action("map").trigger();
        sitting_->lookAt({10, 20}, 2.5);
        sitting_->pick("turn");
    }

    void cleanup() { sitting_.reset(); }

    void zonesLieWhereEarthsDo() {
        const std::vector<ZoneBelt> belts = climateZonesOf(*world_);
        QCOMPARE(belts.size(), 3U);
        QCOMPARE(belts[1].zone, Zone::Temperate);
        QVERIFY(belts[1].from_deg >= 18 && belts[1].from_deg <= 34);
        QVERIFY(belts[1].to_deg >= 52 && belts[1].to_deg <= 72);
    }

    void theLandFollowsTheHandAndADragIsOneStep() {
        for (const auto& [kind, zoom] : {std::pair("map", 1.0), {"map", 2.5}, {"globe", 1.0}}) {
            sitting_->action(kind).trigger();
            sitting_->lookAt({10, 20}, zoom);
            sitting_->waitUntilAtRest();
            const QPointF to = middle() + QPointF(50, -70);
            const Vec3 held = groundAt(middle());
            sitting_->press(middle());
            sitting_->moveTo(middle() + QPointF(20, -10));
            sitting_->moveTo(to);
            QVERIFY(gapPx(held, to) < 1.5);
            sitting_->release(to);
            QCOMPARE(sitting_->undoSteps(), 1);
            QVERIFY(gapPx(held, to) < 1.5);
            QVERIFY(turn().latLonOnMap(held).lat_deg > 18);
            // The mouse holds a whole pixel, a little to one side of `held`.
            QVERIFY2(std::abs(northDeg(held)) < 0.5, qPrintable(QString::number(northDeg(held))));
            sitting_->waitUntilAtRest();
            QCOMPARE(Turn(sitting_->world().recipe.parameters), turn());

            sitting_->document().undoStack().undo();
            QCOMPARE(sitting_->recipe(), world_->recipe);
            QVERIFY(gapPx(held, middle()) < 1.5);
        }
    }

    void escapeAndAClickChangeNothing() {
        const Vec3 held = groundAt(middle());
        sitting_->click(middle());
        // Both before the climate has been asked to follow, and after.
        for (const bool rests : {false, true}) {
            sitting_->press(middle());
            sitting_->moveTo(middle() + QPointF(60, 60));
            Sitting::waitFor([&] { return !rests || !turn().isNone(); });
            sitting_->type(Qt::Key_Escape);
            sitting_->release(middle() + QPointF(70, 60));
            QVERIFY(gapPx(held, middle()) < 1e-6);
            QCOMPARE(sitting_->recipe(), world_->recipe);
            QCOMPARE(sitting_->undoSteps(), 0);
        }
    }

    void twistsKeepTheirPivotAndResetUndoesThem() {
        const Vec3 held = groundAt(middle());
        Tool& tool = sitting_->studio().toolbox.tool();
        tool.press({sitting_->projection(), middle(), held});
        tool.drag({sitting_->projection(), middle() + QPointF(100, 0), {}, 1, Qt::ShiftModifier});
        tool.release();
        QVERIFY(std::abs(northDeg(held) - 40) < 0.1);
        sitting_->push("twist_left");
        QVERIFY(std::abs(northDeg(held) - 25) < 0.1);
        QVERIFY(gapPx(held, middle()) < 1);
        sitting_->push("reset_turn");
        QCOMPARE(sitting_->recipe(), world_->recipe);
        QCOMPARE(sitting_->undoSteps(), 3);
    }

    void oneClickMakesATropicalContinentTemperate() {
        Recipe recipe = emptyOcean();
        recipe.nuclei = {{.id = 1, .at = {5, 20}, .crust = Crust::Continental, .radius_km = 1800}};
        sitting_->document().edit("", recipe);
        sitting_->waitUntilAtRest();
        const auto land_c = [&] {
            const World& world = sitting_->world();
            const auto over_land = [&](const auto& value) {
                return globalMean(world.ground().grid(), [&](Cell cell) {
                    return world.ground()[cell] > 0 ? value(cell) : 0;
                });
            };
            return over_land([&](Cell cell) { return world.surface->cover.temperature_c[cell]; }) /
                   over_land([](Cell /*cell*/) { return 1; });
        };
        QVERIFY(land_c() > 21);
        sitting_->push("temper_continent");
        sitting_->waitUntilAtRest();
        QVERIFY2(land_c() > 8 && land_c() < 19, qPrintable(QString::number(land_c())));
        const double lat_deg = std::abs(sitting_->studio().camera.viewpoint().centre.lat_deg);
        QVERIFY(lat_deg > 32 && lat_deg < 58);
    }
};

QTEST_MAIN(TurningTest)
#include "turning_test.moc"
