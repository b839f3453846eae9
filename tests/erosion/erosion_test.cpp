#include "core/erosion/river_work.h"
#include "core/flow/depressions.h"
#include "core/flow/globe_graph.h"
#include "core/sphere/filters.h"
#include "core/surface/water.h"
#include "tests/erosion/made_ground.h"

#include <QTest>

using namespace craton;

namespace {

constexpr double kEarthKm = 6371;
/// At size 512 its cells are as wide as those of a large world.
constexpr double kSmallPlanetKm = 2000;

Erosion erodeOnce(const Relief& relief, const Parameters& parameters = {},
                  const Climate& climate = evenClimate()) {
    return erode(1, parameters, relief, climate, nullptr, {});
}

Water waterOn(const Erosion& erosion, const Parameters& parameters,
              const Climate& climate = evenClimate()) {
    const Field<float> runoff_mm(erosion.height_m.grid(), climate.runoff_mm[0]);
    return waterOf(parameters, erosion.height_m, runoff_mm, climate);
}

/// A round, rough continent about the north pole that reaches to 30°N.
double dome(const Vec3& point) {
    static const Noise rough(Key(3), 0.3, 0.05, 0.7);
    const double inland = point.z() - 0.5;
    return inland < 0 ? 1500 * inland : 2500 * inland * (1 + 0.15 * rough(point));
}

/// The mean of `value(cell)` over the cells whose centres pass `test`.
template <typename Test, typename Value>
double meanWhere(const Grid& grid, const Test& test, const Value& value) {
    return globalMean(grid, [&](Cell cell) { return test(grid.centre(cell)) ? value(cell) : 0; }) /
           globalMean(grid, [&](Cell cell) { return test(grid.centre(cell)); });
}

/// Ground that rises evenly, with its sea south of the equator and no grade or creep.
Landscape risingBlock(const GlobeGraph& graph, float lift_m_per_myr, float erodibility_per_myr) {
    const auto even = [&](float value) { return std::vector<float>(graph.size(), value); };
    return {.height_m = tabulate<float>(graph, [](Node node) { return 10 + Key(node).uniform(); }),
            .outlet = tabulate<Flag>(graph, [&](Node node) { return graph.point(node).z() < 0; }),
            .land = std::vector<Flag>(graph.size(), 1),
            .lift_m_per_myr = even(lift_m_per_myr),
            .erodibility_per_myr = even(erodibility_per_myr),
            .watered_km2 = graph.area_km2,
            .grade_m_per_km = even(0),
            .creep_per_myr = even(0),
            .rocky = even(0),
            .eroded_m = even(0),
            .laid_m = even(0)};
}

} // namespace

class ErosionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void steadyRiverSlopeMatchesUpliftOverStreamPower() {
        constexpr float kUplift = 1000;
        constexpr float kErodibility = 5;
        const GlobeGraph graph = globeGraph(1, Field<Flag>(Grid(64), 1), kEarthKm);
        Landscape ground = risingBlock(graph, kUplift, kErodibility);
        RiverWork rivers(graph, ground, 0);
        for (int round = 0; round < 1000; ++round) {
            rivers.advance(5);
        }

