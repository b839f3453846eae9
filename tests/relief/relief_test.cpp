#include "core/history/run_history.h"
#include "core/plates/make_plates.h"
#include "core/relief/raise_relief.h"
#include "core/sphere/filters.h"

#include <QTest>

#include <hwy/targets.h>

using namespace craton;

namespace {

Relief reliefOf(const Recipe& recipe, int size = 256) {
    const Plates plates = makePlates(recipe);
    const History history = runHistory(recipe.seed, recipe.parameters, plates);
    return raiseRelief(recipe.seed, recipe.parameters, plates, history, Grid(size));
}

double meanWhere(const Field<float>& field, const std::function<bool(Cell)>& chosen) {
    return globalMean(field.grid(), [&](Cell cell) { return chosen(cell) ? field[cell] : 0; }) /
           globalMean(field.grid(), chosen);
}

} // namespace

class ReliefTest : public QObject {
    Q_OBJECT

    Plates plates_;
    History history_;
    Relief relief_;

private Q_SLOTS:
    void initTestCase() {
        plates_ = makePlates({.seed = 4});
        history_ = runHistory(4, {}, plates_);
        relief_ = raiseRelief(4, {}, plates_, history_, Grid(kDraftSize));
    }

    // Stein and Stein (1992) give about 3,400 m at 5 million years and 5,500 m at 100.
    void theSeaFloorDeepensWithAge() {
        const auto depth_at = [&](double from_myr, double to_myr) {
            return -meanWhere(relief_.height_m, [&](Cell cell) {
                const float age_myr = history_.floor_age_myr[cell];
                return relief_.height_m[cell] < -2200 && age_myr >= from_myr && age_myr < to_myr;
            });
        };
        QVERIFY(std::abs(depth_at(2, 8) - 3400) < 400);
        QVERIFY(depth_at(25, 45) > depth_at(2, 8) + 700);
        QVERIFY(depth_at(80, 120) > depth_at(25, 45) + 200);
    }

    void thickCrustFloatsHigh() {
        const double high_m = meanWhere(
            relief_.height_m, [&](Cell cell) { return history_.thickening_km[cell] > 20; });
        const double low_m = meanWhere(relief_.height_m, [&](Cell cell) {
            return history_.continental[cell] != 0 && history_.thickening_km[cell] < 1;
        });
        QVERIFY(high_m > 3000);
        QVERIFY(low_m > 100 && low_m < 700);
    }

    void cratonsAreHardAndSuturesWeak() {
        const double craton =
            meanWhere(relief_.hardness, [&](Cell cell) { return plates_.craton[cell] > 0.8; });
        double suture = 0;
        for (const Suture& line : history_.sutures) {
            suture += relief_.hardness.at(line.points[line.points.size() / 2]);
        }
        QVERIFY(craton > 1.8);
        QVERIFY(suture / static_cast<double>(history_.sutures.size()) < 0.8);
    }

    void aFinerGridShowsTheSameGround() {
        const Relief fine = raiseRelief(4, {}, plates_, history_, Grid(1024));
        const Field<float> averaged = resample(fine.height_m, Grid(kDraftSize));
        QVERIFY(globalMean(averaged.grid(), [&](Cell cell) {
                    return (averaged[cell] > 0) == (relief_.height_m[cell] > 0);
                }) > 0.985);
    }

    void nucleiEndOnLandAndAtSeaEvenWhenCrowded() {
        const Recipe recipe{
            .seed = 8,
            .nuclei = {{.id = 0, .at = {0, 0}, .radius_km = 5000},
                       {.id = 1, .at = {5, 10}, .crust = Crust::Oceanic, .radius_km = 200},
                       {.id = 2, .at = {-90, 0}, .radius_km = 100},
                       {.id = 3, .at = {20, 180}, .radius_km = 400}}};
        const Relief relief = reliefOf(recipe, kDraftSize);
        for (const Nucleus& nucleus : recipe.nuclei) {
            QCOMPARE(relief.height_m.at(pointAt(nucleus.at)) > 0,
                     nucleus.crust == Crust::Continental);
        }
    }

    void movingOneContinentLeavesTheFarCoastsAlone() {
        Recipe recipe{.seed = 3, .nuclei = {{.id = 0, .at = {10, 0}}, {.id = 1, .at = {-10, 180}}}};
        const Field<float> before = reliefOf(recipe).height_m;
        recipe.nuclei[0].at = {13, 4};
        const Field<float> after = reliefOf(recipe).height_m;
        const auto changed_round = [&](const Vec3& centre) {
            return globalMean(before.grid(), [&](Cell cell) {
                return before.grid().centre(cell).dot(centre) > 0.75 &&
                       (before[cell] > 0) != (after[cell] > 0);
            });
        };
        QVERIFY(changed_round(Vec3::UnitX()) > 0.003);
        QVERIFY(changed_round(-Vec3::UnitX()) < 0.0001);
    }

    void everyExtremeOfTheFirstThreeStagesIsFinite() {
        for (const bool high : {false, true}) {
            Recipe recipe;
            for (const ParameterSpec& spec : parameterTable()) {
                if (spec.stage <= Stage::Relief && spec.low < spec.high) {
                    recipe.parameters.set(spec.key, high ? spec.high : spec.low);
                }
            }
            recipe.parameters.set("plates.land_share", high ? 0.6 : 0.1);
            const Relief relief = reliefOf(recipe, 128);
            QVERIFY(std::ranges::all_of(relief.height_m.values(),
                                        [](float height_m) { return std::abs(height_m) < 25000; }));
        }
    }

    void everyVectorWidthAndThreadCountRaisesTheSameGround() {
        const Recipe recipe{.seed = 4};
        const Relief expected = reliefOf(recipe, 600);
        int threads = 0;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Relief found;
            Job(++threads).run([&] { found = reliefOf(recipe, 600); });
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY2(found.height_m == expected.height_m, hwy::TargetName(target));
            QVERIFY(found.uplift_m_per_myr == expected.uplift_m_per_myr);
            QVERIFY(found.hardness == expected.hardness);
        }
    }
};

QTEST_APPLESS_MAIN(ReliefTest)
#include "relief_test.moc"
