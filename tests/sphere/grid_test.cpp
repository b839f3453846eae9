#include "core/sphere/distance.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"
#include "core/sphere/polyline.h"
#include "core/sphere/regions.h"
#include "core/sphere/smooth_field.h"

#include <QTest>

using namespace craton;

namespace {

const Vec3 kCorner = Vec3(1, 1, 1).normalized();

double wave(const Vec3& point) {
    return std::sin(3 * point.x() + 2 * point.y() - point.z());
}

bool nearCorner(const Vec3& point, const Grid& grid) {
    return angleBetween(point.cwiseAbs(), kCorner) < 2 * grid.spacing();
}

Field<float> waveOn(const Grid& grid) {
    return tabulate<float>(grid, [](Cell /*cell*/, const Vec3& point) { return wave(point); });
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCentreLiesInItsOwnCell() {
        const Grid grid(36);
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            QCOMPARE(grid.cellAt(grid.centre(cell)), cell);
        }
    }

    void neighboursAreMutualCloseAndAnticlockwise() {
        const Grid grid(36);
        int corner_cells = 0;
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            const Ring ring = grid.ring(cell);
            const Vec3 centre = grid.centre(cell);
            corner_cells += ring.count == 7 ? 1 : 0;
            for (int k = 0; k < ring.count; ++k) {
                const Vec3 next = grid.centre(ring.cells[k]);
                QCOMPARE(std::ranges::count(grid.ring(ring.cells[k]), cell), 1);
                QVERIFY(angleBetween(centre, next) < 1.7 * grid.spacing());
                QVERIFY(next.cross(grid.centre(ring.cells[(k + 1) % ring.count])).dot(centre) > 0);
            }
        }
        QCOMPARE(corner_cells, 24);
    }

    void areasIntegrateACap() {
        const Grid grid(256);
        const double share =
            globalMean(grid, [&](Cell cell) { return grid.centre(cell).dot(kCorner) > 0.5; });
        QVERIFY(std::abs(share - 0.25) < 0.002);
    }

    void interpolationFollowsASmoothFunction() {
        const Field<float> field = waveOn(Grid(256));
        const SmoothField smooth(field);
        for (int k = 0; k < 20000; ++k) {
            const Vec3 point = Key(k).point();
            const double limit = nearCorner(point, field.grid()) ? 0.025 : 0.002;
            QVERIFY(std::abs(field.at(point) - wave(point)) < limit);
            QVERIFY(std::abs(smooth.at(point) - wave(point)) < limit);
        }
    }

    void interpolationHasNoStepAtAFaceEdge() {
        const auto rough = tabulate<float>(Grid(64), [](Cell cell) { return Key(cell).uniform(); });
        const SmoothField smooth(rough);
        for (int step = -100; step <= 100; ++step) {
            const Vec3 before = Vec3(1 + 1e-7, 1, step / 100.0).normalized();
            const Vec3 after = Vec3(1, 1 + 1e-7, step / 100.0).normalized();
            QVERIFY(std::abs(rough.at(before) - rough.at(after)) < 1e-4);
            QVERIFY(std::abs(smooth.at(before) - smooth.at(after)) < 1e-4);
        }
    }

    void resamplingKeepsASmoothFunction() {
        const Field<float> source = waveOn(Grid(512));
        for (const int size : {100, 128, 400, 1024}) {
            const Field<float> field = resample(source, Grid(size));
            for (Cell cell = 0; cell < field.size(); ++cell) {
                const Vec3 point = field.grid().centre(cell);
                QVERIFY(std::abs(field[cell] - wave(point)) <
                        (nearCorner(point, source.grid()) ? 0.02 : 0.01));
            }
        }
    }

    // The heat equation damps a harmonic of degree l by exp(-l (l + 1) sigma² / 2).
    void blurDampsAHarmonicAsTheHeatEquationDoes() {
        const auto harmonic = [](Cell /*cell*/, const Vec3& p) {
            return 5 * p.x() * p.y() * p.z();
        };
        const Grid grid(256);
        for (const double sigma : {0.03, 0.1, 0.25}) {
            const Field<float> blurred = blur(tabulate<float>(grid, harmonic), sigma);
            for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
                const double expected =
                    harmonic(cell, grid.centre(cell)) * std::exp(-6 * sigma * sigma);
                QVERIFY(std::abs(blurred[cell] - expected) < 0.03);
            }
        }
    }

    void gradientOfHeightAboveTheEquatorPointsNorth() {
        const Grid grid(128);
        const auto field =
            tabulate<float>(grid, [](Cell /*cell*/, const Vec3& p) { return p.z(); });
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            const Vec3 expected = tangentPart(grid.centre(cell), Vec3::UnitZ());
            QVERIFY((gradient(field, cell) - expected).norm() < 0.02);
        }
    }

    void distancesMatchBruteForce() {
        const Grid grid(128);
        std::vector<Vec3> sources(12);
        std::ranges::generate(sources, [k = 0]() mutable { return Key(++k).point(); });
        const Nearest nearest = nearestPoint(grid, sources);
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            double least = kPi;
            for (const Vec3& source : sources) {
                least = std::min(least, angleBetween(source, grid.centre(cell)));
            }
            QVERIFY(std::abs(nearest.distance_rad[cell] - least) < 0.1 * grid.spacing());
        }
    }

    void bordersKeepTheirRegionsOnTheStatedSides() {
        const Grid grid(128);
        const std::vector<Vec3> sources{kCorner, -kCorner, Vec3::UnitX(), -Vec3::UnitY()};
        const Nearest nearest = nearestPoint(grid, sources);
        const auto labels = tabulate<Label>(grid, [&](Cell cell) { return nearest.source[cell]; });
        const std::vector<Border> borders = traceBorders(labels);
        QVERIFY(borders.size() >= 5);
        for (const Border& border : borders) {
            const Polyline line = smoothed(border.points, 3, border.closed);
            const int middle = static_cast<int>(line.size() / 2);
            const Vec3 aside = leftOf(line, middle) * 1.5 * grid.spacing();
            QCOMPARE(labels.nearest(Vec3(line[middle] + aside)), border.left);
            QCOMPARE(labels.nearest(Vec3(line[middle] - aside)), border.right);
        }
    }

    void noiseIsKeyedCentredAndContinuous() {
        const Noise noise(Key(1), 0.05);
        const Noise other(Key(2), 0.05);
        constexpr int kSamples = 50000;
        double sum = 0;
        double ridged_sum = 0;
        double power = 0;
        double shared = 0;
        for (int k = 0; k < kSamples; ++k) {
            const Vec3 point = Key(k).point();
            sum += noise(point);
            ridged_sum += noise.ridged(point);
            power += square(noise(point));
            shared += noise(point) * other(point);
            QVERIFY(std::abs(noise(point) - noise(point + Vec3(1e-5, 0, 0))) < 0.005);
        }
        QVERIFY(std::abs(sum / kSamples) < 0.02);
        QVERIFY(std::abs(ridged_sum / kSamples) < 0.03);
        QVERIFY(std::abs(std::sqrt(power / kSamples) - 0.4) < 0.03);
        QVERIFY(std::abs(shared / power) < 0.05);
    }

    void cancellingAJobStopsItsLoops() {
        Job job(2);
        std::atomic<int> visited = 0;
        const auto work = [&] {
            parallelFor(100000, [&](int /*index*/) {
                ++visited;
                job.cancel();
            });
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.run(work));
        QVERIFY(visited < 1000);
    }
};

QTEST_APPLESS_MAIN(GridTest)
#include "grid_test.moc"
