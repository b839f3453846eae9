#include "core/sphere/distance.h"
#include "core/sphere/filters.h"
#include "core/sphere/magnifier.h"
#include "core/sphere/noise.h"
#include "core/sphere/polyline.h"
#include "core/sphere/quick_exp.h"
#include "core/sphere/regions.h"
#include "core/sphere/right_of_way.h"
#include "core/sphere/sweep.h"

#include <QTest>

#include <hwy/targets.h>

#include <atomic>
#include <bit>
#include <thread>

using namespace craton;

namespace {

/// Its side is a multiple of no vector width and of no block's.
const Grid kOddGrid(4 * 37);

std::vector<Vec3> somePoints(int count) {
    std::vector<Vec3> points(count);
    std::ranges::generate(points, [k = 0]() mutable { return Key(++k).point(); });
    return points;
}

Field<float> roughOn(const Grid& grid) {
    const Noise noise(Key(3), 0.8, 0.1, 0.8);
    return tabulateBlocks<float>(grid, [&](const auto& centres) { return noise.atEach(centres); });
}

/// A wavy line over a corner of the cube.
Polyline wavyLine() {
    Polyline line;
    for (int k = 0; k < 45; ++k) {
        line.push_back(pointAt(LatLon{35 + 6 * portable::sin(k / 3.0), 2.0 * k}));
    }
    return line;
}

/// A hash of every bit that the kernels give.
std::uint64_t fingerprint() {
    Key key(0);
    const auto add = [&](const auto& values) {
        for (const double value : values) {
            key = key(std::bit_cast<std::int64_t>(value));
        }
    };
    const Noise noise(Key(1), 1, 0.0005);
    for (const Vec3& point : somePoints(100)) {
        add(std::array{noise(point), noise.ridged(point)});
    }
    add(noise.ridgedAtEach(somePoints(100)));
    const Field<float> rough = roughOn(kOddGrid);
    add(blur(rough, 0.05).values());
    add(blur(rough, 0.3).values());
    add(resample(rough, Grid(400)).values());
    const Nearest nearest = nearestPoint(kOddGrid, somePoints(300));
    add(nearest.source.values());
    add(nearest.distance_rad.values());
    Sweep sweep(kOddGrid);
    for (const Offset& offset : sweep.beside(smoothed(wavyLine(), 2), 0.3)) {
        add(std::array{offset.index, offset.across_rad});
    }
    return key.bits();
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVectorWidthAndThreadCountGivesTheSameBits() {
        const std::uint64_t expected = fingerprint();
        int threads = 0;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            std::uint64_t found = 0;
            Job(++threads).run([&] { found = fingerprint(); });
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY2(found == expected, hwy::TargetName(target));
        }
    }

    void noiseForManyPointsIsTheNoiseAtEach() {
        const Noise noise(Key(1), 1, 0.0005);
        const Warp warp(Key(2), 0.1, 0.5, 0.1);
        const std::vector<Vec3> points = somePoints(151);
        const std::vector<double> plain = noise.atEach(points);
        const std::vector<double> ridged = noise.ridgedAtEach(points);
        const std::vector<Vec3> warped = warp.atEach(points);
        for (std::size_t k = 0; k < points.size(); ++k) {
            QVERIFY(plain[k] == noise(points[k]));
            QVERIFY(ridged[k] == noise.ridged(points[k]));
            QVERIFY(warped[k] == warp(points[k]));
        }
    }

    void theQuickExponentialIsFinerThanAFloat() {
        for (int k = -9000; k <= 9000; ++k) {
            const double x = k * 0.0731;
            QVERIFY(std::abs(portable::quickExp(x) / std::exp(x) - 1) < 1e-8);
        }
    }

