#include "core/climate/water_budget.h"
#include "core/model/presets.h"
#include "core/surface/biome.h"
#include "core/surface/koppen.h"

#include <QTest>

#include <bit>

using namespace craton;

namespace {

struct Station {
    const char* name;
    const char* koppen;
    Biome biome;
    LocalClimate year;
};

/// Round figures typical of each place, not its published normals.
const std::vector<Station> kStations{
    {"Singapore",
     "Af",
     Biome::Rainforest,
     {{27, 27, 28, 28, 29, 28, 28, 28, 28, 28, 27, 27},
      {220, 105, 150, 165, 165, 135, 145, 145, 125, 170, 250, 330}}},
    {"Freetown",
     "Am",
     Biome::DryForest,
     {{27, 28, 28, 28, 28, 27, 26, 25, 26, 27, 27, 27},
      {5, 5, 15, 55, 160, 320, 730, 790, 480, 270, 90, 15}}},
    {"Bamako",
     "Aw",
     Biome::Savanna,
     {{25, 28, 31, 32, 31, 29, 27, 26, 27, 28, 27, 25},
      {1, 1, 2, 20, 55, 130, 225, 290, 195, 65, 5, 1}}},
    {"Cairo",
     "BWh",
     Biome::HotDesert,
     {{14, 15, 18, 22, 25, 27, 28, 28, 26, 24, 19, 15}, {5, 4, 4, 1, 1, 0, 0, 0, 0, 1, 4, 6}}},
    {"Kashgar",
     "BWk",
     Biome::ColdDesert,
     {{-5, -1, 8, 16, 20, 24, 26, 25, 20, 13, 4, -4}, {3, 4, 7, 5, 11, 9, 9, 8, 6, 5, 2, 2}}},
    {"Denver",
     "BSk",
     Biome::Grassland,
     {{-1, 0, 4, 9, 14, 20, 23, 22, 17, 10, 4, -1},
      {10, 10, 23, 43, 54, 50, 55, 43, 24, 26, 15, 9}}},
    {"London",
     "Cfb",
     Biome::TemperateForest,
     {{5, 5, 7, 10, 13, 16, 18, 18, 15, 12, 8, 5},
      {55, 41, 42, 44, 49, 45, 45, 50, 49, 69, 59, 55}}},
    {"Bergen",
     "Cfb",
     Biome::TemperateRainforest,
     {{2, 2, 4, 7, 11, 14, 16, 15, 12, 9, 5, 3},
      {250, 200, 200, 140, 110, 130, 150, 210, 250, 270, 275, 290}}},
    {"Seville",
     "Csa",
     Biome::Scrub,
     {{11, 13, 16, 17, 21, 25, 28, 28, 25, 20, 15, 12},
      {66, 50, 36, 54, 31, 10, 2, 5, 27, 68, 91, 99}}},
    {"Atlanta",
     "Cfa",
     Biome::TemperateForest,
     {{6, 8, 12, 17, 21, 25, 27, 26, 23, 17, 12, 7},
      {107, 119, 122, 85, 93, 100, 134, 99, 114, 87, 104, 99}}},
    {"Moscow",
     "Dfb",
     Biome::TemperateForest,
     {{-7, -7, -1, 7, 13, 17, 19, 17, 11, 6, -1, -5},
      {52, 41, 35, 37, 49, 80, 85, 82, 68, 71, 55, 52}}},
    {"Harbin",
     "Dwa",
     Biome::TemperateForest,
     {{-18, -12, -3, 8, 15, 21, 23, 22, 15, 6, -5, -15},
      {4, 5, 12, 19, 40, 90, 150, 120, 55, 25, 12, 8}}},
    {"Verkhoyansk",
     "Dfd",
     Biome::Taiga,
     {{-45, -42, -30, -12, 3, 13, 16, 12, 3, -15, -35, -43},
      {7, 6, 6, 7, 17, 32, 38, 35, 22, 16, 13, 9}}},
    {"Utqiagvik",
     "ET",
     Biome::Tundra,
     {{-25, -26, -25, -17, -6, 2, 5, 4, 0, -8, -17, -22},
      {3, 4, 2, 4, 5, 8, 25, 27, 18, 10, 5, 4}}},
    {"Vostok",
     "EF",
     Biome::Glacier,
     {{-32, -44, -58, -65, -66, -65, -67, -68, -66, -57, -43, -32},
      {1, 1, 2, 2, 3, 3, 2, 2, 2, 2, 1, 1}}},
};

const LocalClimate& yearOf(std::string_view name) {
    return std::ranges::find(kStations, name, &Station::name)->year;
}

} // namespace

class CoverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knownPlacesGetTheirClassAndBiomeInEitherHemisphere() {
        for (Station station : kStations) {
            for (int hemisphere = 0; hemisphere < 2; ++hemisphere) {
                LocalClimate& year = station.year;
                QCOMPARE(station.name + QString(koppenCode(koppenOf(year))),
                         station.name + QString(station.koppen));
                const Biome biome = snowOf(year, {}).lasts ? Biome::Glacier : biomeOf(year, 0);
                QCOMPARE(station.name + QString(biomeTitle(biome)),
                         station.name + QString(biomeTitle(station.biome)));
                std::ranges::rotate(year.temperature_c, year.temperature_c.begin() + 6);
                std::ranges::rotate(year.rain_mm, year.rain_mm.begin() + 6);
            }
        }
    }

    void snowLiesThroughTheWinter() {
        QCOMPARE(snowOf(yearOf("London"), {}).months, 0);
        const std::uint16_t moscow = snowOf(yearOf("Moscow"), {}).months;
        constexpr std::uint16_t kDecemberToFebruary = 0b1000'0000'0011;
        QCOMPARE(moscow & kDecemberToFebruary, kDecemberToFebruary);
        QVERIFY(std::popcount(moscow) <= 6);
        QVERIFY(std::popcount(snowOf(yearOf("Utqiagvik"), {}).months) >= 8);
    }

    void heavySnowMakesAGlacierWhereLightSnowMelts() {
        LocalClimate year = yearOf("Utqiagvik");
        year.rain_mm.fill(250);
        QVERIFY(snowOf(year, {}).lasts);
        QCOMPARE(biomeOf(yearOf("Utqiagvik"), 3000), Biome::Alpine);
    }

    void runoffIsBoundedByRainAndThirst() {
        QVERIFY(runoffMm(50, 1500) < 1);
        QVERIFY(std::abs(runoffMm(9000, 500) - 8500) < 5);
    }

    void aPresetLeavesNoTraceOfTheLast() {
        Parameters parameters;
        parameters.set("planet.tilt_deg", 40.0);
        const Parameters before = parameters;
        for (const Preset& preset : presetTable()) {
            apply(presetNamed(preset.name), parameters);
            QCOMPARE(parameters.chosen().size(), preset.values.size() + 1);
        }
        apply(presetNamed("earth-like"), parameters);
        QVERIFY(parameters == before);
        QVERIFY_THROWS_EXCEPTION(InputError, presetNamed("lava"));
    }
};

QTEST_APPLESS_MAIN(CoverTest)
#include "cover_test.moc"
