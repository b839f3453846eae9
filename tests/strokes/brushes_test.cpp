#include "core/climate/solve_climate.h"
#include "core/pipeline/pipeline.h"
#include "core/strokes/stroke_shape.h"
#include "core/strokes/trace.h"
#include "core/strokes/woods.h"

#include <QTest>

using namespace craton;

namespace {

constexpr double kKm = 6371;

/// The pole, the date line and a corner of the cube.
const std::array<LatLon, 3> kAwkwardPlaces{{{90, 0}, {-20, 180}, {35.264, 45}}};

Stroke strokeOf(const char* tool, std::vector<LatLon> points, double radius_km = 0,
                double strength = 1, int id = 0) {
    return {.id = id,
            .tool = tool,
            .radius_km = radius_km > 0 ? radius_km : brushNamed(tool)->radius_km,
            .strength = strength,
            .points = std::move(points)};
}

/// About 2,000 km long, round 0°N 0°E.
Stroke sampleOf(const char* tool, double radius_km = 0, double strength = 1) {
    return strokeOf(tool, {{-7, -5}, {0, 0}, {4, 8}}, radius_km, strength);
}

Relief flat(int size, float height_m) {
    const Grid grid(size);
    return {Field<float>(grid, height_m), Field<float>(grid), Field<float>(grid, 1)};
}

Relief painted(Relief relief, const std::vector<Stroke>& strokes) {
    paintRelief({1, kKm, strokes}, relief);
    return relief;
}

template <typename Value>
double totalKm2(const Grid& grid, const Value& value) {
    return globalMean(grid, value) * 4 * kPi * square(kKm);
}

double landKm2(const Relief& relief) {
    return totalKm2(relief.height_m.grid(), [&](Cell cell) { return relief.height_m[cell] > 0; });
}

/// How much rock a stroke moves, in m km².
double rockMoved(const Stroke& stroke, float ground_m, int size = 512) {
    const Field<float> height_m = painted(flat(size, ground_m), {stroke}).height_m;
    return totalKm2(height_m.grid(),
                    [&](Cell cell) { return std::abs(height_m[cell] - ground_m); });
}

bool near(double value, double wanted, double share) {
    return std::abs(value - wanted) <= share * std::abs(wanted);
}

QString refusalOf(const Stroke& stroke) {
    try {
        validateStrokes({.strokes = {stroke}});
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

/// The share of a stroke's line that has a river of some size within `within_km`.
double riverShare(const World& world, const Stroke& stroke, double least_m3s, double within_km) {
    const Polyline line = respaced(lineOf(stroke), 50 / kKm);
    const auto has_river = [&](const Vec3& point) {
        for (const River& river : world.surface->water.rivers) {
            for (std::size_t k = 0; k < river.points.size(); ++k) {
                if (river.discharge_m3s[k] >= least_m3s &&
                    (river.points[k] - point).norm() * kKm < within_km) {
                    return true;
                }
            }
        }
        return world.ground().nearest(point) <= 0 || world.surface->water.lake.nearest(point) >= 0;
    };
    return static_cast<double>(std::ranges::count_if(line, has_river)) /
           static_cast<double>(line.size());
}

bool isDesert(Biome biome) {
    return biome == Biome::HotDesert || biome == Biome::ColdDesert;
}

} // namespace

class BrushesTest : public QObject {
    Q_OBJECT

    Pipeline pipeline_;

    /// A desert continent round 20°N 0°E, whatever the plates have made there.
    Recipe desertWith(std::vector<Stroke> strokes) const {
        Recipe recipe{.seed = 3, .size = kDraftSize};
        recipe.strokes = {strokeOf("sea", {{20, 0}}, 5000), strokeOf("land", {{20, 0}}, 2600),
                          strokeOf("drier", {{20, 0}}, 3500, 2)};
        recipe.strokes.insert(recipe.strokes.end(), strokes.begin(), strokes.end());
        for (int id = 0; Stroke& stroke : recipe.strokes) {
            stroke.id = id++;
        }
        return recipe;
    }

private Q_SLOTS:
    void badStrokesAreRefusedByTheirCause() {
        QCOMPARE(refusalOf(sampleOf("range")), QString());
        QCOMPARE(refusalOf(strokeOf("lake", {{1, 2}})), QString());
        QVERIFY(refusalOf(sampleOf("volcano", 50)).contains("\"volcano\"; the brushes are land,"));
        QVERIFY(refusalOf(strokeOf("range", {})).contains("no points"));
        QVERIFY(refusalOf(sampleOf("range", 9000)).contains("radius_km must be from 0.1 to 5000"));
        QVERIFY(refusalOf(sampleOf("range", 0, -1)).contains("strength must be from 0 to 3"));
        QVERIFY(refusalOf(strokeOf("range", {{0, 0}, {0, 180}})).contains("opposite sides"));
        Stroke pressed = sampleOf("range");
        pressed.pressures = {1, 0.5};
        QVERIFY(refusalOf(pressed).contains("3 points but 2 pressures"));
    }

    void aFootprintHoldsEachCellInReachOnce() {
        const Grid grid(200);
        const Stroke stroke = strokeOf("land", {{80, 0}, {35, 45}, {-10, 179}, {0, -170}});
        const Polyline line = respaced(lineOf(stroke), 0.01);
        const std::vector<Carried> carried(line.size(), Carried::Ones());
        for (const double reach_rad : {0.07, 1.3}) {
            Field<int> visits(grid);
            Field<float> distance_rad(grid);
            Footprint(grid, line, carried, reach_rad).forEach([&](int, const Bearing& bearing) {
                ++visits[bearing.cell];
                distance_rad[bearing.cell] = static_cast<float>(bearing.distance_rad);
            });
            for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
                const double true_rad = touchOf(stroke, grid.centre(cell)).distance_rad;
                if (std::abs(true_rad - reach_rad) > 0.006) {
                    QCOMPARE(visits[cell], true_rad < reach_rad ? 1 : 0);
                    QVERIFY(visits[cell] == 0 || std::abs(distance_rad[cell] - true_rad) < 0.006);
                }
            }
        }
    }

    void noBrushReachesFurtherThanItSays() {
        const Grid grid(256);
        const Noise hills(Key(5), 0.5, 0.05);
        Relief ground = flat(grid.size(), 0);
        ground.height_m = tabulate<float>(grid, [&](Cell, const Vec3& point) {
            return rounded(500 + 900 * hills(point), kHeightQuantum);
        });
        const Planet planet = planetOf(Parameters());
        const Climate climate = solveClimate(planet, ground.height_m);
        const Cover cover = coverOf(planet, climate, ground.height_m);
        for (const Brush& brush : brushTable()) {
            for (const double radius_km : {5.0, 400.0}) {
                const std::vector strokes{sampleOf(std::string(brush.name).c_str(), radius_km, 3)};
                const Brushwork work{1, kKm, strokes};
                const auto stays = [&](const auto& before, const auto& after) {
                    for (Cell cell = 0; cell < before.size(); ++cell) {
                        if (before[cell] != after[cell] &&
                            touchOf(strokes[0], before.grid().centre(cell)).distance_rad * kKm >
                                reachKm(strokes[0])) {
                            return false;
                        }
                    }
                    return true;
                };
                const Relief relief = painted(ground, strokes);
                Erosion erosion{relief.height_m};
                paintGround(work, erosion);
                Climate new_climate = climate;
                paintClimate(work, new_climate);
                Cover new_cover = cover;
                paintCover(work, erosion.height_m, new_cover);
                QVERIFY2(stays(ground.height_m, erosion.height_m) &&
                             stays(ground.uplift_m_per_myr, relief.uplift_m_per_myr) &&
                             stays(climate.runoff_mm, new_climate.runoff_mm) &&
                             stays(cover.runoff_mm, new_cover.runoff_mm) &&
                             stays(cover.biome, new_cover.biome),
                         strokes[0].tool.c_str());
                QVERIFY(firstStageOf(strokes[0]) == Stage::Relief ||
                        ground.height_m == erosion.height_m);
            }
        }
    }

    void aStrokeDoesTheSameAnywhereAndOnAnyGrid() {
        for (const auto& [tool, ground_m] :
             {std::pair("land", -4000.0F), std::pair("island", -4000.0F), std::pair("sea", 300.0F),
              std::pair("range", 300.0F), std::pair("hills", 300.0F), std::pair("river", 300.0F)}) {
            const Stroke stroke = sampleOf(tool, 250);
            const double here = rockMoved(stroke, ground_m);
            const double fine = rockMoved(stroke, ground_m, 2048);
            const double share = stroke.tool == "river" ? 0.3 : 0.02;
            // A coarse grid must widen a river's valley to its cells.
            QVERIFY2(here > 0 && (stroke.tool == "river" || near(here, fine, 0.06)), tool);
            for (const LatLon& place : kAwkwardPlaces) {
                const Stroke there = moved(stroke, pointAt(LatLon{0, 0}), pointAt(place));
                QVERIFY2(near(rockMoved(there, ground_m, 2048), fine, share), tool);
            }
        }
    }

    void aMovedRangeKeepsItsPeaks() {
        const Stroke stroke = sampleOf("range");
        const Vec3 from = pointAt(LatLon{0, 0});
        const Vec3 to = pointAt(LatLon{50, 120});
        const Field<float> here_m = painted(flat(2048, 200), {stroke}).height_m;
        const Field<float> there_m = painted(flat(2048, 200), {moved(stroke, from, to)}).height_m;
        const Rotation turn = Rotation::FromTwoVectors(from, to);
        const Polyline line = respaced(lineOf(stroke), 20 / kKm);
        std::vector<float> crest_m;
        double error_m = 0;
        for (const Vec3& point : line) {
            crest_m.push_back(here_m.at(point));
            error_m += std::abs(crest_m.back() - there_m.at(Vec3(turn * point)));
        }
        QVERIFY(error_m / static_cast<double>(line.size()) < 150);
        QVERIFY(std::ranges::max(crest_m) - std::ranges::min(crest_m) > 1500);
    }

    void widthStrengthAndPressureAllCount() {
        const double usual = rockMoved(sampleOf("range"), 100);
        QVERIFY(near(rockMoved(sampleOf("range", 0, 0.5), 100), usual / 2, 0.15));
        QVERIFY(rockMoved(sampleOf("range", 360), 100) > 1.7 * usual);
        QCOMPARE(rockMoved(sampleOf("range", 0, 0), 100), 0.0);
        Stroke light = sampleOf("range");
        light.pressures = {0.3, 0.3, 0.3};
        QVERIFY(rockMoved(light, 100) < 0.45 * usual);
    }

    void landLiesWhereItWasPaintedAndHasAShelf() {
        const Stroke stroke = strokeOf("land", {{10, 10}}, 1000);
        const Relief relief = painted(flat(1024, -4500), {stroke});
        QVERIFY(near(landKm2(relief), kPi * square(1000), 0.3));
        const double shelf_km2 = totalKm2(relief.height_m.grid(), [&](Cell cell) {
            return relief.height_m[cell] <= 0 && relief.height_m[cell] > -200;
        });
        QVERIFY(shelf_km2 > 0.05 * landKm2(relief) && shelf_km2 < 0.6 * landKm2(relief));
    }

    void laterStrokesGoOverEarlierOnes() {
        const Stroke land = sampleOf("land");
        const Stroke sea = strokeOf("sea", {{0, 0}}, 200, 1, 1);
        const Vec3 middle = pointAt(LatLon{0, 0});
        QVERIFY(painted(flat(512, -4000), {land, sea}).height_m.at(middle) < 0);
        Erosion erosion{painted(flat(512, -4000), {sea, land}).height_m};
        paintGround({1, kKm, std::vector{sea, land}}, erosion);
        QVERIFY(erosion.height_m.at(middle) > 0);
    }

    void aPlainLevelsARange() {
        const Stroke range = strokeOf("range", {{0, -2}, {0, 2}});
        const Relief relief = painted(flat(512, 200), {range, strokeOf("plain", {{0, 0}}, 700)});
        QVERIFY(relief.height_m.at(pointAt(LatLon{0, 0})) < 500);
    }

    void aFinishedRangeIsHighDatedAndCastsAShadow() {
        Recipe recipe{.seed = 3, .size = kDraftSize};
        recipe.strokes = {strokeOf("sea", {{45, 0}}, 5000),
                          strokeOf("land", {{36, 0}, {54, 0}}, 1100, 1, 1)};
        const World before = pipeline_.run(recipe);
        recipe.strokes.push_back(strokeOf("range", {{34, -4}, {56, -4}}, 0, 1, 2));
        const World after = pipeline_.run(recipe);
        float highest_m = 0;
        for (Cell cell = 0; cell < after.ground().size(); ++cell) {
            if (after.ground()[cell] > before.ground()[cell] + 1000) {
                highest_m = std::max(highest_m, after.ground()[cell]);
            }
        }
        QVERIFY2(highest_m > 3300 && highest_m < 5200, qPrintable(QString::number(highest_m)));
        const auto lee_mm = [](const World& world) {
            return world.surface->cover.precipitation_mm.at(pointAt(LatLon{46, 3}));
        };
        QVERIFY(lee_mm(after) < 0.75 * lee_mm(before));
        QCOMPARE(std::ranges::count(after.history->events, EventKind::Range, &Event::kind), 1);
        QVERIFY(std::ranges::is_sorted(after.history->events, std::greater<>(), &Event::myr_ago));
    }

    void riversAndLakesHoldWaterInADesert() {
        // One drawn up from the sea, one through a range, and a small one that stops short.
        const std::vector rivers{strokeOf("river", {{-8, -3}, {6, -6}, {14, -2}}),
                                 strokeOf("river", {{24, -2}, {26, 12}, {24, 32}}),
                                 strokeOf("river", {{27, -7}, {33, -10}}, 0, 0.2)};
        std::vector strokes = rivers;
        strokes.insert(strokes.end(), {strokeOf("range", {{32, 11}, {19, 12}}),
                                       strokeOf("lake", {{15, -15}, {18, -14}}, 140),
                                       strokeOf("sea", {{10, 11}}, 60)});
        const World world = pipeline_.run(desertWith(strokes));
        const Surface& surface = *world.surface;
        QVERIFY(riverShare(world, rivers[0], 2000, 110) > 0.97);
        QVERIFY(riverShare(world, rivers[1], 2000, 110) > 0.97);
        QVERIFY(riverShare(world, rivers[2], 150, 110) > 0.9);
        QVERIFY(riverShare(world, rivers[2], 2000, 110) < 0.5);
        int green = 0;
        for (const Vec3& point : respaced(lineOf(rivers[0]), 100 / kKm)) {
            const Ring ring = world.ground().grid().ring(world.ground().grid().cellAt(point));
            const bool is_green = std::ranges::any_of(
                ring, [&](Cell cell) { return isForest(surface.cover.biome[cell]); });
            green += is_green ? 1 : 0;
        }
        QVERIFY(green > 12);
        QVERIFY(isDesert(surface.cover.biome.nearest(pointAt(LatLon{10, 2}))));

        const std::int32_t lake = surface.water.lake.nearest(pointAt(LatLon{16.5, -14.5}));
        QVERIFY(lake >= 0 && !surface.water.lakes[lake].salt);
        QVERIFY(near(surface.water.lakes[lake].area_km2, kPi * 140 * 140 + 280 * 350, 0.5));
        QVERIFY(world.ground().nearest(pointAt(LatLon{10, 11})) < 0);
    }

    void rainAndForestChangeWhatGrows() {
        const Vec3 wet = pointAt(LatLon{20, -10});
        const Vec3 wooded = pointAt(LatLon{20, 10});
        const World dry = pipeline_.run(desertWith({}));
        const World world = pipeline_.run(
            desertWith({strokeOf("wetter", {{20, -10}}, 700), strokeOf("forest", {{20, 10}})}));
        const Cover& before = dry.surface->cover;
        const Cover& after = world.surface->cover;
        QVERIFY(isDesert(before.biome.nearest(wet)) && isDesert(before.biome.nearest(wooded)));
        QVERIFY(isForest(after.biome.nearest(wet)) && isForest(after.biome.nearest(wooded)));
        QVERIFY(after.runoff_mm.at(wet) > before.runoff_mm.at(wet) + 150);
        QCOMPARE(after.precipitation_mm.at(wooded), before.precipitation_mm.at(wooded));
    }

    void paintingIsTheSameOnAnyNumberOfThreads() {
        std::vector<Stroke> strokes;
        for (const Brush& brush : brushTable()) {
            strokes.push_back(sampleOf(std::string(brush.name).c_str()));
        }
        std::array<Erosion, 2> results;
        for (const int threads : {1, 2}) {
            Job(threads).run([&] {
                results[threads - 1].height_m = painted(flat(512, 300), strokes).height_m;
                paintGround({1, kKm, strokes}, results[threads - 1]);
            });
        }
        QVERIFY(results[0].height_m == results[1].height_m);
    }

    void handsThinMoveAndBendALine() {
        Stroke stroke = strokeOf("range", {});
        for (int step = 0; step <= 200; ++step) {
            stroke.points.push_back({std::max(0, step - 100) * 0.1, std::min(step, 100) * 0.1});
            stroke.pressures.push_back(1);
        }
        stroke = thinned(stroke, 5 / kKm, kKm);
        QCOMPARE(stroke.points, (std::vector<LatLon>{{0, 0}, {0, 10}, {10, 10}}));
        QVERIFY(stroke.pressures.empty());

        const Stroke polar = moved(stroke, pointAt(LatLon{0, 5}), Vec3::UnitZ());
        QVERIFY(near(lengthOf(lineOf(polar)), lengthOf(lineOf(stroke)), 1e-4));
        QVERIFY(touchOf(polar, Vec3::UnitZ()).distance_rad * kKm < 0.1);

        const Vec3 to = pointAt(LatLon{-2, 5});
        const Stroke bowed = bent(stroke, pointAt(LatLon{0, 5}), to, radians(4));
        QVERIFY(touchOf(bowed, to).distance_rad * kKm < 0.1);
        QCOMPARE(bowed.points.front(), stroke.points.front());
        QCOMPARE(bowed.points.back(), stroke.points.back());
    }
};

QTEST_GUILESS_MAIN(BrushesTest)
#include "brushes_test.moc"
