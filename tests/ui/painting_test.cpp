#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"

using namespace craton;

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyStudioStyle(); }

    void aLoopIsShownAndThenCoveredInOneUndoStep() {
        const LatLon middle{10, 20};
        Sitting sitting(emptyOcean());
        sitting.lookAt({0, 0});
        sitting.type(Qt::Key_C);
        sitting.studio().toolbox.brush()->setRadiusKm(800);
        const auto on_loop = [&](double heading_deg, double radius_km) {
            const Vec3 centre = pointAt(middle);
            return sitting.positionOf(
                travel(centre, directionAt(centre, heading_deg), radius_km / 6371));
        };
        const auto draw_loop = [&](double radius_km) {
            sitting.press(on_loop(0, radius_km));
            for (int heading_deg = 15; heading_deg < 360; heading_deg += 15) {
                sitting.moveTo(on_loop(heading_deg, radius_km));
            }
        };

        draw_loop(2500);
        sitting.release(on_loop(355, 2500));
        sitting.waitUntilAtRest();
        QCOMPARE(sitting.undoSteps(), 1);
        QVERIFY(angleBetween(pointAt(sitting.recipe().nuclei.back().at), pointAt(middle)) * 6371 <
                120);
        QVERIFY(std::abs(sitting.recipe().nuclei.back().radius_km - 2500) < 120);
        QVERIFY(sitting.world().ground().at(pointAt(middle)) > 0);

        // A loop smaller than the brush lies well inside the ring, so only its trail can ink it.
        sitting.studio().toolbox.brush()->setRadiusKm(3000);
        draw_loop(1200);
        QImage marks(sitting.projection()->size(), QImage::Format_ARGB32_Premultiplied);
        marks.fill(Qt::transparent);
        QPainter painter(&marks);
        sitting.studio().toolbox.tool().draw(painter, *sitting.projection());
        painter.end();
        QVERIFY(qAlpha(marks.pixel(on_loop(45, 1200).toPoint())) > 128);
        sitting.release(on_loop(355, 1200));
        QCOMPARE(sitting.undoSteps(), 2);
        QCOMPARE(sitting.recipe().nuclei.back().radius_km, 3000.0);
    }
};

QTEST_MAIN(PaintingTest)
#include "painting_test.moc"
