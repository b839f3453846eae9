#include "core/closeup/closeup.h"
#include "core/story/travel/paces.h"
#include "core/story/travel/ship.h"
#include "tests/travel/made_country.h"

#include <QTest>

using namespace craton;
using Travel::Army, Travel::Cart, Travel::Foot, Travel::Horse, Travel::Sail;

#define COMPARE_WITHIN(actual, expected, share)                                                    \
    QVERIFY2(std::abs((actual) - (expected)) <= (share) * (expected),                              \
             qPrintable(QString("%1, not %2").arg(actual).arg(expected)))

namespace {

/// It runs down 0° from shore to shore, 3,000 m high, with a saddle of 1,800 m at 3°N.
double walledLand(LatLon at) {
    const double crest_m = 3000 - 1200 * std::exp(-square(at.lat_deg - 3));
    return landAndIsland(at) +
           (landAndIsland(at) > 0 ? crest_m * std::exp(-square(at.lon_deg)) : 0);
}

double openOcean(LatLon /*at*/) {
    return -100;
}

double northmostDeg(const Route& route) {
    return latLonOf(std::ranges::max(route.line(), {}, [](const Vec3& at) { return at.z(); }))
        .lat_deg;
}

bool ever(const Route& route, Going going) {
    return std::ranges::count(route.path, going, &Waypoint::going) > 0;
}

/// 300 km wide on the equator, in squares of 1 km.
std::shared_ptr<const CloseUpGround> madeCloseUp(const std::function<double(PlaneKm)>& height_m) {
    constexpr int kSide = 320;
    constexpr std::size_t kCount = std::size_t{kSide} * kSide;
    auto closeup = std::make_shared<CloseUpGround>();
    closeup->frame = CloseUpFrame({.width_km = 300}, kEarthRadiusKm);
    closeup->height_m.side = kSide;
    closeup->height_m.values = tabulate<float>(
        closeup->lattice(), [&](Node /*node*/, const PlaneKm& at) { return height_m(at); });
    closeup->lake = {kSide, std::vector<std::int32_t>(kCount, -1)};
    closeup->biome = {kSide, std::vector<Biome>(kCount, Biome::Grassland)};
    closeup->marsh = {kSide, std::vector<Flag>(kCount)};
    return closeup;
}

} // namespace

class RouteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlainIsCrossedByTheGreatCircleAtEveryHeading() {
        const Wayfinder wayfinder(MadeCountry(levelPlain).world());
        // In a face, over a corner of the cube, and over the pole.
        for (const Vec3& from : {ground(3, 4), ground(33, 43), ground(86, 170)}) {
            for (int heading_deg = 0; heading_deg < 360; heading_deg += 23) {
                const Vec3 to = travel(from, directionAt(from, heading_deg), 1500 / kEarthRadiusKm);
                const Route route = wayfinder.route(from, to, Foot);
                COMPARE_WITHIN(route.distanceKm(), 1500.0, 0.001);
                COMPARE_WITHIN(route.days(), 1500 / kWalkedKmPerDay, 0.001);
                QVERIFY(route.path.front().at == from && route.path.back().at == to);
            }
        }
        QCOMPARE(wayfinder.route(ground(3, 4), ground(3, 4), Foot).days(), 0.0);
    }

    void aWayBendsAtTheJunglesEdgeAsLightDoes() {
        MadeCountry country(levelPlain, 1024);
        Field<Biome>& biome = country.surface->cover.biome;
        forEachCell(biome.grid(), [&](Cell cell, const Vec3& at) {
            biome[cell] = at.z() < 0 ? Biome::Rainforest : Biome::Grassland;
        });
        const Vec3 from = ground(6, 0);
        const Vec3 to = ground(-6, 16);
        double least_km = 1e9;
        for (int tenth = 0; tenth < 160; ++tenth) {
            const Vec3 edge = ground(0, tenth / 10.0);
            least_km = std::min(least_km, kmBetween(from, edge) + 2 * kmBetween(edge, to));
        }
        COMPARE_WITHIN(Wayfinder(country.world()).route(from, to, Foot).days(),
                       least_km / kWalkedKmPerDay, 0.015);
    }

    void aClimbCostsWhatNaismithSaid() {
        const Wayfinder wayfinder(MadeCountry([](LatLon at) {
                                      return 1000 + std::clamp(200 * at.lon_deg, -900.0, 1400.0);
                                  }).world());
        const Route up = wayfinder.route(ground(0, 0), ground(0, 5), Foot);
        const Route down = wayfinder.route(ground(0, 5), ground(0, 0), Foot);
        COMPARE_WITHIN(up.climb_m, 1000.0, 0.01);
        // A descent costs a fifth of the climb.
        COMPARE_WITHIN(up.days() - down.days(), 0.8 * 8.3 / 30, 0.05);
    }

    void aRangeIsCrossedByItsPassUntilSnowClosesIt() {
        MadeCountry country(walledLand, 1024);
        country.giveSeasons();
        const std::vector<Place> places{{"Wolf Gap", "pass", {3, 0}}};
        const Wayfinder wayfinder(country.world(), places);
        const Vec3 west = ground(2.3, -5);
        const Vec3 east = ground(2.3, 5);
        const Route summer = wayfinder.route(west, east, Horse, 8);
        QVERIFY(summer.summit().height_m < 2000);
        QVERIFY(kmBetween(summer.summit().at, ground(3, 0)) < 60);
        QVERIFY(wayfinder.isClosed(summer.summit().at, 1));
        QVERIFY(!wayfinder.isClosed(summer.summit().at, 8));
        QVERIFY(!wayfinder.isClosed(west, 1));

        const Route winter = wayfinder.route(west, east, Horse, 1);
        QCOMPARE(winter.obstacle, Obstacle::Snow);
        QVERIFY2(winter.why.startsWith("Wolf Gap is closed by snow until"), qPrintable(winter.why));
        QVERIFY(winter.path.empty() && winter.opens_in > 3 && winter.opens_in < 8);
        QVERIFY(wayfinder.route(west, east, Horse, winter.opens_in).isPossible());
        QVERIFY(!wayfinder.route(west, east, Horse, winter.opens_in - 2).isPossible());

        // Snow in the lowlands only slows the going.
        QVERIFY(wayfinder.route(ground(1, -15), west, Horse, 1).days() >
                1.1 * wayfinder.route(ground(1, -15), west, Horse, 8).days());
    }

    void winterOvertakesALongJourney() {
        MadeCountry country(walledLand, 1024);
        country.giveSeasons();
        const Wayfinder wayfinder(country.world());
        QVERIFY(!ever(wayfinder.route(ground(2, -19), ground(2, 5), Foot, 5), Going::Wait));
        const Route late = wayfinder.route(ground(2, -19), ground(2, 5), Foot, 10);
        QVERIFY(late.isPossible() && ever(late, Going::Wait));
        QVERIFY(late.days() > 180);
        QCOMPARE(wayfinder.route(ground(2, -19), ground(2, -18), Foot).month, 6);
        QCOMPARE(wayfinder.route(ground(-2, -19), ground(2, -18), Foot).month, 12);
    }

    void onlyWalkersCrossAGlacier() {
        MadeCountry country(landAndIsland);
        Field<Biome>& biome = country.surface->cover.biome;
        forEachCell(biome.grid(), [&](Cell cell, const Vec3& at) {
            biome[cell] = std::abs(at.y()) < 0.02 ? Biome::Glacier : Biome::Grassland;
        });
        const Wayfinder wayfinder(country.world());
        QVERIFY(wayfinder.route(ground(0, -5), ground(0, 5), Foot).isPossible());
        QCOMPARE(wayfinder.route(ground(0, -5), ground(0, 5), Cart).obstacle, Obstacle::Ground);
    }

    void aRoadIsFollowedAtItsFullPaceEvenOverTheSea() {
        const auto world = MadeCountry(landAndIsland, 1024).world();
        std::vector<Place> roads{{"Way", "road"}};
        for (const Vec3& point :
             respaced(std::array{ground(0, 10), ground(2, 15), ground(0, 19), ground(0, 25)},
                      radians(0.1))) {
            roads.front().points.push_back(latLonOf(point));
        }
        const Vec3 from = ground(0, 10);
        const Route route = Wayfinder(world, roads).route(from, ground(0, 19), Cart);
        const double road_km =
            kmBetween(from, ground(2, 15)) + kmBetween(ground(2, 15), ground(0, 19));
        COMPARE_WITHIN(route.days(), road_km / 12, 0.01);
        QVERIFY(northmostDeg(route) > 1.8);

        const Route cut_off = Wayfinder(world).route(from, ground(0, 25), Cart);
        QCOMPARE(cut_off.obstacle, Obstacle::Sea);
        QVERIFY(cut_off.why.contains("sea between"));
        COMPARE_WITHIN(Wayfinder(world, roads).route(from, ground(0, 25), Cart).days(),
                       (road_km + 6 * kKmInDegree) / 12, 0.01);
    }

    void aGreatRiverCostsAFerryAndARoadBridgesIt() {
        MadeCountry country(landAndIsland);
        country.addRiver({6, 0.1}, {-6, 0.1}, 1000, RiverEnd::Sea);
        const auto world = country.world();
        const Route army = Wayfinder(world).route(ground(1, -2), ground(1, 2), Army);
        QCOMPARE(std::ranges::count(army.path, Going::Ferry, &Waypoint::going), 1);
        COMPARE_WITHIN(army.days() - army.distanceKm() / (20 * 0.75), 2.0, 0.001);

        const std::vector<Place> roads{{"Way", "road", {}, 0, {{1, -2}, {1, 2}}}};
        COMPARE_WITHIN(Wayfinder(world, roads).route(ground(1, -2), ground(1, 2), Army).days(),
                       4 * kKmInDegree / 20, 0.01);
    }

    void aBoatGoesDownToTheForkAndUpFromIt() {
        MadeCountry country(landAndIsland);
        country.addRiver({0, -15}, {0, 20}, 1000, RiverEnd::Sea);
        country.addRiver({4, 0}, {0, 0}, 200, RiverEnd::River);
        country.addRiver({-3, -19}, {-5, -19}, 200, RiverEnd::Sea);
        country.addRiver({4, 12}, {0, 12}, 5, RiverEnd::River);
        const Wayfinder wayfinder(country.world());
        COMPARE_WITHIN(wayfinder.route(ground(3, 0), ground(0, -4), Travel::River).days(),
                       kKmInDegree * (3.0 / 65 + 4.0 / 11), 0.001);
        COMPARE_WITHIN(wayfinder.route(ground(0, -4), ground(3, 0), Travel::River).days(),
                       kKmInDegree * (4.0 / 65 + 3.0 / 11), 0.001);
        COMPARE_WITHIN(wayfinder.toCoast(ground(3, 0), Travel::River).distanceKm(),
                       23 * kKmInDegree, 0.001);
        QVERIFY(wayfinder.route(ground(3, 0), ground(-4, -19), Travel::River)
                    .why.contains("never meet"));
        QVERIFY(wayfinder.route(ground(3, 0), ground(3, 12), Travel::River)
                    .why.contains("no navigable"));

        country.climate->temperature_c[0] = Field<float>(Grid(64), -10);
        const Route frozen =
            Wayfinder(country.world()).route(ground(3, 0), ground(0, 4), Travel::River, 1);
        QCOMPARE(frozen.obstacle, Obstacle::Ice);
        QCOMPARE(frozen.opens_in, 2);
    }

    void aBoatCrossesALakeBetweenItsRivers() {
        MadeCountry country(landAndIsland);
        Water& water = country.surface->water;
        water.lakes = {{.level_m = 1}};
        forEachCell(water.lake.grid(), [&](Cell cell, const Vec3& at) {
            water.lake[cell] = kmBetween(at, ground(0, 0)) < 2.2 * kKmInDegree ? 0 : -1;
        });
        country.addRiver({0, 2}, {0, 20}, 1000, RiverEnd::Sea);
        country.addRiver({0, -15}, {0, -2}, 900, RiverEnd::Lake);
        const Route route =
            Wayfinder(country.world()).route(ground(0, -10), ground(0, 10), Travel::River);
        COMPARE_WITHIN(route.days(), kKmInDegree * (16.0 / 65 + 4.0 / 38), 0.01);
    }

    void aSquareRiggerMustTack() {
        using wayfinding::steadyKmPerDay;
        COMPARE_WITHIN(steadyKmPerDay(222, 70, 8, 135), 222.0, 1e-9);
        COMPARE_WITHIN(steadyKmPerDay(222, 70, 8, 0),
                       steadyKmPerDay(222, 70, 8, 70) * std::cos(radians(70)), 1e-9);
        QCOMPARE(steadyKmPerDay(222, 70, 0, 135), 0.0);

        MadeCountry sea(openOcean);
        const auto days = [&](double from_deg, double to_deg, const Paces& paces = {}) {
            return Wayfinder(sea.world(), {}, paces)
                .route(ground(0, from_deg), ground(0, to_deg), Sail)
                .days();
        };
        const double becalmed = days(0, 10);
        sea.blowEast(&Climate::current_m_s, [](LatLon /*at*/) { return 0.5; });
        COMPARE_WITHIN(10 * kKmInDegree * (1 / days(0, 10) - 1 / becalmed), 43.2, 0.02);
        sea.blowEast(&Climate::current_m_s, [](LatLon /*at*/) { return 0; });
        sea.blowEast(&Climate::wind_m_s, [](LatLon /*at*/) { return 8; });
        QVERIFY(days(0, 10) < becalmed / 1.8);
        QVERIFY(days(10, 0) > 3 * days(0, 10));
        QVERIFY(days(10, 0, {{"sail.closest_deg", 45}}) < 0.7 * days(10, 0));
    }

    void theWayHomeAgainstTheTradesSwingsIntoTheWesterlies() {
        MadeCountry sea(openOcean);
        sea.blowEast(&Climate::wind_m_s,
                     [](LatLon at) { return 8 * std::tanh((at.lat_deg - 30) / 4); });
        const Wayfinder wayfinder(sea.world());
        QVERIFY(northmostDeg(wayfinder.route(ground(18, 45), ground(18, 0), Sail)) < 21);
        QVERIFY(northmostDeg(wayfinder.route(ground(18, 0), ground(18, 45), Sail)) > 32);
    }

    void noShipCrossesAnIsthmusOrTheIce() {
        // A wall one or two cells thick, from 40°S to 20°N.
        MadeCountry sea([](LatLon at) {
            return std::abs(at.lon_deg - 2) < 0.6 && at.lat_deg < 20 && at.lat_deg > -40 ? 1 : -100;
        });
        const Route round = Wayfinder(sea.world()).route(ground(5, 0.5), ground(5, 3.5), Sail);
        COMPARE_WITHIN(round.distanceKm(), 31.5 * kKmInDegree, 0.04);

        Field<std::uint16_t>& ice = sea.surface->cover.snow_months;
        forEachCell(ice.grid(),
                    [&](Cell cell, const Vec3& at) { ice[cell] = at.z() > 0.8 ? 0b1111 : 0; });
        const Wayfinder wayfinder(sea.world());
        const Route winter = wayfinder.route(ground(50, 0), ground(60, 0), Sail, 1);
        QCOMPARE(winter.obstacle, Obstacle::Ice);
        QCOMPARE(winter.opens_in, 5);
        QVERIFY(wayfinder.route(ground(50, 0), ground(60, 0), Sail, 5).isPossible());
    }

    void endsSnapToLandOrWaterUnlessItIsFar() {
        const Wayfinder wayfinder(MadeCountry(landAndIsland, 1024).world());
        const Route ashore = wayfinder.route(ground(7, 0), ground(0, 0), Foot);
        QVERIFY(std::abs(ashore.snapped_km[0] - 2 * kKmInDegree) < 40 && ashore.snapped_km[1] == 0);
        QVERIFY(wayfinder.route(ground(3, 0), ground(7, 10), Sail).snapped_km[0] > 200);
        QCOMPARE(wayfinder.route(ground(40, 0), ground(0, 0), Foot).obstacle, Obstacle::NoLand);
        QCOMPARE(wayfinder.route(ground(0, 0), ground(7, 0), Sail).obstacle, Obstacle::Landlocked);
        QCOMPARE(
            Wayfinder(MadeCountry(levelPlain).world()).route(ground(0, 0), ground(7, 0), Sail).why,
            "This world has no sea.");

        COMPARE_WITHIN(wayfinder.toCoast(ground(0, 23.1), Sail).distanceKm(), 3.1 * kKmInDegree,
                       0.1);
        COMPARE_WITHIN(wayfinder.toCoast(ground(1, 0), Foot).distanceKm(), 4 * kKmInDegree, 0.1);
    }

    void aCloseUpsGroundStandsInForTheWorlds() {
        MadeCountry country(levelPlain);
        // A firth 2 km wide that ends 20 km north of the middle, and a moated island.
        country.closeups = {madeCloseUp([](const PlaneKm& at) {
            const bool is_firth = std::abs(at.x()) < 1 && at.y() < 20 && at.y() > -100;
            return is_firth || std::abs((at - PlaneKm(60, 60)).norm() - 10) < 1.5 ? -5 : 1;
        })};
        const auto at = [&](double x_km, double y_km) {
            return country.closeups.front()->frame.toGlobe({x_km, y_km});
        };
        const Wayfinder wayfinder(country.world());
        COMPARE_WITHIN(wayfinder.route(at(-15, 0), at(15, 0), Horse).distanceKm(), 50.8, 0.03);
        QCOMPARE(wayfinder.route(ground(0, -10), at(60, 60), Horse).obstacle, Obstacle::Sea);
        // In, out, and through.
        for (const auto& [from, to] : {std::pair(ground(1, -10), at(-15, 0)),
                                       {at(15, 0), ground(-4, 9)},
                                       {ground(1.1, -10), ground(1.1, 10)}}) {
            COMPARE_WITHIN(wayfinder.route(from, to, Horse).distanceKm(), kmBetween(from, to),
                           0.005);
        }
    }

    void onAGeneratedWorldEveryRouteIsSoundOrSaysWhy() {
        const Wayfinder wayfinder(sampleWorld());

        std::array<int, kTravelNames.size()> possible{};
        for (int trial = 0; trial < 600; ++trial) {
            // Multiples of the roots of primes spread evenly, and independently.
            const auto share = [&](int prime) { return std::fmod(trial * std::sqrt(prime), 1.0); };
            const auto by = static_cast<Travel>(trial % 6);
            const Vec3 from = ground(degrees(std::asin(2 * share(2) - 1)), 360 * share(3));
            const Vec3 to = travel(from, directionAt(from, 360 * share(5)),
                                   (by == Travel::River ? 0.05 : 0.4) * share(7));
            const Route route = wayfinder.route(from, to, by, trial % 13);
            QCOMPARE(route.why.isEmpty(), route.isPossible());
            QCOMPARE(route.path.empty(), !route.isPossible());
            if (!route.isPossible()) {
                continue;
            }
            ++possible.at(trial % 6);
            QVERIFY(std::ranges::is_sorted(route.path, {}, &Waypoint::day));
            // An ox cart in the jungle makes 2 km a day.
            QVERIFY(route.days() < 730 + route.distanceKm());
            QVERIFY(std::abs(lengthOf(route.line()) * kEarthRadiusKm - route.distanceKm()) < 1);
            if (isOverland(by)) {
                QVERIFY(route.days() >= route.distanceKm() / paceOf({}, by, "km_per_day"));
            }
        }
        QVERIFY(std::ranges::min(possible) >= 3);
    }

    void theAuthorsPacesCountAndBadOnesAreRefused() {
        const auto world = MadeCountry(levelPlain).world();
        const Paces paces{{"horse.km_per_day", 100}, {"horse.off_road_percent", 50}};
        const std::array stops{ground(0, 0), ground(0, 3), ground(2, 3)};
        const Route route = Wayfinder(world, {}, paces).route(stops, Horse);
        COMPARE_WITHIN(route.days(), 5 * kKmInDegree / 50, 0.001);
        QVERIFY(route.path[route.stops[1]].at == stops[1]);

        const auto complaint = [](const Paces& bad) {
            try {
                checkPaces(bad);
            } catch (const InputError& error) {
                return QString(error.what());
            }
            return QString();
        };
        QVERIFY(complaint({{"horse.speed", 3}}).contains("horse.km_per_day"));
        QVERIFY(complaint({{"camel.km_per_day", 3}}).contains("\"camel.km_per_day\""));
        QVERIFY(complaint({{"foot.km_per_day", 0}}).contains("from 1 to 2000, not 0"));
        for (const PaceSpec& spec : paceTable()) {
            QCOMPARE(complaint({{spec.key, spec.fallback}}), "");
        }
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 Wayfinder(world).route(std::span(stops).first(1), Foot));
        QVERIFY_THROWS_EXCEPTION(InputError, Wayfinder(world).route(stops, Foot, 13));
    }

    void aCancelledSearchStopsAndSpoilsNothing() {
        const Wayfinder wayfinder(MadeCountry(levelPlain).world());
        Job job;
        bool has_finished = false;
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.run([&] {
            job.cancel();
            has_finished = wayfinder.route(ground(0, 0), ground(0, 90), Foot).isPossible();
        }));
        QVERIFY(!has_finished);
        COMPARE_WITHIN(wayfinder.route(ground(0, 0), ground(0, 90), Foot).distanceKm(),
                       90 * kKmInDegree, 0.001);
    }
};

QTEST_GUILESS_MAIN(RouteTest)
#include "route_test.moc"
