#include "core/climate/radiation.h"
#include "core/climate/solve_climate.h"
#include "core/sphere/noise.h"
#include "core/surface/explain_rain.h"

#include <QTest>

#include <hwy/targets.h>

using namespace craton;

namespace {

template <typename Height>
Field<float> groundOf(const Height& height_m) {
    return tabulate<float>(Grid(256),
                           [&](Cell, const Vec3& centre) { return height_m(latLonOf(centre)); });
}

/// One continent in the northern westerlies, with a range of 3,000 m down its middle.
double rangeAt(LatLon place) {
    const bool land = std::abs(place.lon_deg) < 30 && place.lat_deg > 25 && place.lat_deg < 65;
    return land ? 100 + 3000 * std::exp(-square(place.lon_deg / 2) / 2) : -4000;
}

/// One low continent from 60°S to 70°N.
double plainAt(LatLon place) {
    return std::abs(place.lon_deg) < 50 && place.lat_deg > -60 && place.lat_deg < 70 ? 100 : -4000;
}

double ruggedAt(LatLon place) {
    static const Noise noise(Key(5), 1.2, 0.1);
    return 4000 * (noise(pointAt(place)) - 0.2);
}

struct Solved {
    template <typename Height>
    Solved(const Planet& world, const Height& height)
        : planet(world), height_m(groundOf(height)), climate(solveClimate(planet, height_m)) {}

    LocalClimate at(double lat_deg, double lon_deg) const {
        return climateAt(planet, climate, height_m, pointAt(LatLon{lat_deg, lon_deg}));
    }
    RainStory story(double lat_deg, double lon_deg) const {
        return explainRain(planet, climate, height_m, pointAt(LatLon{lat_deg, lon_deg}));
    }
    double rainMm(double lat_deg, double lon_deg) const {
        return sumOf(at(lat_deg, lon_deg).rain_mm);
    }
    double rangeC(double lat_deg, double lon_deg) const {
        const auto [coldest, warmest] = std::ranges::minmax(at(lat_deg, lon_deg).temperature_c);
        return warmest - coldest;
    }
    double meanC(double lat_deg, double lon_deg) const {
        return sumOf(at(lat_deg, lon_deg).temperature_c) / kMonths;
    }
    /// The year's mean of a flow along a compass heading.
    static double along(const Monthly<Field<Vec3f>>& flow, LatLon place, double heading_deg) {
        const Vec3 point = pointAt(place);
        double sum = 0;
        for (const auto& month : flow) {
            sum += month.at(point).cast<double>().dot(directionAt(point, heading_deg));
        }
        return sum / kMonths;
    }
    double total(const Monthly<Field<float>>& months) const {
        double sum = 0;
        for (const auto& month : months) {
            sum += globalMean(month.grid(), [&](Cell cell) { return month[cell]; });
        }
        return sum;
    }
    double rainOverEvaporation() const {
        const auto& evaporation = climate.evaporation_mm;
        return total(climate.rain_mm) /
               globalMean(evaporation.grid(), [&](Cell cell) { return evaporation[cell]; });
    }

    Planet planet;
    Field<float> height_m;
    Climate climate;
};

const Solved& plain() {
    static const Solved solved({}, plainAt);
    return solved;
}

const Solved& rugged() {
    static const Solved solved({}, ruggedAt);
    return solved;
}

/// What is wrong with a climate that no planet could have, or nothing.
QString faultOf(const Solved& world) {
    const Climate& climate = world.climate;
    for (Cell cell = 0; cell < climate.height_m.size(); ++cell) {
        for (int month = 0; month < kMonths; ++month) {
            const float air_c = climate.temperature_c[month][cell];
            const float rain_mm = climate.rain_mm[month][cell];
            const float wind_m_s = climate.wind_m_s[month][cell].norm();
            const float current_m_s = climate.current_m_s[month][cell].norm();
            const bool sensible = air_c > -130 && air_c < 100 && rain_mm >= 0 && rain_mm < 9000 &&
                                  wind_m_s < 20 && current_m_s < 2.5;
            if (!sensible) {
                return QString("%1 C, %2 mm, %3 and %4 m/s")
                    .arg(air_c)
                    .arg(rain_mm)
                    .arg(wind_m_s)
                    .arg(current_m_s);
            }
        }
    }
    const double balance = world.rainOverEvaporation();
    return std::abs(balance - 1) < 0.02 ? QString()
                                        : QString("rain is %1 of evaporation").arg(balance);
}

/// The mean difference in temperature from the rugged planet, and in rain as a share.
template <typename Move>
std::pair<double, double> mismatch(const Planet& planet, const Move& move) {
    const Solved moved(planet, [&](LatLon place) { return ruggedAt(move(place)); });
    double off_c = 0;
    double off_mm = 0;
    double rain_mm = 0;
    constexpr int kSamples = 300;
    for (int k = 0; k < kSamples; ++k) {
        const LatLon here = latLonOf(Key(1)(k).point());
        const LatLon there = move(here);
        off_c += std::abs(moved.meanC(here.lat_deg, here.lon_deg) -
                          rugged().meanC(there.lat_deg, there.lon_deg));
        off_mm += std::abs(moved.rainMm(here.lat_deg, here.lon_deg) -
                           rugged().rainMm(there.lat_deg, there.lon_deg));
        rain_mm += rugged().rainMm(there.lat_deg, there.lon_deg);
    }
    return {off_c / kSamples, off_mm / rain_mm};
}

} // namespace

