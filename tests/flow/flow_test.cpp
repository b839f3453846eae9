#include "core/flow/depressions.h"
#include "core/flow/globe_graph.h"
#include "core/flow/open_sea.h"
#include "core/sphere/noise.h"

#include <QTest>

#include <numeric>
#include <utility>

using namespace craton;

namespace {

constexpr double kRadiusKm = 6371;

GlobeGraph wholeGlobe(std::uint64_t seed, int size) {
    return globeGraph(seed, Field<Flag>(Grid(size), 1), kRadiusKm);
}

/// The lowest level at which each node has a way out, by relaxation (Planchon and Darboux).
std::vector<float> levelsByRelaxation(const CellGraph& graph, std::span<const float> height_m,
                                      std::span<const Flag> outlets) {
    auto level_m = tabulate<float>(
        graph, [&](Node node) { return outlets[node] != 0 ? height_m[node] : 1e9F; });
    for (bool changed = true; changed;) {
        changed = false;
        for (Node node = 0; node < graph.size(); ++node) {
            for (const Node next : graph.around(node)) {
                const float by_next_m = std::max(height_m[node], level_m[next]);
                if (by_next_m < level_m[node]) {
                    level_m[node] = by_next_m;
                    changed = true;
                }
            }
        }
    }
    return level_m;
}

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linksTriangulateTheSphereWithoutFolding() {
        for (const int seed : {1, 2, 3}) {
            const GlobeGraph graph = wholeGlobe(seed, 256);
            // Euler: a triangulation of the sphere has 3V - 6 edges.
            QCOMPARE(std::ssize(graph.neighbours), 2 * (3 * graph.size() - 6));
            for (Node node = 0; node < graph.size(); ++node) {
                Node last = graph.around(node).back();
                for (const Node next : graph.around(node)) {
                    QCOMPARE(std::ranges::count(graph.around(next), node), 1);
                    QVERIFY(graph.point(last).cross(graph.point(next)).dot(graph.point(node)) > 0);
                    last = next;
                }
            }
        }
    }

    void aCellsLinksDoNotDependOnWhereTheCoastIs() {
        const GlobeGraph globe = wholeGlobe(5, 64);
        const auto north = tabulate<Flag>(
            Grid(64), [](Cell /*cell*/, const Vec3& point) { return point.z() > 0.3; });
        const GlobeGraph part = globeGraph(5, north, kRadiusKm);
        QVERIFY(part.size() < globe.size() / 2);
        for (Node node = 0; node < part.size(); ++node) {
            if (north[part.cell[node]] != 0) {
                QVERIFY(std::ranges::equal(part.around(node), globe.around(part.cell[node]), {},
                                           [&](Node next) { return part.cell[next]; }));
            }
        }
    }

    void everyDepressionSpillsAtItsLowestPass_data() {
        QTest::addColumn<double>("terrace_m");
        QTest::newRow("rough") << 0.001;
        QTest::newRow("terraced, with ties everywhere") << 300.0;
        QTest::newRow("dead flat") << 1e6;
    }
    void everyDepressionSpillsAtItsLowestPass() {
        QFETCH(double, terrace_m);
        const GlobeGraph graph = wholeGlobe(7, 128);
        const Noise hills(Key(7), 1, 0.05, 0.9);
        const auto height_m = tabulate<float>(graph, [&](Node node) {
            return std::round(500 * hills(graph.point(node)) / terrace_m) * terrace_m;
        });
        const auto outlets = tabulate<Flag>(graph, [](Node node) { return node % 2000 == 0; });

        const FlowOrder order = fillToTheBrim(graph, height_m, outlets).order;
        QCOMPARE(order.brimful(height_m), levelsByRelaxation(graph, height_m, outlets));

        const std::vector<float> cells = order.accumulated(std::vector<float>(graph.size(), 1));
        QCOMPARE(std::inner_product(cells.begin(), cells.end(), outlets.begin(), 0.0),
                 static_cast<double>(graph.size()));
    }