    void magnifyingABlockIsReadingEachCell() {
        const SmoothField smooth(roughOn(kOddGrid));
        for (const Grid& grid : {Grid(64), kOddGrid, Grid(420)}) {
            for (int index = 0; index < blockCount(grid); ++index) {
                const CellBlock block = blockAt(grid, index);
                const BlockValues values = Magnifier(kOddGrid, grid, block).read(smooth);
                forCellsOf(grid, block, [&](Cell cell, int slot) {
                    QVERIFY(std::abs(values[slot] - smooth.at(grid.place(cell))) < 1e-5);
                });
            }
        }
    }

    void theNearestCellIsTheNearestOfAll() {
        const Grid grid(4 * 21);
        const Field<float> rough = roughOn(grid);
        const auto high = tabulate<Flag>(grid, [&](Cell cell) { return rough[cell] > 0.7; });
        constexpr double kReachRad = 0.3;
        const Nearest nearest = nearestCell(high, kReachRad);
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            double least = kReachRad;
            for (Cell other = 0; other < grid.cellCount(); ++other) {
                if (high[other] != 0) {
                    least = std::min(least, angleBetween(grid.centre(cell), grid.centre(other)));
                }
            }
            QVERIFY(std::abs(nearest.distance_rad[cell] - least) < 1e-6);
            QVERIFY(least == kReachRad || high[nearest.source[cell]] != 0);
        }
    }

    void aSweepFindsEveryCellWithinReachOnce() {
        const Polyline line = wavyLine();
        const Polyline dense = respaced(line, 0.002);
        constexpr double kReach = 0.25;
        Field<float> found(kOddGrid, -1);
        Sweep sweep(kOddGrid);
        for (const Offset& offset : sweep.beside(line, kReach)) {
            QCOMPARE(found[offset.cell], -1.0F);
            found[offset.cell] = static_cast<float>(std::abs(offset.across_rad));
        }
        for (Cell cell = 0; cell < kOddGrid.cellCount(); ++cell) {
            double least = 2;
            for (const Vec3& point : dense) {
                least = std::min(least, (point - kOddGrid.centre(cell)).norm());
            }
            QVERIFY(found[cell] < 0 ? least > kReach - 0.002
                                    : std::abs(found[cell] - least) < 0.002);
        }
    }

    void aRightOfWayThatIsNeverGivenUpStarvesNoJob() {
        const RightOfWay right_of_way;
        std::atomic<int> done = 0;
        std::thread([&] {
            Job(1).run([&] { parallelFor(100, [&](int /*index*/) { ++done; }); });
        }).join();
        QCOMPARE(done.load(), 100);
    }

    void piecesAreWhatAFloodFillReaches() {
        const Field<float> rough = roughOn(kOddGrid);
        const auto labels = tabulate<Label>(kOddGrid, [&](Cell cell) {
            return std::abs(rough[cell]) < 0.1 ? kNoLabel : static_cast<Label>(rough[cell] > 0);
        });
        Field<std::int32_t> flooded(kOddGrid, -1);
        std::vector<double> area_sr;
        for (Cell first = 0; first < labels.size(); ++first) {
            if (labels[first] == kNoLabel || flooded[first] >= 0) {
                continue;
            }
            area_sr.push_back(0);
            for (std::vector<Cell> open{first}; !open.empty();) {
                const Cell cell = open.back();
                open.pop_back();
                if (labels[cell] == labels[first] && flooded[cell] < 0) {
                    flooded[cell] = static_cast<int>(area_sr.size()) - 1;
                    area_sr.back() += kOddGrid.area(cell);
                    std::ranges::copy(kOddGrid.neighbours(cell), std::back_inserter(open));
                }
            }
        }
        const Pieces pieces = connectedPieces(labels);
        QVERIFY(area_sr.size() > 20);
        QVERIFY(pieces.piece == flooded);
        for (std::size_t piece = 0; piece < area_sr.size(); ++piece) {
            QCOMPARE(pieces.area_sr[piece], area_sr[piece]);
        }
    }
};

QTEST_APPLESS_MAIN(KernelsTest)
#include "kernels_test.moc"