        const FlowOrder order = fillToTheBrim(graph, ground.height_m, ground.outlet).order;
        const std::vector<float> basin_km2 = order.accumulated(graph.area_km2);
        QVERIFY(std::ranges::max(basin_km2) > 20 * graph.area_km2[0]);
        double worst = 0;
        order.upstream([&](Node node, Node below) {
            const auto link =
                std::ranges::find(graph.around(node), below) - graph.around(node).begin();
            const double slope = (ground.height_m[node] - ground.height_m[below]) *
                                 graph.per_km[graph.first[node] + link];
            const double steady = kUplift / (kErodibility * std::sqrt(basin_km2[node]));
            worst = std::max(worst, std::abs(slope / steady - 1));
        });
        QCOMPARE_LT(worst, 0.002);
    }

    void rockThatLeavesTheGroundReachesTheOutlets() {
        const GlobeGraph graph = globeGraph(1, Field<Flag>(Grid(128), 1), kEarthKm);
        Landscape ground = risingBlock(graph, 0, 2);
        forEachNode(graph, [&](Node node) { ground.height_m[node] += Key(node).index(900); });
        const double before_km3 = volumeKm3(graph, ground.height_m);
        RiverWork rivers(graph, ground, 1);
        for (int round = 0; round < 20; ++round) {
            rivers.advance(5);
        }
        QVERIFY(volumeKm3(graph, ground.laid_m) > 0.05 * rivers.deliveredKm3());
        const double lost_km3 = before_km3 - volumeKm3(graph, ground.height_m);
        QCOMPARE_LT(std::abs(rivers.deliveredKm3() / lost_km3 - 1), 1e-4);
    }

    void theChosenShareOfTheSedimentIsOnTheMap() {
        const Relief relief = madeContinents(1, 256);
        for (const double share : {0.0, 0.35, 1.0}) {
            Parameters parameters = planetOfRadius(3000);
            parameters.set("erosion.deposition", share);
            const Erosion erosion = erodeOnce(relief, parameters);
            const SedimentLedger& ledger = erosion.ledger;
            const double mapped_km3 =
                4 * kPi * square(3000.0) / 1000 *
                globalMean(Grid(256), [&](Cell cell) { return erosion.sediment_m[cell]; });
            const double laid_km3 = ledger.floodplains_km3 + ledger.deltas_km3 + ledger.shelves_km3;
            QCOMPARE_LT(std::abs(laid_km3 / ledger.eroded_km3 - share), 1e-4);
            QCOMPARE_LT(std::abs((mapped_km3 - ledger.hollows_km3) / ledger.eroded_km3 - share),
                        1e-4);
            QCOMPARE(ledger.floodplains_km3 > 0 && ledger.deltas_km3 > 0 && ledger.shelves_km3 > 0,
                     share > 0);
        }
    }

    void valleysAreDeeperAlongSuturesThanBesideThem() {
        const Grid grid(256);
        const auto band = [&](double middle) {
            return [middle, &grid](const Vec3& point) {
                return point.z() > 0.6 && std::abs(std::abs(point.y()) - middle) < grid.spacing();
            };
        };
        Relief relief = stillRelief(grid.size(), dome);
        relief.hardness = tabulate<float>(
            grid, [&](Cell /*cell*/, const Vec3& point) { return band(0)(point) ? 0.3 : 1; });
        const Erosion erosion = erodeOnce(relief);
        const auto cut_m = [&](Cell cell) {
            return relief.height_m[cell] - erosion.height_m[cell];
        };
        QCOMPARE_GT(meanWhere(grid, band(0), cut_m), meanWhere(grid, band(0.12), cut_m) + 60);
    }

    void hardRockAndDryLandWearLess() {
        Relief relief = stillRelief(128, dome);
        const double ordinary_km3 = erodeOnce(relief).ledger.eroded_km3;
        QCOMPARE_LT(erodeOnce(relief, {}, evenClimate(20)).ledger.eroded_km3, 0.7 * ordinary_km3);
        relief.hardness = Field<float>(Grid(128), 3);
        QCOMPARE_LT(erodeOnce(relief).ledger.eroded_km3, 0.5 * ordinary_km3);
    }

    void theContinentsKeepTheirHeightAndCoastAndHaveNoFalseLakes() {
        const Relief relief = madeContinents(2, 512);
        const Erosion erosion = erodeOnce(relief);
        const Grid grid(512);
        const auto land_m = [&](const Field<float>& height_m) {
            return globalMean(grid, [&](Cell cell) { return std::max(0.0F, height_m[cell]); });
        };
        QCOMPARE_LT(std::abs(land_m(erosion.height_m) / land_m(relief.height_m) - 1), 0.1);
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            QCOMPARE(erosion.height_m[cell], rounded(erosion.height_m[cell], kHeightQuantum));
            QVERIFY(erosion.height_m[cell] > 0 || relief.height_m[cell] < 300);
        }
        QCOMPARE(waterOn(erosion, {}).lakes.size(), 0U);
    }

    void aFinerLevelCarvesValleysOfItsOwn() {
        // The finer relief has no new detail, so any that appears is the rivers' work.
        const Relief coarse = madeContinents(1, 128);
        const Grid grid(256);
        const Relief fine{resample(coarse.height_m, grid), resample(coarse.uplift_m_per_myr, grid),
                          Field<float>(grid, 1)};
        const Erosion draft = erodeOnce(coarse);
        const Erosion final_level = erode(1, {}, fine, evenClimate(), &draft, {});
        QVERIFY(final_level.cell_steps > 4 * draft.cell_steps);

        const Field<float> before_m = resample(draft.height_m, grid);
        const Water water = waterOn(final_level, {});
        const double cell_km2 = 4 * kPi * square(kEarthKm) / grid.cellCount();
        const auto cut_m = [&](double fewest, double most) {
            const auto drains = [&](const Vec3& point) {
                const double cells = water.drainage_km2.nearest(point) / cell_km2;
                return cells > fewest && cells < most;
            };
            return meanWhere(grid, drains, [&](Cell cell) {
                return before_m[cell] - final_level.height_m[cell];
            });
        };
        QCOMPARE_GT(cut_m(3, 12), cut_m(0, 1.5) + 25);
    }

    void iceCutsFjordsAndLeavesLakes() {
        Relief relief = stillRelief(512, [](const Vec3& point) {
            return dome(point) + 1500 * smoothstep(0.5, 0.54, point.z());
        });
        relief.uplift_m_per_myr = Field<float>(Grid(512), 300);
        const Parameters parameters = planetOfRadius(kSmallPlanetKm);
        const Climate cold = evenClimate(300, 0, 8);
        const Erosion frozen = erodeOnce(relief, parameters, cold);
        const Erosion mild = erodeOnce(relief, parameters, evenClimate(300, 0, 45));
        const auto fjord_cells = [&](const Erosion& erosion) {
            int count = 0;
            for (Cell cell = 0; cell < relief.height_m.size(); ++cell) {
                count += relief.height_m[cell] > 0 && erosion.height_m[cell] < -125 ? 1 : 0;
            }
            return count;
        };
        QCOMPARE(fjord_cells(mild), 0);
        QCOMPARE_GT(fjord_cells(frozen), 20);
        QCOMPARE(waterOn(mild, parameters).lakes.size(), 0U);
        QCOMPARE_GT(waterOn(frozen, parameters, cold).lakes.size(), 3U);
    }

    void aSinkingBasinHoldsALake() {
        const Vec3 middle = pointAt(LatLon{65, 20});
        Relief relief = stillRelief(256, dome);
        relief.uplift_m_per_myr = tabulate<float>(Grid(256), [&](Cell /*cell*/, const Vec3& point) {
            return -1200 * bump((point - middle).norm() / 0.15);
        });
        const Parameters parameters = planetOfRadius(kSmallPlanetKm);
        const Water water = waterOn(erodeOnce(relief, parameters), parameters);
        QVERIFY(!water.lakes.empty());
        for (const Lake& lake : water.lakes) {
            QCOMPARE_LT(angleBetween(lake.at, middle), 0.15);
        }
    }

    void aWideBasinStaysClosedOnlyInADesert() {
        const Relief relief = stillRelief(256, [](const Vec3& point) {
            return dome(point) - 700 * bump((point - Vec3::UnitZ()).norm() / 0.4);
        });
        const Parameters parameters = planetOfRadius(2000);
        const Climate desert = evenClimate(30, 1500);
        const Water dry = waterOn(erodeOnce(relief, parameters, desert), parameters, desert);
        QCOMPARE(dry.lakes.size(), 1U);
        QVERIFY(dry.lakes[0].salt);
        QCOMPARE(waterOn(erodeOnce(relief, parameters), parameters).lakes.size(), 0U);
    }

    void worldsWithNoLandNoSeaOrNoStepsStillFinish() {
        const Relief sea = stillRelief(64, [](const Vec3& /*point*/) { return -3000; });
        QCOMPARE(erodeOnce(sea).height_m, sea.height_m);
        QVERIFY(waterOn(erodeOnce(sea), {}).rivers.empty());

        const Erosion land = erodeOnce(stillRelief(64, [](const Vec3& /*point*/) { return 500; }));
        QVERIFY(std::ranges::all_of(land.height_m.values(), [](float height_m) {
            return height_m > 0 && height_m < 1000;
        }));
        QVERIFY(!waterOn(land, {}).rivers.empty());

        Parameters parameters;
        parameters.set("erosion.steps", 0.0);
        const Erosion unworn = erodeOnce(madeContinents(1, 128), parameters);
        QCOMPARE(unworn.ledger.eroded_km3, 0.0);
        QCOMPARE(waterOn(unworn, parameters).lakes.size(), 0U);
    }

    void anyNumberOfThreadsGivesTheSameBytes() {
        const Relief coarse = madeContinents(3, 256);
        const Relief fine = madeContinents(3, 512);
        const Climate climate = evenClimate(200, 800, 12);
        Parameters parameters;
        parameters.set("erosion.steps", 80.0);
        const auto run = [&](int threads) {
            std::tuple<Field<float>, Field<float>, Field<float>, Polyline> result;
            Job(threads).run([&] {
                const Erosion draft = erodeOnce(coarse, parameters, climate);
                const Erosion erosion = erode(1, parameters, fine, climate, &draft, {});
                const Water water = waterOn(erosion, parameters, climate);
                result = {erosion.height_m, erosion.sediment_m, water.drainage_km2,
                          water.rivers.at(0).points};
            });
            return result;
        };
        const auto one = run(1);
        QVERIFY(run(2) == one);
        QVERIFY(run(7) == one);
    }
};

QTEST_APPLESS_MAIN(ErosionTest)
#include "erosion_test.moc"