    void bandsHoldEveryLinkWhateverTheNumbering() {
        const GlobeGraph globe = wholeGlobe(4, 64);
        // 7 has no factor in common with the count, so this shuffles the nodes.
        const auto shuffled = [&](Node node) { return 7 * node % globe.size(); };
        std::vector<Node> original(globe.size());
        for (Node node = 0; node < globe.size(); ++node) {
            original[shuffled(node)] = node;
        }
        CellGraph graph{.first = {0}, .area_km2 = globe.area_km2};
        for (const Node node : original) {
            for (std::int32_t link = globe.first[node]; link < globe.first[node + 1]; ++link) {
                graph.neighbours.push_back(shuffled(globe.neighbours[link]));
                graph.per_km.push_back(globe.per_km[link]);
            }
            graph.first.push_back(static_cast<std::int32_t>(graph.neighbours.size()));
        }
        graph.banded = bandLinks(graph);

        // Whole numbers add up to the same in any order.
        const auto height_m =
            tabulate<float>(globe, [](Node node) { return Key(node).index(99999); });
        const auto moved_m =
            tabulate<float>(graph, [&](Node node) { return height_m[original[node]]; });
        std::vector<float> mean_m = moved_m;
        std::vector<float> spare;
        smooth(graph, 1, mean_m, spare);
        const auto outlets = tabulate<Flag>(globe, [](Node node) { return node == 0; });
        const FlowOrder order = fillToTheBrim(globe, height_m, outlets).order;
        const FlowOrder moved = fillToTheBrim(graph, moved_m, outlets).order;
        for (Node node = 0; node < globe.size(); ++node) {
            QCOMPARE(mean_m[shuffled(node)], meanAround(globe, height_m, node));
            QCOMPARE(moved.receiver(shuffled(node)), shuffled(order.receiver(node)));
        }
    }

    void aGraphSamplesAFieldOfAnySize() {
        const GlobeGraph graph = wholeGlobe(1, 96);
        for (const int size : {16, 96, 256}) {
            const auto field =
                tabulate<float>(Grid(size), [](Cell cell) { return Key(cell).uniform(); });
            const std::vector<float> values = graph.sample(field);
            for (Node node = 0; node < graph.size(); ++node) {
                QCOMPARE_LT(std::abs(values[node] - field.at(Grid(96).place(graph.cell[node]))),
                            1e-5);
            }
        }
    }

    void openSeaIsWhatAFloodFillFindsLargeEnough() {
        const Grid grid(128);
        const auto height_m =
            tabulate<float>(grid, [](Cell cell) { return Key(cell).uniform() - 0.35; });
        constexpr double kSmallestKm2 = 1e6;
        const Field<Flag> sea = openSea(height_m, kRadiusKm, kSmallestKm2);
        Field<Flag> seen(grid);
        for (Cell start = 0; start < grid.cellCount(); ++start) {
            std::vector<Cell> body;
            const auto reach = [&](Cell cell) {
                if (height_m[cell] <= 0 && std::exchange(seen[cell], 1) == 0) {
                    body.push_back(cell);
                }
            };
            reach(start);
            double area_km2 = 0;
            for (std::size_t k = 0; k != body.size();) {
                area_km2 += grid.area(body[k]) * square(kRadiusKm);
                std::ranges::for_each(grid.ring(body[k++]), reach);
            }
            for (const Cell cell : body) {
                QCOMPARE(sea[cell] != 0, area_km2 >= kSmallestKm2);
            }
        }
    }

    void smallEnclosedWaterIsNotOpenSea() {
        const Vec3 corner = Vec3(1, 1, 1).normalized();
        const Grid grid(1024);
        const auto with_hole = [&](double radius_km) {
            return tabulate<float>(grid, [&](Cell /*cell*/, const Vec3& point) {
                return point.z() < 0 || (point - corner).norm() * kRadiusKm < radius_km ? -50 : 50;
            });
        };
        QCOMPARE(openSea(with_hole(60), kRadiusKm).nearest(corner), 0);
        QCOMPARE(openSea(with_hole(60), kRadiusKm).nearest(Vec3(-corner)), 1);
        QCOMPARE(openSea(with_hole(100), kRadiusKm).nearest(corner), 1);
        QCOMPARE(openSea(with_hole(60), kRadiusKm, kSmallestSeaKm2, 20).nearest(corner), 1);
    }
};

QTEST_APPLESS_MAIN(FlowTest)
#include "flow_test.moc"