#define VERIFY_ABOVE(value, limit)                                                                 \
    QVERIFY2((value) > (limit), qPrintable(QString("%1 against %2").arg(value).arg(limit)))

class ClimateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGlobeGetsAQuarterOfTheSolarConstantAtAnyTilt() {
        for (const double tilt_deg : {0.0, 23.4, 90.0}) {
            const double mean_w_m2 = globalMean(Grid(64), [&, grid = Grid(64)](Cell cell) {
                return sunlightWm2(std::asin(grid.centre(cell).z()), radians(tilt_deg), 0.45);
            });
            VERIFY_ABOVE(1.0, std::abs(mean_w_m2 - 1361.0 / 4));
        }
    }

    void aRangeCastsItsShadowDownwindWhicheverWayThePlanetSpins() {
        for (const double downwind : {1.0, -1.0}) {
            const Solved world({.retrograde = downwind < 0}, rangeAt);
            for (const double lon_deg : {2.0, 4.0, 6.0}) {
                VERIFY_ABOVE(world.rainMm(45, -downwind * lon_deg),
                             3 * world.rainMm(45, downwind * lon_deg));
            }
            QCOMPARE(world.story(45, 5 * downwind).cause, RainCause::RainShadow);
            QCOMPARE(world.story(45, -3 * downwind).cause, RainCause::RisingGround);
            const RainStory coast = world.story(45, -25 * downwind);
            VERIFY_ABOVE(-25 * downwind * latLonOf(coast.source).lon_deg, 25 * 29);
            VERIFY_ABOVE(world.story(45, 5 * downwind).lost_to_mountains,
                         2 * coast.lost_to_mountains);
        }
    }

    void aRangeTooNarrowForTheMeshStillCastsAShadow() {
        const Solved world({}, [](LatLon place) {
            return plainAt(place) + (std::abs(place.lon_deg + 45) < 0.8 ? 1200 : 0);
        });
        // Beyond the foot of its slopes, and against the same places with no range.
        VERIFY_ABOVE(0.7 * plain().rainMm(-48, -41), world.rainMm(-48, -41));
        VERIFY_ABOVE(world.rainMm(-48, -47), 1.2 * plain().rainMm(-48, -47));
    }

    void polarSeasKeepACapWithWinterIceBeyondIt() {
        const auto icy_months = [](const Solved& world, double lat_deg) {
            const Vec3 point = pointAt(LatLon{lat_deg, 180});
            return std::ranges::count_if(world.climate.sea_c, [&](const Field<float>& sea_c) {
                return sea_c.at(point) < kSeaFreezesC;
            });
        };
        const Solved ice_age({.warmth_c = -7}, plainAt);
        const Solved hothouse({.warmth_c = 10}, plainAt);
        // A shore leads to the northern sea, and none to the southern.
        for (const double side : {1.0, -1.0}) {
            QCOMPARE(icy_months(plain(), 85 * side), kMonths);
            int seasonal_deg = 0;
            for (int lat_deg = 50; lat_deg < 85; ++lat_deg) {
                const auto months = icy_months(plain(), lat_deg * side);
                seasonal_deg += months > 0 && months < kMonths ? 1 : 0;
            }
            VERIFY_ABOVE(seasonal_deg, 3);
            VERIFY_ABOVE(kMonths, icy_months(plain(), 71 * side));
            QCOMPARE(icy_months(plain(), 50 * side), 0);
            QCOMPARE(icy_months(ice_age, 71 * side), kMonths);
            VERIFY_ABOVE(6, icy_months(hothouse, 88 * side));
        }
    }

    void tradesAndWesterliesDriveGyres() {
        const Climate& climate = plain().climate;
        for (const double side : {1.0, -1.0}) {
            const double poleward_deg = side > 0 ? 0 : 180;
            VERIFY_ABOVE(Solved::along(climate.wind_m_s, {18 * side, 180}, 270), 2);
            VERIFY_ABOVE(Solved::along(climate.wind_m_s, {47 * side, 180}, 90), 2);
            VERIFY_ABOVE(Solved::along(climate.current_m_s, {30 * side, 52}, poleward_deg), 0.2);
            VERIFY_ABOVE(0.05, Solved::along(climate.current_m_s, {30 * side, -54}, poleward_deg));
            VERIFY_ABOVE(plain().meanC(25 * side, 53), plain().meanC(25 * side, -53) + 1);
        }
    }

    void coastsAndInteriorsDiffer() {
        VERIFY_ABOVE(plain().rangeC(50, 10), 2 * plain().rangeC(50, 180));
        VERIFY_ABOVE(plain().at(52, -48).temperature_c[0], plain().at(52, 48).temperature_c[0] + 3);
        VERIFY_ABOVE(plain().rainMm(25, 47), 2 * plain().rainMm(25, -47));
        const LocalClimate west = plain().at(38, -48);
        VERIFY_ABOVE(west.rain_mm[0], 3 * west.rain_mm[6]);
        const LocalClimate east = plain().at(20, 45);
        VERIFY_ABOVE(east.rain_mm[6], 3 * east.rain_mm[0]);
        VERIFY_ABOVE(plain().story(50, 10).recycled_share, plain().story(50, -48).recycled_share);
    }

    void noTiltGivesNoSeasons() {
        const Solved world({.tilt_deg = 0}, ruggedAt);
        for (Cell cell = 0; cell < world.climate.height_m.size(); ++cell) {
            for (int month = 1; month < kMonths; ++month) {
                const auto& [air_c, rain_mm] =
                    std::tie(world.climate.temperature_c, world.climate.rain_mm);
                VERIFY_ABOVE(0.05, std::abs(air_c[month][cell] - air_c[0][cell]));
                VERIFY_ABOVE(0.1 + 0.005 * rain_mm[0][cell],
                             std::abs(rain_mm[month][cell] - rain_mm[0][cell]));
            }
        }
    }

    void everyTiltIsSensibleAndMoreTiltIsHarsher() {
        double last_c = -1;
        for (const double tilt_deg : {0.0, 10.0, 23.4, 45.0, 70.0, 90.0}) {
            const Solved world({.tilt_deg = tilt_deg}, ruggedAt);
            QCOMPARE(faultOf(world), QString());
            const auto& air_c = world.climate.temperature_c;
            const double swing_c = globalMean(air_c[0].grid(), [&](Cell cell) {
                return std::abs(air_c[6][cell] - air_c[0][cell]);
            });
            VERIFY_ABOVE(swing_c, last_c);
            last_c = swing_c;
            // Beyond 54° of tilt the poles get more sun than the equator.
            const auto sea_level_c = [&](double lat_deg) {
                const LatLon place{lat_deg, 0};
                return world.meanC(lat_deg, 0) + 0.005 * std::max(0.0, ruggedAt(place));
            };
            QCOMPARE(sea_level_c(80) + sea_level_c(-80) > 2 * sea_level_c(0), tilt_deg > 54);
        }
    }

    void eachParameterHasItsEffectAndIsSensibleAtBothEnds() {
        const auto check = [](const char* key, double sign, const auto& measure) {
            const ParameterSpec& spec = parameterSpec(key);
            for (const double value : {spec.low, spec.high}) {
                Parameters parameters;
                parameters.set(key, value);
                const Solved world(planetOf(parameters), plainAt);
                QCOMPARE(faultOf(world), QString());
                const double change =
                    sign * (value == spec.low ? -1 : 1) * (measure(world) - measure(plain()));
                QVERIFY2(change > 0.05 * measure(plain()),
                         qPrintable(QString("%1 %2 %3").arg(key).arg(value).arg(change)));
            }
        };
        const auto pole_to_equator = [](const Solved& world) {
            return world.meanC(0, 180) - world.meanC(-85, 180);
        };
        const auto rain = [](const Solved& world) { return world.total(world.climate.rain_mm); };
        check("planet.radius_km", 1, pole_to_equator);
        check("planet.day_hours", -1, pole_to_equator);
        check("planet.year_days", 1, [](const Solved& world) { return world.rangeC(45, 0); });
        check("planet.warmth_c", 1, rain);
        check("planet.wetness", 1, rain);
    }

    void extremesTogetherAndBarePlanetsAreSensible() {
        QCOMPARE(faultOf(Solved({2000, 90, 240, true, 3650, 20, 2}, ruggedAt)), QString());
        QCOMPARE(faultOf(Solved({15000, 90, 8, false, 3650, 20, 0.1}, ruggedAt)), QString());
        QCOMPARE(faultOf(Solved({15000, 0, 8, false, 60, -20, 0.1}, ruggedAt)), QString());
        QCOMPARE(faultOf(Solved({}, [](LatLon) { return -4000; })), QString());
        const Solved seabed({}, [](LatLon) { return 500; });
        VERIFY_ABOVE(rugged().total(rugged().climate.rain_mm) / 10,
                     seabed.total(seabed.climate.rain_mm));
        QVERIFY(!seabed.story(0, 0).sentences.empty());
    }

    void warmthIsWhatTheAuthorAsked() {
        const Solved cold({.warmth_c = -7}, ruggedAt);
        const double change_c = (cold.total(cold.climate.temperature_c) -
                                 rugged().total(rugged().climate.temperature_c)) /
                                kMonths;
        VERIFY_ABOVE(1.5, std::abs(change_c + 7));
    }

    void noPlaceOnTheGlobeIsSpecial() {
        for (const auto& [off_c, off_share] :
             {mismatch({}, [](LatLon p) { return LatLon{p.lat_deg, p.lon_deg + 90}; }),
              mismatch({}, [](LatLon p) { return LatLon{p.lat_deg, p.lon_deg + 37}; }),
              mismatch({.retrograde = true},
                       [](LatLon p) { return LatLon{p.lat_deg, -p.lon_deg}; }),
              mismatch({}, [](LatLon p) { return LatLon{-p.lat_deg, p.lon_deg}; })}) {
            VERIFY_ABOVE(0.2, off_c);
            VERIFY_ABOVE(0.03, off_share);
        }
    }

    void threadsAndVectorWidthsDoNotChangeIt() {
        const Cover expected = coverOf({}, rugged().climate, rugged().height_m);
        int threads = 1;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            Climate climate;
            Cover cover;
            Job(std::exchange(threads, threads + 2)).run([&] {
                climate = solveClimate({}, rugged().height_m);
                cover = coverOf({}, climate, rugged().height_m);
            });
            hwy::SetSupportedTargetsForTest(0);
            QVERIFY2(cover.precipitation_mm == expected.precipitation_mm, hwy::TargetName(target));
            QVERIFY(cover.biome == expected.biome);
            QVERIFY(climate.rain_record.source == rugged().climate.rain_record.source);
            QVERIFY(climate.rain_mm == rugged().climate.rain_mm);
            QVERIFY(climate.temperature_c == rugged().climate.temperature_c);
        }
    }

    void theCoverAgreesWithTheChartOfEachPlace() {
        const auto& [planet, height_m, climate] = rugged();
        const Cover cover = coverOf(planet, climate, height_m);
        for (Cell cell = 0; cell < height_m.size(); cell += 37) {
            const LocalClimate year =
                climateAt(planet, climate, height_m, height_m.grid().centre(cell));
            VERIFY_ABOVE(0.5, std::abs(sumOf(year.rain_mm) - cover.precipitation_mm[cell]));
            VERIFY_ABOVE(0.01,
                         std::abs(sumOf(year.temperature_c) / kMonths - cover.temperature_c[cell]));
            QCOMPARE(cover.koppen[cell] == Koppen::Sea, height_m[cell] <= 0);
            QVERIFY(cover.runoff_mm[cell] >= 0 &&
                    cover.runoff_mm[cell] <= cover.precipitation_mm[cell]);
        }
        const double fine_mm =
            globalMean(height_m.grid(), [&](Cell cell) { return cover.precipitation_mm[cell]; });
        VERIFY_ABOVE(0.01, std::abs(fine_mm / rugged().total(climate.rain_mm) - 1));
    }

    void noEdgeOrPoleShows() {
        // Along a meridian over the pole, and along a parallel over face edges and the date line,
        // no step bends much more than the smooth climate of open sea allows.
        const auto sharpest_c = [](const auto& place_at) {
            std::vector<double> line_c;
            for (int step = -40; step <= 40; ++step) {
                const LatLon place = latLonOf(pointAt(place_at(step * 0.1)));
                line_c.push_back(plain().meanC(place.lat_deg, place.lon_deg));
            }
            double sharpest = 0;
            for (std::size_t k = 2; k < line_c.size(); ++k) {
                sharpest =
                    std::max(sharpest, std::abs(line_c[k] - 2 * line_c[k - 1] + line_c[k - 2]));
            }
            return sharpest;
        };
        VERIFY_ABOVE(0.01, sharpest_c([](double deg) { return LatLon{-90 + deg, 20}; }));
        VERIFY_ABOVE(0.01, sharpest_c([](double deg) { return LatLon{30, 135 + deg}; }));
        VERIFY_ABOVE(0.01, sharpest_c([](double deg) { return LatLon{30, 180 + deg}; }));
    }
};

QTEST_APPLESS_MAIN(ClimateTest)
#include "climate_test.moc"
