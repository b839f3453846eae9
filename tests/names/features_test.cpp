#include "core/atlas/names/features.h"
#include "core/atlas/names/snapping.h"
#include "tests/names/made_land.h"

using namespace craton;

namespace {

double kmFrom(const Vec3& point, std::span<const Vec3> line) {
    double least_rad = kPi;
    for (const Vec3& other : line) {
        least_rad = std::min(least_rad, angleBetween(point, other));
    }
    return least_rad * kEarthRadiusKm;
}

Polyline handThrough(std::initializer_list<LatLon> corners) {
    return respaced(polylineOf({.points = corners}), radians(0.2));
}

/// The mean of `value` over those of a border's points that pass the test.
template <typename Test, typename Value>
double meanWhere(const std::vector<LatLon>& border, const Test& passes, const Value& value) {
    double sum = 0;
    double count = 0;
    for (const LatLon& point : border) {
        sum += passes(point) ? value(point) : 0;
        count += passes(point) ? 1 : 0;
    }
    return sum / count;
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

    static NamedFeature found(PlaceKind kind, LatLon at) {
        if (const auto feature = findFeature(*madeLand(), kind, pointAt(at))) {
            return *feature;
        }
        throw std::runtime_error("nothing was found");
    }

private Q_SLOTS:
    void anIslandALakeAndADesertHaveTheAreasOfTheirDiscs() {
        for (const auto& [kind, disc] : {std::pair{PlaceKind::Island, kIsland},
                                         {PlaceKind::Lake, kLake},
                                         {PlaceKind::Desert, kDesert}}) {
            const NamedFeature feature =
                found(kind, {disc.centre.lat_deg + 0.6 * disc.radius_deg, disc.centre.lon_deg});
            const double true_km2 = capArea(radians(disc.radius_deg)) * square(kEarthRadiusKm);
            QVERIFY2(std::abs(feature.area_km2 / true_km2 - 1) < 0.12, specOf(kind).name);
            QVERIFY(feature.shareAt(pointAt(disc.centre)) > 0.9F);
            for (const auto& [from, to] : feature.edge()) {
                QVERIFY(std::abs(degrees(angleBetween(from, pointAt(disc.centre))) -
                                 disc.radius_deg) < 0.5);
            }
        }
    }

    void aSeaEndsAtItsStrait() {
        const NamedFeature gulf =
            found(PlaceKind::Sea, {kGulf.centre.lat_deg + 2, kGulf.centre.lon_deg});
        QVERIFY(gulf.shareAt(pointAt(LatLon{-16, 3})) > 0.9F);
        QVERIFY(isGroundFor(*madeLand(), PlaceKind::Sea, pointAt(LatLon{-26, 0})));
        QCOMPARE(gulf.shareAt(pointAt(LatLon{-33, 0})), 0.0F);
        QVERIFY(found(PlaceKind::Sea, {-45, 0}).area_km2 > 10 * gulf.area_km2);
    }

    void aRangesSpineIsItsCrest() {
        const NamedFeature range = found(PlaceKind::Range, {3, kRidgeLonDeg + 0.6});
        QVERIFY(range.length_km > 1900 && range.length_km < 2900);
        for (const Vec3& point : std::span(range.spine).subspan(4, range.spine.size() - 8)) {
            QVERIFY(std::abs(latLonOf(point).lon_deg - kRidgeLonDeg) < 0.4);
        }
    }

    void whatIsNotThereIsNotFound() {
        for (const PlaceKind kind : {PlaceKind::Sea, PlaceKind::Range, PlaceKind::River,
                                     PlaceKind::Lake, PlaceKind::Desert}) {
            QVERIFY2(!findFeature(*madeLand(), kind, pointAt(LatLon{22, 0})), specOf(kind).name);
        }
        QVERIFY(!findFeature(*madeLand(), PlaceKind::Forest, pointAt(kDesert.centre)));
    }

    void aClickPrefersTheGreatRiverButAPointOnTheBrookKeepsIt() {
        const Vec3 on_brook = madeLand()->rivers()[1].points.end()[-2];
        QCOMPARE(found(PlaceKind::River, roundedPlace(on_brook)).river, 1);
        const LatLon beside{latLonOf(on_brook).lat_deg + 0.1, latLonOf(on_brook).lon_deg};
        const NamedFeature great = found(PlaceKind::River, beside);
        QCOMPARE(great.river, 0);
        QCOMPARE(found(PlaceKind::River, roundedPlace(great.anchor)).river, 0);
    }

    void aBorderFollowsTheRiverTheRidgeAndTheCoastOnlyWhenAsked() {
        const Polyline hand = handThrough({{-8, kRidgeLonDeg + 1.1},
                                           {9, kRidgeLonDeg + 1.1},
                                           {28, -8},
                                           {29.2, 0},
                                           {27.6, 10},
                                           {9, 9},
                                           {-8, 9}});
        const auto border = [&](bool snaps) {
            return snappedBorder(*madeLand(), hand, {snaps, snaps, snaps, radians(2)}, {});
        };
        const auto off_river_km = [](const std::vector<LatLon>& points) {
            const Polyline river = respaced(madeLand()->rivers()[0].points, radians(0.01));
            return meanWhere(
                points, [](LatLon at) { return std::abs(at.lat_deg) < 5 && at.lon_deg > 0; },
                [&](LatLon at) { return kmFrom(pointAt(at), river); });
        };
        const auto off_ridge_deg = [](const std::vector<LatLon>& points) {
            return meanWhere(
                points, [](LatLon at) { return std::abs(at.lat_deg) < 5 && at.lon_deg < 0; },
                [](LatLon at) { return std::abs(at.lon_deg - kRidgeLonDeg); });
        };
        const auto at_sea = [](const std::vector<LatLon>& points) {
            return meanWhere(
                points, [](LatLon at) { return at.lat_deg > 20 && std::abs(at.lon_deg) < 3; },
                [](LatLon at) { return madeLand()->ground().at(pointAt(at)) <= 0 ? 1 : 0; });
        };
        const std::vector<LatLon> snapped = border(true);
        QVERIFY2(off_river_km(snapped) < 3, qPrintable(QString::number(off_river_km(snapped))));
        QVERIFY2(off_ridge_deg(snapped) < 0.35,
                 qPrintable(QString::number(off_ridge_deg(snapped))));
        QVERIFY(at_sea(snapped) > 0.9);
        const std::vector<LatLon> free = border(false);
        QVERIFY(off_river_km(free) > 60 && off_ridge_deg(free) > 0.85 && at_sea(free) < 0.1);
    }

    void neighboursShareABorder() {
        const Place first{.kind = "realm", .points = {{14, -4}, {22, -4}, {22, 2}, {14, 2}}};
        const Polyline hand = handThrough({{14, 2.7}, {22, 2.7}, {22, 7}, {14, 7}});
        const std::vector<LatLon> second =
            snappedBorder(*madeLand(), hand, {.reach_rad = radians(1.2)}, {&first, 1});
        QVERIFY(meanWhere(
                    second,
                    [](LatLon at) { return std::abs(at.lat_deg - 18) < 2.5 && at.lon_deg < 4; },
                    [](LatLon at) { return std::abs(at.lon_deg - 2); }) < 0.001);
    }

    void aRoadRunsThroughTheTownsThatItPasses() {
        const std::vector<Place> towns{
            {.at = {0.3, 0}}, {.at = {-0.3, 4}}, {.at = {3, 6}}, {.at = {0.2, 9.8}}};
        const std::vector<LatLon> road =
            steadiedRoad(handThrough({{0, 0}, {0, 10}}), radians(0.5), towns);
        QVERIFY(road.front() == towns[0].at && road.back() == towns[3].at);
        QCOMPARE(std::ranges::count(road, towns[1].at), 1);
        QVERIFY(std::ranges::all_of(road, [](LatLon at) { return std::abs(at.lat_deg) < 0.31; }));
    }
};

QTEST_MAIN(FeaturesTest)
#include "features_test.moc"
