#include "core/flow/depressions.h"
#include "core/flow/globe_graph.h"
#include "core/flow/open_sea.h"
#include "core/sphere/noise.h"

#include <QTest>

#include <numeric>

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
