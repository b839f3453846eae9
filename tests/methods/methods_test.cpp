#include "core/pipeline/layers.h"
#include "core/pipeline/past.h"
#include "core/pipeline/pipeline.h"
#include "tests/methods/measures.h"

#include <QTest>

using namespace craton;

namespace {

/// Two continents on the equator that have been moving with these headings.
History twoBlocks(double west_heading_deg, double east_heading_deg, double apart_deg) {
    Recipe recipe = recipeOf("grow", 3);
    recipe.nuclei = {{0, {0, -apart_deg / 2}, Crust::Continental, 2200, west_heading_deg, 40},
                     {1, {0, apart_deg / 2}, Crust::Continental, 2200, east_heading_deg, 40}};
    return runHistory(recipe.seed, recipe.parameters, makePlates(recipe));
}

double apartDeg(const History& history, double apart_deg, double myr_ago) {
    const auto then = [&](double lon_deg) {
        const Vec3 point = pointAt(LatLon{0, lon_deg});
        const Block& block = history.wandering.blocks.at(history.wandering.block.nearest(point));
        return Vec3(poseAt(block, myr_ago) * point);
    };
    return degrees(angleBetween(then(-apart_deg / 2), then(apart_deg / 2)));
}

double meanDifferenceM(const World& a, const World& b) {
    return globalMean(a.ground().grid(),
                      [&](Cell cell) { return std::abs(a.ground()[cell] - b.ground()[cell]); });
}

double shareAbove(const World& world, float height_m) {
    return globalMean(world.ground().grid(),
                      [&](Cell cell) { return world.ground()[cell] > height_m; });
}

void addMethodRows() {
    QTest::addColumn<QString>("method");
    for (const char* method : {"fracture", "pressure", "rift"}) {
        QTest::newRow(method) << method;
    }
}

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const World> today_;

private Q_SLOTS:
    void initTestCase() {
        Recipe recipe = recipeOf("rift", 1);
        recipe.parameters.set("history.myr", 200.0);
        recipe.parameters.set("erosion.steps", 20.0);
        today_ = std::make_shared<const World>(Pipeline().run(recipe));
    }

    void paintedNucleiAreHonoured_data() { addMethodRows(); }
    void paintedNucleiAreHonoured() {
        QFETCH(QString, method);
        const Recipe recipe = paintedRecipe(method.toStdString(), 1);
        const Plates plates = makePlates(recipe);
        for (const Nucleus& nucleus : recipe.nuclei) {
            QCOMPARE(plates.continental.nearest(pointAt(nucleus.at)) != 0,
                     nucleus.crust == Crust::Continental);
        }
        QVERIFY(std::abs(median(sizeRatios(recipe, plates.continental)) - 1) < 0.3);

        const Vec3 at = pointAt(recipe.nuclei[0].at);
        const Vec3 velocity = plates.plates[plates.plate.nearest(at)].velocityAt(at);
        QVERIFY(std::abs(headingOf(at, velocity) - 270) < 0.1);
        QVERIFY(std::abs(velocity.norm() * plates.radius_km - 40) < 0.1);
    }

    void writingDownTheNucleiChangesNothingOnAnyThreads_data() { addMethodRows(); }
    void writingDownTheNucleiChangesNothingOnAnyThreads() {
        QFETCH(QString, method);
        Recipe recipe = recipeOf(method.toStdString(), 2);
        Plates automatic;
        Job(1).run([&] { automatic = makePlates(recipe); });
        recipe.nuclei = effectiveNuclei(recipe);
        Plates written;
        Job(3).run([&] { written = makePlates(recipe); });
        QVERIFY(written.plate == automatic.plate);
        QVERIFY(written.continental == automatic.continental);
        QVERIFY(written.ruggedness == automatic.ruggedness);
        QVERIFY(std::ranges::equal(written.plates, automatic.plates, {}, &Plate::spin_rad_per_myr,
                                   &Plate::spin_rad_per_myr));
    }

