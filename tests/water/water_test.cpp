#include "tests/erosion/made_ground.h"
#include "tests/water/river_figures.h"

#include <QTest>

using namespace craton;

namespace {

constexpr double kRadiusKm = 6371;
constexpr double kM3sPerMmKm2 = 1000 / (365.25 * 86400);

Water waterOn(const Field<float>& height_m, const Climate& climate = evenClimate(),
              GroundSource source = GroundSource::Eroded, const Parameters& parameters = {}) {
    return waterOf(parameters, height_m, Field<float>(height_m.grid(), climate.runoff_mm[0]),
                   climate, source);
}

/// Round ground about the north pole, from its height at each angle from the pole.
template <typename Profile>
Field<float> roundGround(const Profile& height_m) {
    return stillRelief(512, [&](const Vec3& point) { return height_m(std::acos(point.z())); })
        .height_m;
}

/// A cone-shaped bowl from 100 m up to a rim of 1,100 m at 0.4 rad, and a coast at 0.6 rad.
double bowl(double angle_rad) {
    return angle_rad < 0.4 ? 100 + 2500 * angle_rad : 5500 * (0.6 - angle_rad);
}

double capKm2(double angle_rad) {
    return capArea(angle_rad) * square(kRadiusKm);
}

} // namespace

class WaterTest : public QObject {
    Q_OBJECT

    Erosion draft_;
    Erosion final_;
    Water draft_water_;
    Water water_;

private Q_SLOTS:
    void initTestCase() {
        const Climate climate = evenClimate(300, 300, 16);
        const Relief coarse = madeContinents(1, 512);
        draft_ = erode(1, {}, coarse, climate, nullptr, {});
        final_ = erode(1, {}, madeContinents(1, 1024), climate, &draft_, {});
        draft_water_ = waterOn(draft_.height_m, climate);
        water_ = waterOn(final_.height_m, climate);
    }

    void noRiverRunsUphillCrossesOrEndsNowhere() {
        QCOMPARE_GT(water_.rivers.size(), 1000U);
        QCOMPARE(uphillRivers(water_), 0);
        QCOMPARE(riverCrossings(water_), 0);
        QCOMPARE(wronglyEndedRivers(water_, final_.height_m), 0);
    }

    void theMeasuresNoticeABadRiver() {
        const auto river = [](LatLon from, LatLon to) {
            return River{
                .points = {pointAt(from), pointAt(to)}, .level_m = {1, 2}, .ends = RiverEnd::River};
        };
        const Water bad{.lake = water_.lake,
                        .rivers = {river({0, 0}, {0.3, 0.3}), river({0.3, 0}, {0, 0.3})}};
        QCOMPARE(uphillRivers(bad), 2);
        QCOMPARE(riverCrossings(bad), 1);
        QCOMPARE(wronglyEndedRivers(bad, final_.height_m), 2);
    }

    void theNetworkHasTheProportionsOfEarths() {
        const double share = largestBasinShare(water_, final_.height_m, kRadiusKm);
        QCOMPARE_GT(share, 0.03);
        QCOMPARE_LT(share, 0.15);
        QCOMPARE_GT(hackExponent(water_, kRadiusKm), 0.5);
        QCOMPARE_LT(hackExponent(water_, kRadiusKm), 0.6);
    }

    void flowPrefersNoGridDirection() {
        QCOMPARE_LT(std::abs(gridBias(water_, 4, 1)), 0.03);
        QCOMPARE_LT(std::abs(gridBias(water_, 8, 1)), 0.03);
        QCOMPARE_LT(std::abs(gridBias(water_, 4, 5)), 0.05);
    }

    void theFinalKeepsTheDraftsCoastsAndGreatRivers() {
        QCOMPARE_GT(landAgreement(draft_.height_m, final_.height_m), 0.97);
        QCOMPARE_GE(mouthsKept(draft_water_, water_, kRadiusKm), 8);
    }

    void riversAreListedLargestFirstWithStrahlersOrder() {
        QVERIFY(std::ranges::is_sorted(water_.rivers, std::greater<>(), [](const River& river) {
            return river.discharge_m3s.back();
        }));
        QCOMPARE_GE(water_.rivers.front().order, 3);
        QCOMPARE(water_.rivers.back().order, 1);
    }

