#include "core/atlas/projection.h"
#include "core/atlas/tile.h"
#include "core/atlas/view.h"
#include "core/model/text.h"
#include "core/sphere/parallel.h"
#include "core/sphere/random.h"

#include <QPolygonF>
#include <QTest>

using namespace craton;

namespace {

double gapPx(QPointF a, QPointF b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

QString complaintAbout(std::string_view name, int width_px, std::optional<LatLon> centre,
                       std::optional<Region> region) {
    try {
        makeProjection(name, width_px, centre, region);
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

void addEveryProjection() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<double>("lat_deg");
    QTest::addColumn<double>("lon_deg");
    for (const NamedProjection& kind : projectionTable()) {
        QTest::addRow("%s", kind.name) << kind.name << 0.0 << 0.0;
        QTest::addRow("%s on the date line", kind.name) << kind.name << 0.0 << 180.0;
        QTest::addRow("%s on a pole", kind.name) << kind.name << 90.0 << 30.0;
    }
}

std::shared_ptr<const Projection> fetchProjection(int width_px) {
    QFETCH(QString, name);
    QFETCH(double, lat_deg);
    QFETCH(double, lon_deg);
    return makeProjection(name.toStdString(), width_px, LatLon{lat_deg, lon_deg}, {});
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equirectangularHasPixelCentresAndStartsAt180West() {
        const auto map = makeProjection("equirectangular", 360, {}, {});
        QCOMPARE(map->size(), QSize(360, 180));
        QVERIFY(angleBetween(map->pointAt({0.5, 0.5}).value_or(Vec3::UnitX()),
                             pointAt(LatLon{89.5, -179.5})) < 1e-12);
        QVERIFY(angleBetween(map->pointAt({359.5, 179.5}).value_or(Vec3::UnitX()),
                             pointAt(LatLon{-89.5, 179.5})) < 1e-12);
    }

    void aRegionMayCrossTheDateLineAndRunPastThePoles() {
        const auto pacific = makeProjection("equirectangular", 400, {}, Region{-10, 160, 10, -160});
        QCOMPARE(pacific->size(), QSize(400, 200));
        QVERIFY(gapPx(pacific->positionOf(pointAt(LatLon{0, -170})).value_or(QPointF()),
                      {300, 100}) < 1e-6);

        const auto panned = equirectangular({0, 400, 100, 500}, {100, 100});
        QVERIFY(!panned->pointAt({50, 5}));
        QVERIFY(angleBetween(panned->pointAt({50, 50}).value_or(Vec3::UnitX()),
                             pointAt(LatLon{50, 90})) < 1e-12);
    }

    void pointsComeBackFromThePicture_data() { addEveryProjection(); }
    void pointsComeBackFromThePicture() {
        const auto map = fetchProjection(1000);
        int seen = 0;
        for (int k = 0; k < 2000; ++k) {
            const Vec3 point = Key(k).point();
            if (const auto position = map->positionOf(point)) {
                ++seen;
                QVERIFY(QRectF(QPointF(), map->size())
                            .adjusted(-0.5, -0.5, 0.5, 0.5)
                            .contains(*position));
                QVERIFY(angleBetween(map->pointAt(*position).value_or(-point), point) <
                        0.05 * map->radiansPerPixel());
            }
        }
        QVERIFY(seen > 900);
    }

    void theCentreIsInTheMiddle_data() { addEveryProjection(); }
    void theCentreIsInTheMiddle() {
        QFETCH(double, lat_deg);
        QFETCH(double, lon_deg);
        const auto map = fetchProjection(1000);
        QFETCH(const QString, name);
        // Of two hemispheres, it is in the middle of the first.
        const QPointF middle(name == "hemispheres" ? 250 : 500, map->size().height() / 2.0);
        QVERIFY(gapPx(map->positionOf(pointAt(LatLon{lat_deg, lon_deg})).value_or(QPointF()),
                      middle) < 0.01);
    }

    void worldMapsHaveTheirPublishedShapes() {
        const auto shape = [](const char* name) {
            const QSize size = makeProjection(name, 10000, {}, {})->size();
            return 1.0 * size.width() / size.height();
        };
        QVERIFY(std::abs(shape("mercator") - 1) < 0.001);
        QVERIFY(std::abs(shape("mollweide") - 2) < 0.001);
        QVERIFY(std::abs(shape("hemispheres") - 2) < 0.001);
        QVERIFY(std::abs(shape("robinson") - 1.9717) < 0.001);
        QVERIFY(std::abs(shape("equal-earth") - 2.0546) < 0.001);
        QVERIFY(std::abs(shape("winkel-tripel") - (1 + 2 / kPi)) < 0.001);
    }

    void equalAreaMapsShowTheGlobeExactlyOnce() {
        for (const char* name : {"mollweide", "equal-earth", "azimuthal"}) {
            const auto map = makeProjection(name, 300, {}, {});
            int pixels = 0;
            for (int y = 0; y < map->size().height(); ++y) {
                for (int x = 0; x < map->size().width(); ++x) {
                    pixels += map->pointAt({x + 0.5, y + 0.5}) ? 1 : 0;
                }
            }
            QVERIFY(std::abs(pixels * square(map->radiansPerPixel()) / (4 * kPi) - 1) < 0.005);
        }
    }

    void aRegionFitsItsPicture() {
        const Region region{20, 150, 60, -150};
        for (const NamedProjection& kind : projectionTable()) {
            const auto map = makeProjection(kind.name, 600, {}, region);
            QPolygonF corners;
            for (const LatLon place : {LatLon{20, 150}, LatLon{20, -150}, LatLon{60, 150},
                                       LatLon{60, -150}, LatLon{20, 180}, LatLon{60, 180}}) {
                corners << map->positionOf(pointAt(place)).value_or(QPointF(-9, -9));
            }
            const QRectF bounds = corners.boundingRect();
            QVERIFY2(gapPx(bounds.topLeft(), {0, 0}) < 1, kind.name);
            QVERIFY2(gapPx(bounds.bottomRight(), QRectF(QPointF(), map->size()).bottomRight()) < 1,
                     kind.name);
        }
    }

    void aCubeFaceFollowsTheGrid() {
        for (int face = 0; face < kFaces; ++face) {
            const auto map = cubeFace(face, {-0.1, 0.4}, 0.5, 100);
            const Vec3 point = pointAt(FacePoint{face, -0.05, 0.8});
            QVERIFY(angleBetween(map->pointAt({10, 80}).value_or(-point), point) < 1e-12);
            QVERIFY(gapPx(map->positionOf(point).value_or(QPointF()), {10, 80}) < 1e-9);
            QVERIFY(!map->positionOf(-point));
        }
    }

    void tilesAgreeWithTheProjectionAtEveryPixel_data() { addEveryProjection(); }
    void tilesAgreeWithTheProjectionAtEveryPixel() {
        const auto map = fetchProjection(900);
        const QRect rect(60, 0, 300, 130);
        const Tile tile(*map, rect);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            for (int x = rect.left(); x <= rect.right(); x += 3) {
                const Spot& spot = tile[tile.indexOf(x, y)];
                const auto point = map->pointAt({x + 0.5, y + 0.5});
                QCOMPARE(spot.on_map, point.has_value());
                QVERIFY(!point ||
                        angleBetween(pointAt(spot.place), *point) < 0.25 * map->radiansPerPixel());
            }
        }
    }

    void aPartGetsTheSameScatteredPointsAsTheWhole() {
        const auto map = equirectangular({}, {3600, 1800});
        const std::vector<Vec3> all = View(*map, QRect(0, 0, 3600, 1800)).scatter(20, 0);
        for (const QRect& part :
             {QRect(3500, 300, 100, 100), QRect(900, 0, 300, 90), QRect(50, 850, 700, 60)}) {
            const auto inside = [&](const Vec3& point) {
                return QRectF(part).contains(map->positionOf(point).value_or(QPointF(-1, -1)));
            };
            const auto expected = std::ranges::count_if(all, inside);
            QVERIFY(expected > 0);
            QCOMPARE(std::ranges::count_if(View(*map, part).scatter(20, 0), inside), expected);
        }
        // A valley's map gets its share of four million million points.
        const auto valley = equirectangular({0, 0, 0.01, 0.01}, {2000, 2000});
        QVERIFY(View(*valley, QRect(0, 0, 2000, 2000)).scatter(20, 0).size() > 10000);
    }

    void manyThreadsMayShareOneProjection() {
        const auto map = makeProjection("winkel-tripel", 1000, {}, {});
        std::vector<std::optional<Vec3>> points(4000);
        const auto point_at = [&](int k) { return map->pointAt({k / 4.0, 200}); };
        Job(7).run([&] { parallelFor(4000, [&](int k) { points[k] = point_at(k); }); });
        for (int k = 0; k < 4000; ++k) {
            QVERIFY(points[k] == point_at(k));
        }
    }

    void nonsenseIsRefusedWithItsCause() {
        QVERIFY(complaintAbout("peters", 100, {}, {}).contains("mollweide"));
        QVERIFY(complaintAbout("robinson", 0, {}, {}).contains("width"));
        QVERIFY(complaintAbout("robinson", 100, LatLon{91, 0}, {}).contains("latitude"));
        QVERIFY(complaintAbout("robinson", 100, LatLon{0, NAN}, {}).contains("centre"));
        QVERIFY(complaintAbout("robinson", 100, {}, Region{10, 0, 5, 20}).contains("south"));
        QVERIFY(complaintAbout("robinson", 100, {}, Region{0, 20, 5, 20}).contains("longitude"));
        QVERIFY(
            complaintAbout("equirectangular", 100, {}, Region{0, 0, 80, 1e-6}).contains("narrow"));
        QVERIFY(complaintAbout("orthographic", 100, LatLon{0, 180}, Region{0, 0, 5, 5})
                    .contains("out of sight"));
        QVERIFY(
            complaintAbout("mercator", 100, {}, Region{86, 0, 89, 50}).contains("out of sight"));
    }
};

QTEST_APPLESS_MAIN(ProjectionTest)
#include "projection_test.moc"