    void oceanicNucleiAloneGiveAnEmptyOcean_data() { addMethodRows(); }
    void oceanicNucleiAloneGiveAnEmptyOcean() {
        QFETCH(QString, method);
        Recipe recipe = recipeOf(method.toStdString(), 1);
        recipe.nuclei = {{0, {10, 20}, Crust::Oceanic}};
        const Plates plates = makePlates(recipe);
        QCOMPARE(std::ranges::count(plates.continental.values(), 1), 0);
        QCOMPARE(std::ranges::count(plates.plate.values(), kNoLabel), 0);
        QVERIFY(runHistory(1, recipe.parameters, plates).wandering.blocks.empty());
    }

    void crowdedGiantAndTinyNucleiStillGiveAWorld_data() { addMethodRows(); }
    void crowdedGiantAndTinyNucleiStillGiveAWorld() {
        QFETCH(QString, method);
        Recipe recipe = recipeOf(method.toStdString(), 1);
        recipe.nuclei = {{0, {90, 0}, Crust::Continental, kLargestNucleusKm},
                         {1, {90, 0}, Crust::Continental, kSmallestNucleusKm},
                         {2, {-60, 180}, Crust::Continental, kSmallestNucleusKm},
                         {3, {40, 0}, Crust::Oceanic, 800}};
        const Plates plates = makePlates(recipe);
        QCOMPARE(std::ranges::count(plates.plate.values(), kNoLabel), 0);
        for (const Nucleus& nucleus : recipe.nuclei) {
            QCOMPARE(plates.continental.nearest(pointAt(nucleus.at)) != 0,
                     nucleus.crust == Crust::Continental);
        }
    }

    void growHasUnequalContinentsAndSuturesWhereFractureHasNeither() {
        const Recipe grow = recipeOf("grow", 1);
        const Recipe fracture = recipeOf("fracture", 1);
        const Plates grown = makePlates(grow);
        const Plates fractured = makePlates(fracture);
        QVERIFY(continentSpread(grow, grown) > 1.5 * continentSpread(fracture, fractured));
        QVERIFY(sutureKm(grown, runHistory(1, grow.parameters, grown)) > 10000);
        QVERIFY(runHistory(1, fracture.parameters, fractured).sutures.empty());
    }

    void fractureShattersMarginsAndLeavesInteriorsWhole() {
        Recipe recipe = recipeOf("fracture", 2);
        const Plates shattered = makePlates(recipe);
        recipe.parameters.set("plates.shatter_passes", 0.0);
        const Plates whole = makePlates(recipe);
        QCOMPARE(whole.plates.size(), 8U);
        QVERIFY(shattered.plates.size() > 20);
        for (const Nucleus& nucleus : effectiveNuclei(recipe)) {
            const Vec3 at = pointAt(nucleus.at);
            for (int heading_deg = 0; heading_deg < 360; heading_deg += 30) {
                const Vec3 inside = travel(at, directionAt(at, heading_deg),
                                           0.35 * nucleus.radius_km / whole.radius_km);
                QVERIFY(shattered.plate.nearest(inside) < 8);
            }
        }
    }

    void pressureGivesEachPairingItsBoundary() {
        const Recipe recipe = recipeOf("pressure", 1);
        const Plates plates = makePlates(recipe);
        const Pairings pairings = pairingsOf(plates, runHistory(1, recipe.parameters, plates));
        QVERIFY(pairings.swelling_converge > 0.9);
        QVERIFY(pairings.shrinking_part > 0.85);
        QVERIFY(pairings.mixed_subduct > 0.7);
        // The filter map, at the plates' centres.
        std::array<std::vector<double>, 2> filter;
        for (const Plate& plate : plates.plates) {
            filter[plate.expansion_rad_per_myr > 0 ? 1 : 0].push_back(
                plates.ruggedness.nearest(plate.centre));
        }
        QVERIFY(median(filter[0]) > 1.5 * median(filter[1]));
    }