    void theParameterSetsHowManyRiversThereAre() const {
        Parameters few;
        few.set("surface.rivers", 0.2);
        const Water water = waterOn(draft_.height_m, evenClimate(), GroundSource::Eroded, few);
        QCOMPARE_LT(3 * water.rivers.size(), draft_water_.rivers.size());
        QVERIFY(!water.rivers.empty());
    }

    void aDesertLakeGrowsUntilItLosesAllThatFlowsIn() {
        // 100 mm from the land and 900 mm off the lake balance when the lake is a tenth of both.
        const Water water = waterOn(roundGround(bowl), evenClimate(100, 900));
        QCOMPARE(water.lakes.size(), 1U);
        const Lake& lake = water.lakes[0];
        QVERIFY(lake.salt);
        QCOMPARE_LT(std::abs(lake.area_km2 / capKm2(0.4) - 0.1), 0.005);
        QCOMPARE_LT(std::abs(lake.level_m - bowl(capRadius(capArea(0.4) / 10))), 15);
    }

    void aWetLakeOverflowsWithWhatTheAirLeaves() {
        const Water water = waterOn(roundGround(bowl), evenClimate(500, -200));
        const Lake lake = std::ranges::max(water.lakes, {}, &Lake::area_km2);
        QVERIFY(!lake.salt);
        QCOMPARE_LT(std::abs(lake.level_m - 1100), 40);
        const River& outflow = water.rivers.front();
        QCOMPARE(outflow.ends, RiverEnd::Sea);
        const double expected_m3s =
            (500 * (outflow.basin_km2 - lake.area_km2) + 200 * lake.area_km2) * kM3sPerMmKm2;
        QCOMPARE_LT(std::abs(outflow.discharge_m3s.back() / expected_m3s - 1), 0.001);
    }

    void aBasinTooDryForALakeIsASink() {
        Parameters many;
        many.set("surface.rivers", 10.0);
        const Field<float> height_m = roundGround([](double angle) { return bowl(2 * angle); });
        const Water water = waterOn(height_m, evenClimate(3, 4000), GroundSource::Eroded, many);
        QVERIFY(water.lakes.empty());
        QVERIFY(std::ranges::count(water.rivers, RiverEnd::Sink, &River::ends) > 0);
        QCOMPARE(wronglyEndedRivers(water, height_m), 0);
    }

    void aPocketBelowSeaLevelDoesNotSwallowAGreatRiver() {
        const River& river = *std::ranges::find(draft_water_.rivers, RiverEnd::Sea, &River::ends);
        Field<float> height_m = draft_.height_m;
        height_m[height_m.grid().cellAt(river.points[river.points.size() * 2 / 3])] = -20;
        const Water water = waterOn(height_m);
        QCOMPARE_GT(water.drainage_km2.nearest(river.points[river.points.size() - 2]),
                    0.9 * river.basin_km2);
    }

    void importedGroundLosesItsFalseLakesAndKeepsADeepOne() {
        Field<float> height_m = final_.height_m;
        const Grid& grid = height_m.grid();
        const Cell crater = grid.cellAt(water_.rivers.front().points.front());
        forEachCell(grid, [&](Cell cell) {
            if (height_m[cell] > 0) {
                height_m[cell] = std::max(1.0F, height_m[cell] + Key(cell).index(120) - 60.0F);
            }
        });
        forEachCell(grid, [&](Cell cell, const Vec3& point) {
            const double cells = angleBetween(point, grid.centre(crater)) / grid.spacing();
            if (cells < 6) {
                height_m[cell] = cells < 2 ? 50.0F : 4000.0F;
            }
        });
        const Climate wet = evenClimate(300, -100);
        const Water water = waterOn(height_m, wet, GroundSource::Imported);
        QVERIFY(water.lake[crater] >= 0);
        QCOMPARE_LT(10 * water.lakes.size(), waterOn(height_m, wet).lakes.size());
        QCOMPARE(uphillRivers(water), 0);
        QCOMPARE(riverCrossings(water), 0);
    }
};

QTEST_APPLESS_MAIN(WaterTest)
#include "water_test.moc"
