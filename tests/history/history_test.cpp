#include "core/history/boundaries.h"
#include "core/history/orogeny.h"
#include "core/history/run_history.h"
#include "core/plates/make_plates.h"

#include <QTest>

#include <set>

using namespace craton;

namespace {

/// The length, in km, of one class of boundary between the first two plates.
double lengthBetweenPair(const Plates& plates, BoundaryClass kind) {
    double length_km = 0;
    for (const Boundary& boundary : classifyBoundaries(Key(0), plates, 140)) {
        if (boundary.kind == kind && boundary.left + boundary.right == 1) {
            length_km += lengthOf(boundary.points) * plates.radius_km;
        }
    }
    return length_km;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    Plates plates_;
    History history_;

private Q_SLOTS:
    void initTestCase() {
        plates_ = makePlates({.seed = 2});
        history_ = runHistory(2, {}, plates_);
    }

    void turningAnArrowRoundTurnsACollisionIntoARift() {
        for (const std::uint64_t seed : {1, 2, 3, 4}) {
            Recipe recipe{
                .seed = seed,
                .nuclei = {{.id = 0, .at = {0, -18}, .heading_deg = 90, .speed_mm_per_yr = 40},
                           {.id = 1, .at = {0, 18}, .heading_deg = 0, .speed_mm_per_yr = 0}}};
            const Plates towards = makePlates(recipe);
            recipe.nuclei[0].heading_deg = 270;
            const Plates away = makePlates(recipe);
            QVERIFY(towards.continental == away.continental);
            QVERIFY(lengthBetweenPair(towards, BoundaryClass::Collision) > 800);
            QVERIFY(lengthBetweenPair(away, BoundaryClass::Rift) > 800);
            QCOMPARE(lengthBetweenPair(towards, BoundaryClass::Rift), 0.0);
            QCOMPARE(lengthBetweenPair(away, BoundaryClass::Collision), 0.0);
        }
    }

    void allSixClassesOccur() {
        std::set<BoundaryClass> classes;
        for (const Boundary& boundary : history_.boundaries) {
            classes.insert(boundary.kind);
        }
        QCOMPARE(classes.size(), 6U);
    }

    void ridgesLieSquareToTheSpreadingOnNewFloor() {
        for (const Boundary& ridge : history_.boundaries) {
            if (ridge.kind != BoundaryClass::Ridge || ridge.points.size() < 5) {
                continue;
            }
            const int middle = static_cast<int>(ridge.points.size() / 2);
            const Vec3& at = ridge.points[middle];
            const Vec3 velocity = relativeVelocity(plates_, ridge.left, ridge.right, at);
            QVERIFY(std::abs(velocity.normalized().dot(leftOf(ridge.points, middle))) > 0.98);
            // A cell is 78 km wide, which slow floor takes a few million years to cross.
            QVERIFY(history_.floor_age_myr.at(at) < 6);
        }
    }

    void floorAgeIsDistanceOverTheHalfRate() {
        std::vector<double> ratios;
        for (const Boundary& ridge : history_.boundaries) {
            const Vec3 at = (ridge.points.front() + ridge.points.back()).normalized();
            const Vec3 velocity = relativeVelocity(plates_, ridge.left, ridge.right, at);
            if (ridge.kind == BoundaryClass::Ridge && velocity.norm() > 30) {
                const Vec3 away = travel(at, velocity.normalized(), 500 / plates_.radius_km);
                ratios.push_back(history_.floor_age_myr.at(away) / (500 / (velocity.norm() / 2)));
            }
        }
        std::ranges::sort(ratios);
        QVERIFY(std::abs(ratios.at(ratios.size() / 2) - 1) < 0.1);
    }

    void aContinentRidesOverTheOceanAndThickens() {
        double behind_km = 0;
        double before_km = 0;
        for (const Boundary& trench : history_.boundaries) {
            if (trench.kind == BoundaryClass::OceanUnderContinent && trench.points.size() > 20) {
                const int middle = static_cast<int>(trench.points.size() / 2);
                const Vec3 aside = leftOf(trench.points, middle) * (280 / plates_.radius_km);
                const Vec3 behind = trench.points[middle] + aside;
                const Vec3 before = trench.points[middle] - aside;
                QCOMPARE(history_.continental.nearest(behind), 1);
                QCOMPARE(history_.continental.nearest(before), 0);
                behind_km += history_.active_thickening_km.nearest(behind);
                before_km += history_.active_thickening_km.nearest(before);
            }
        }
        QVERIFY(behind_km > 8 + 3 * before_km);
    }

    void aRangeThatStoppedEarlyIsWornDown() {
        QCOMPARE(thickeningAfter(40, 0, 0), 0.0);
        QVERIFY(thickeningAfter(40, 50, 0) > thickeningAfter(40, 10, 0));
        QVERIFY(thickeningAfter(40, 50, 300) < thickeningAfter(40, 50, 0) / 4);
    }

    void hotSpotTracksAgeAlongThePlatesMotion() {
        int steps = 0;
        double agreement = 0;
        for (std::size_t k = 1; k < history_.volcanoes.size(); ++k) {
            const Volcano& young = history_.volcanoes[k - 1];
            const Volcano& old = history_.volcanoes[k];
            if (young.hot_spot == old.hot_spot) {
                QVERIFY(old.age_myr > young.age_myr);
                const Vec3 velocity =
                    plates_.plates[history_.plate.nearest(young.at)].velocityAt(young.at);
                agreement += (old.at - young.at).normalized().dot(velocity.normalized());
                ++steps;
            }
        }
        QVERIFY(steps > 30);
        QVERIFY(agreement / steps > 0.8);
    }

    void eventsAreDatedWithinTheHistory() {
        QVERIFY(history_.events.size() > 10);
        QVERIFY(std::ranges::is_sorted(history_.events, std::greater<>(), &Event::myr_ago));
        QVERIFY(history_.events.front().myr_ago <= history_.duration_myr);
    }
};

QTEST_APPLESS_MAIN(HistoryTest)
#include "history_test.moc"