    void aHingeOpensAboutAFixedPivotAndItsCoastsCloseAgain() {
        Recipe recipe = recipeOf("rift", 1);
        recipe.parameters.set("plates.hinges", 1.0);
        recipe.nuclei = {{0, {0, -22}, Crust::Continental, 2500},
                         {1, {0, 22}, Crust::Continental, 2000}};
        const Rifted world = riftApart(recipe);
        const Split& split = world.breakup.splits.at(0);
        QVERIFY(isPlainHinge(split));
        QVERIFY(widestPartingKm(world, split, split.pivot) < 0.01);
        QVERIFY(widestPartingKm(world, split, split.middle) > 100);
        QVERIFY(closedShare(world, 0) < 0.5);
        QVERIFY(closedShare(world, kRiftSpanMyr) > 0.95);
        QVERIFY(overlapShare(world.plates.wandering, kRiftSpanMyr) < 0.01);
    }

    void riftsSplitsSpanTheHistory() {
        const History& history = *today_->history;
        QVERIFY(std::abs(history.wandering.blocks.at(0).poses.back().myr_ago - 200) < 1e-6);
        const auto first = std::ranges::find(history.events, EventKind::Breakup, &Event::kind);
        QVERIFY(first != history.events.end() && first->myr_ago > 150 && first->myr_ago <= 200);
    }

    void partingContinentsRewindUntilTheyTouchAndNoFurther() {
        const History history = twoBlocks(270, 90, 80);
        const auto breakup = std::ranges::find(history.events, EventKind::Breakup, &Event::kind);
        QVERIFY(breakup != history.events.end());
        // 80 mm a year for 10 million years is 800 km.
        QVERIFY(std::abs(apartDeg(history, 80, 10) - (80 - degrees(800 / 6371.0))) < 0.1);
        QVERIFY(std::abs(apartDeg(history, 80, breakup->myr_ago) - apartDeg(history, 80, 140)) <
                1e-6);
        QVERIFY(overlapShare(history.wandering, 140) < 0.03);
    }

    void collidedContinentsWereApartBeforeTheirCollision() {
        const History history = twoBlocks(90, 270, 32);
        const auto collision =
            std::ranges::find(history.boundaries, BoundaryClass::Collision, &Boundary::kind);
        QVERIFY(collision != history.boundaries.end());
        QVERIFY(std::abs(apartDeg(history, 32, collision->began_myr_ago - 2) - 32) < 1e-6);
        QVERIFY(apartDeg(history, 32, 140) > 60);
    }

    void thePastEndsOnTodaysMap() {
        const Past past(today_);
        QCOMPARE(past.at(0, kDraftSize), today_);
        double later_m = 0;
        for (const double myr_ago : {0.001, 1.0, 30.0}) {
            const double difference_m = meanDifferenceM(*past.at(myr_ago, kDraftSize), *today_);
            QVERIFY(myr_ago > 0.01 ? difference_m > later_m : difference_m < 2);
            later_m = difference_m;
        }
        QVERIFY_THROWS_EXCEPTION(InputError, past.at(200.5, kDraftSize));
        QVERIFY_THROWS_EXCEPTION(InputError, past.at(-1, kDraftSize));
    }

    void thePastKeepsItsLandButNotItsYoungRanges() {
        const auto then = Past(today_).at(200, 256);
        QVERIFY(std::abs(shareAbove(*then, 0) / shareAbove(*today_, 0) - 1) < 0.12);
        QVERIFY(std::ranges::max(today_->history->active_thickening_km.values()) > 10);
        QVERIFY(std::ranges::max(then->history->active_thickening_km.values()) < 0.1);
        QVERIFY(shareAbove(*then, -8000) > 0.99);
        for (const Layer& layer : layerTable()) {
            QVERIFY(layer.existsIn(*then));
            const Sampler sampler = layer.sampler(*then, kWholeYear);
            QVERIFY2(!std::isinf(sampler(locate(Vec3::UnitX()))), layer.name);
        }
    }
};

QTEST_APPLESS_MAIN(MethodsTest)
#include "methods_test.moc"
