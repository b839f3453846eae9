#include "core/atlas/legend.h"
#include "core/sphere/noise.h"
#include "tests/atlas/sample_world.h"

#include <QTest>

using namespace craton;

namespace {

constexpr auto kPlain = [](const Vec3& /*point*/) { return 100.0; };
constexpr auto kOcean = [](const Vec3& /*point*/) { return -4000.0; };
/// Land in the east, and sea west of 0°.
constexpr auto kShore = [](const Vec3& point) { return 3000 * point.y(); };

constexpr Theme::Boundaries kSymbols = Theme::Boundaries::Symbols;

/// Ten pixels to a degree, with 0°N 0°E at (100, 100).
std::shared_ptr<const Projection> closeUp() {
    return equirectangular({-10, -10, 10, 10}, {200, 200});
}

/// How much two pictures differ in a rectangle, in pixels of full contrast.
double inkIn(const QImage& with, const QImage& without, const QRect& rect) {
    double sum = 0;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            sum += contrast(with.pixel(x, y), without.pixel(x, y)) / 255.0;
        }
    }
    return sum;
}

Polyline lineBetween(LatLon from, LatLon to) {
    return respaced(Polyline{pointAt(from), pointAt(to)}, 0.005);
}

/// The mean contrast between each pixel and the next.
double roughness(const QImage& picture) {
    const QRect rect = picture.rect().adjusted(0, 0, -1, 0);
    return 255 * inkIn(picture, picture.copy(rect.translated(1, 0)), rect) / rect.width() /
           rect.height();
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLowDesertIsNeverGreenAndAWetPlainIs() {
        for (const Biome desert : {Biome::HotDesert, Biome::ColdDesert}) {
            const QRgb sand = BareWorld(64, kPlain, desert, 400).draw(*closeUp()).pixel(50, 50);
            QVERIFY(qRed(sand) > qGreen(sand) && qGreen(sand) > qBlue(sand));
        }
        const QRgb grass = BareWorld(64, kPlain).draw(*closeUp()).pixel(50, 50);
        QVERIFY(qGreen(grass) > qRed(grass) + 25);
    }

    void deeperSeaIsDarker() {
        const QImage map = BareWorld(128, kShore).draw(*equirectangular({}, {360, 180}));
        QVERIFY(qGray(map.pixel(176, 90)) > qGray(map.pixel(160, 90)));
        QVERIFY(qGray(map.pixel(160, 90)) > qGray(map.pixel(90, 90)));
    }

    void hillsAreLitFromTheNorthWestOnEveryFace() {
        for (const LatLon top :
             {LatLon{0, 0}, LatLon{10, 180}, LatLon{60, 100}, LatLon{-60, -70}}) {
            const Vec3 summit = pointAt(top);
            const BareWorld world(256, [&](const Vec3& point) {
                return 100 + 3000 * bump(angleBetween(point, summit) / 0.15);
            });
            const auto face = cubeFace(locate(summit).face, {0, 0}, 1, 128);
            const QImage texture = world.draw(*face);
            const auto brightness = [&](double heading_deg) {
                const Vec3 flank = travel(summit, directionAt(summit, heading_deg), 0.07);
                return qGray(texture.pixel(face->positionOf(flank).value_or(QPointF()).toPoint()));
            };
            QVERIFY(brightness(315) > brightness(45) + 10);
            QVERIFY(brightness(225) > brightness(135) + 10);
        }
    }

    void theLightDoesNotPinchAtAPole() {
        const BareWorld slope(512, [](const Vec3& point) {
            return 2000 + 40000 * std::clamp(point.x(), -0.04, 0.04);
        });
        // The pixels face each other across the pole, where north-west turns right round.
        const QImage texture = slope.draw(*cubeFace(4, {0.49, 0.49}, 0.02, 2));
        for (int x = 0; x < 2; ++x) {
            QVERIFY(contrast(texture.pixel(x, 0), texture.pixel(x, 1)) <= 2);
        }
    }

    void twoFacesDrawTheirCommonEdgeAlike() {
        const Noise hills(Key(1), 0.3, 0.05);
        BareWorld world(256, [&](const Vec3& point) { return 300 + 1500 * hills(point); });
        world.history->boundaries = {
            {.kind = BoundaryClass::Transform, .points = lineBetween({9, 30}, {9, 60})}};
        // Face 0's right edge is face 2's left. One column of each picture is centred on it.
        constexpr int kPixels = 200;
        const Theme theme{.boundaries = kSymbols};
        const QImage first = world.draw(*cubeFace(0, {0.5 / kPixels, 0}, 1, kPixels), theme)
                                 .copy(kPixels - 1, 0, 1, kPixels);
        const QImage second =
            world.draw(*cubeFace(2, {-0.5 / kPixels, 0}, 1, kPixels), theme).copy(0, 0, 1, kPixels);
        QVERIFY(255 * inkIn(first, second, first.rect()) / kPixels < 2);
    }

    void groundTooFineToDrawIsAveragedAway() {
        const BareWorld world(
            1024, [](const Vec3& point) { return 1000 + 300 * simplexNoise(1, point * 150); });
        const Region region{-30, -30, 30, 30};
        QVERIFY(roughness(world.draw(*equirectangular(region, {20, 20}))) <
                0.2 * roughness(world.draw(*equirectangular(region, {170, 170}))));
    }

    void aMagnifiedCoastStaysCrispAndInPlace() {
        const QImage map = BareWorld(256, kShore).draw(*closeUp());
        const auto is_sea = [&](int x, int y) { return qBlue(map.pixel(x, y)) > 220; };
        const auto is_land = [&](int x, int y) { return qBlue(map.pixel(x, y)) < 130; };
        for (int y = 0; y < 200; ++y) {
            QVERIFY(is_sea(95, y) && is_land(104, y));
            int between = 0;
            for (int x = 90; x < 110; ++x) {
                between += is_sea(x, y) || is_land(x, y) ? 0 : 1;
            }
            QVERIFY(between >= 1 && between <= 3);
        }
    }

    void snowAndSeaIceShowOnlyInTheirMonths() {
        BareWorld world(64, kShore);
        std::ranges::fill(world.surface->cover.snow_months.values(), 0b11);
        const QImage year = world.draw(*closeUp());
        const QImage winter = world.draw(*closeUp(), {.month = 1});
        QCOMPARE(world.draw(*closeUp(), {.month = 2}), year);
        for (const int x : {10, 190}) {
            QVERIFY(qGray(winter.pixel(x, 100)) > 215);
            QVERIFY(qGray(year.pixel(x, 100)) < 205);
        }
    }

    void saltLakesDifferFromFreshOnes() {
        BareWorld world(256, kPlain);
        Water& water = world.surface->water;
        water.lakes = {{.level_m = 110}, {.level_m = 110, .salt = true}};
        const auto flood = [&](LatLon centre, int lake) {
            forEachCell(water.lake.grid(), [&](Cell cell, const Vec3& point) {
                water.lake[cell] =
                    angleBetween(point, pointAt(centre)) < 0.05 ? lake : water.lake[cell];
            });
        };
        flood({0, -5}, 0);
        flood({0, 5}, 1);
        const QImage map = world.draw(*closeUp());
        QVERIFY(qBlue(map.pixel(50, 100)) > qRed(map.pixel(50, 100)) + 50);
        QVERIFY(contrast(map.pixel(150, 100), map.pixel(50, 100)) > 50);
        QVERIFY(contrast(map.pixel(150, 100), map.pixel(150, 20)) > 50);
    }

    void aRiverWidensToItsMouthAndStopsAtTheCoast() {
        BareWorld world(256, kShore);
        const QImage dry = world.draw(*closeUp());
        River river{.points = lineBetween({0, 9}, {0, -3})};
        for (std::size_t k = 0; k < river.points.size(); ++k) {
            river.discharge_m3s.push_back(10 + 5 * static_cast<float>(k * k));
        }
        world.surface->water.rivers = {river};
        const QImage wet = world.draw(*closeUp());
        const double source = inkIn(wet, dry, {170, 80, 10, 40});
        QVERIFY(source > 0);
        QVERIFY(inkIn(wet, dry, {110, 80, 10, 40}) > 2 * source);
        QCOMPARE(inkIn(wet, dry, {0, 0, 95, 200}), 0.0);
    }

    void teethStandOnTheOverridingSide() {
        BareWorld world(64, kOcean);
        world.history->boundaries = {
            {.kind = BoundaryClass::IslandArc, .points = lineBetween({0, -8}, {0, 8})}};
        const QRect above(0, 90, 200, 7);
        const QRect below(0, 103, 200, 7);
        // Walking east, the left is north: up on a map, and down on a texture, whose rows run the
        // other way.
        const QImage map = world.draw(*closeUp(), {.boundaries = kSymbols});
        const QImage bare = world.draw(*closeUp());
        QVERIFY(inkIn(map, bare, above) > 10 && inkIn(map, bare, below) == 0);
        const QImage texture =
            world.draw(*cubeFace(0, {0.4, 0.4}, 0.2, 200), {.boundaries = kSymbols});
        QVERIFY(inkIn(texture, bare, below) > 10 && inkIn(texture, bare, above) == 0);
        QCOMPARE(
            inkIn(world.draw(*closeUp(), {.boundaries = Theme::Boundaries::Grey}), bare, above),
            0.0);
    }

    void aLineOverTheDateLineShowsAtBothEdgesAndNotBetween() {
        BareWorld world(64, kOcean);
        world.history->boundaries = {
            {.kind = BoundaryClass::Collision, .points = lineBetween({5, 160}, {5, -160})}};
        for (const char* name : {"equirectangular", "mercator", "robinson", "winkel-tripel",
                                 "equal-earth", "mollweide"}) {
            const auto map = makeProjection(name, 240, {}, {});
            const QImage with = world.draw(*map, {.boundaries = kSymbols});
            const QImage without = world.draw(*map);
            const int height = with.height();
            QVERIFY2(inkIn(with, without, {0, 0, 4, height}) > 1, name);
            QVERIFY2(inkIn(with, without, {236, 0, 4, height}) > 1, name);
            QVERIFY2(inkIn(with, without, {30, 0, 180, height}) == 0, name);
        }
    }

    void aMapWiderThanTheWorldRepeatsItsLines() {
        BareWorld world(64, kOcean);
        world.history->boundaries = {
            {.kind = BoundaryClass::Ridge, .points = lineBetween({70, 0}, {70, 175})}};
        const auto twice = equirectangular({-90, -360, 90, 360}, {720, 180});
        const QImage map = world.draw(*twice, {.boundaries = kSymbols});
        const QRect turn(0, 0, 360, 180);
        QVERIFY(inkIn(map, world.draw(*twice), turn) > 50);
        QVERIFY(inkIn(map, map.copy(turn.translated(360, 0)), turn) < 0.5);
    }

    void streamlinesFollowTheMonthAndCurrentsKeepToTheSea() {
        BareWorld world(64, kShore);
        const auto eastward = tabulate<Vec3f>(Grid(64), [](Cell /*cell*/, const Vec3& point) {
            return Vec3f(eastAt(point).cast<float>());
        });
        world.climate->wind_m_s[3] = eastward;
        world.climate->current_m_s[3] = eastward;
        const QImage bare = world.draw(*closeUp());
        const auto ink = [&](Theme::Streamlines lines, int month, int left) {
            return inkIn(world.draw(*closeUp(), {.month = month, .streamlines = lines}), bare,
                         {left, 0, 80, 200});
        };
        QVERIFY(ink(Theme::Streamlines::Wind, 3, 120) > 100);
        QCOMPARE(ink(Theme::Streamlines::Wind, 4, 120), 0.0);
        QVERIFY(ink(Theme::Streamlines::Currents, 3, 0) > 100);
        QCOMPARE(ink(Theme::Streamlines::Currents, 3, 120), 0.0);
    }

    void theGraticuleLiesOnRoundDegrees() {
        const BareWorld world(64, kOcean);
        const auto map = equirectangular({}, {360, 180});
        const QImage with = world.draw(*map, {.graticule = true});
        const QImage without = world.draw(*map);
        QVERIFY(inkIn(with, without, {209, 65, 2, 20}) > 0.5);
        QVERIFY(inkIn(with, without, {185, 59, 20, 2}) > 0.5);
        QCOMPARE(inkIn(with, without, {182, 62, 26, 26}), 0.0);
    }

    void itIsTransparentOffTheMapWithASoftRim() {
        const QImage globe = BareWorld(64, kOcean).draw(*orthographic({}, 100));
        QCOMPARE(globe.pixel(3, 3), 0U);
        int soft = 0;
        for (int y = 0; y < 100; ++y) {
            for (int x = 0; x < 100; ++x) {
                const int alpha = qAlpha(globe.pixel(x, y));
                QVERIFY(alpha == 255 || std::hypot(x - 49.5, y - 49.5) > 49);
                soft += alpha > 0 && alpha < 255 ? 1 : 0;
            }
        }
        QVERIFY(soft > 100);
    }

    void theLegendShowsSevenDifferentSymbols() {
        const std::vector<LegendSymbol> legend = boundaryLegend({48, 16});
        QCOMPARE(legend.size(), 7U);
        QImage blank(48, 16, QImage::Format_ARGB32_Premultiplied);
        blank.fill(0);
        for (std::size_t k = 0; k < legend.size(); ++k) {
            QVERIFY(inkIn(legend[k].sample, blank, blank.rect()) > 15);
            for (std::size_t other = 0; other < k; ++other) {
                QVERIFY(inkIn(legend[k].sample, legend[other].sample, blank.rect()) > 10);
                QVERIFY(QString(legend[k].title) != legend[other].title);
            }
        }
    }

    void anUnknownStyleOrMonthIsRefused() {
        const BareWorld world(64, kOcean);
        QVERIFY_THROWS_EXCEPTION(InputError, world.draw(*closeUp(), {.style = "crayon"}));
        QVERIFY_THROWS_EXCEPTION(InputError, world.draw(*closeUp(), {.month = 12}));
    }
};

QTEST_APPLESS_MAIN(DrawingTest)
#include "drawing_test.moc"
