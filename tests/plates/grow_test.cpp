#include "core/model/planet.h"
#include "core/plates/make_plates.h"
#include "core/plates/nuclei.h"

#include <QTest>

#include <set>

using namespace craton;

namespace {

Recipe withParameter(const char* key, double value) {
    Recipe recipe;
    recipe.parameters.set(key, value);
    return recipe;
}

int labelCount(const Field<Label>& labels) {
    return static_cast<int>(std::set(labels.values().begin(), labels.values().end()).size());
}

/// Whether each region of `parts` lies in one region of `wholes`.
bool nests(const Field<Label>& parts, const Field<Label>& wholes) {
    std::map<Label, Label> whole_of;
    for (Cell cell = 0; cell < parts.size(); ++cell) {
        if (whole_of.try_emplace(parts[cell], wholes[cell]).first->second != wholes[cell]) {
            return false;
        }
    }
    return true;
}

} // namespace

class GrowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void terranesNestInProvincesAndProvincesInPlates() {
        for (const std::uint64_t seed : {1, 2, 3}) {
            const Plates plates = makePlates({.seed = seed});
            QVERIFY(nests(plates.terrane, plates.province));
            QVERIFY(nests(plates.province, plates.plate));
            QCOMPARE(labelCount(plates.plate), 8);
            QVERIFY(labelCount(plates.province) >= 48);
            QVERIFY(labelCount(plates.terrane) > 900);
            double area_km2 = 0;
            for (const Plate& plate : plates.plates) {
                area_km2 += plate.area_km2;
            }
            QVERIFY(std::abs(area_km2 / (4 * kPi * square(kEarthRadiusKm)) - 1) < 1e-6);
        }
    }

    void aThousandProvincesFit() {
        QVERIFY(labelCount(makePlates(withParameter("plates.provinces", 1000)).province) > 950);
    }

    void evennessFeedsTheRunts() {
        const auto runts = [](double evenness) {
            std::vector<double> area_sr =
                labelAreas(makePlates(withParameter("plates.evenness", evenness)).province, 50);
            std::ranges::sort(area_sr);
            return area_sr[4];
        };
        QVERIFY(runts(1) > 1.5 * runts(0));
    }

    void aPlateCarriesItsNucleusAlongTheArrow() {
        const Nucleus nucleus{.at = {40, -20}, .heading_deg = 70, .speed_mm_per_yr = 40};
        const Plates plates = makePlates({.nuclei = {nucleus}});
        const Vec3 at = pointAt(nucleus.at);
        const Vec3 velocity = plates.plates[plates.plate.nearest(at)].velocityAt(at);
        QVERIFY(std::abs(velocity.norm() * kEarthRadiusKm - 40) < 1e-6);
        QVERIFY(std::abs(headingOf(at, velocity) - 70) < 1e-6);
    }

    void aContinentHasThePaintedAreaAndIsNoDisc() {
        for (const double radius_km : {300.0, 2500.0, 6000.0}) {
            const Plates plates =
                makePlates({.seed = 5, .nuclei = {{.at = {10, 30}, .radius_km = radius_km}}});
            const Grid& grid = plates.plate.grid();
            const double painted = capArea(radius_km / kEarthRadiusKm) / (4 * kPi);
            const double grown =
                globalMean(grid, [&](Cell cell) { return plates.continental[cell]; });
            const double outside = globalMean(grid, [&](Cell cell) {
                return plates.continental[cell] != 0 &&
                       angleBetween(grid.centre(cell), pointAt(LatLon{10, 30})) * kEarthRadiusKm >
                           radius_km;
            });
            QVERIFY(std::abs(grown / painted - 1.08) < 0.2);
            QVERIFY(radius_km < 1000 || outside > 0.15 * grown);
        }
    }

    void automaticNucleiPutBackGiveTheSamePlates() {
        for (Recipe recipe : {Recipe{.seed = 9}, Recipe{.seed = 9, .nuclei = {{.at = {5, 5}}}}}) {
            const Plates before = makePlates(recipe);
            recipe.nuclei = effectiveNuclei(recipe);
            validate(recipe);
            const Plates after = makePlates(recipe);
            QVERIFY(before.plate == after.plate);
            QVERIFY(before.continental == after.continental);
        }
    }

    void aNudgeSendsNoAddedOceanAcrossTheGlobe() {
        int jumps = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const auto before = effectiveNuclei({.seed = seed, .nuclei = {{.at = {10, 0}}}});
            const auto after = effectiveNuclei({.seed = seed, .nuclei = {{.at = {13, 4}}}});
            for (const Nucleus& nucleus : after) {
                const bool far = angleBetween(pointAt(nucleus.at), pointAt(after[0].at)) > 1.3;
                jumps += far && std::ranges::find(before, nucleus.at, &Nucleus::at) == before.end()
                             ? 1
                             : 0;
            }
        }
        QCOMPARE(jumps, 0);
    }

    void noLandShareIsAnEmptyOcean() {
        const Plates plates = makePlates(withParameter("plates.land_share", 0));
        QCOMPARE(std::ranges::count(plates.continental.values(), 1), 0);
    }

    void nucleiOnOneSpotEachGetAPlate() {
        const Plates plates =
            makePlates({.nuclei = {{.id = 0, .at = {90, 0}}, {.id = 1, .at = {90, 0}}}});
        QVERIFY(plates.plates[0].area_km2 > 0);
        QVERIFY(plates.plates[1].area_km2 > 0);
    }
};

QTEST_APPLESS_MAIN(GrowTest)
#include "grow_test.moc"
