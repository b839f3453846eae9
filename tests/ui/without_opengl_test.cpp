#include "tests/ui/sitting.h"
#include "ui/window/banner.h"

using namespace craton;

class WithoutOpenGlTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_XCB_GL_INTEGRATION", "none"); }

private Q_SLOTS:
    void theStudioSaysSoAndWorksOnTheFlatMap() {
        Sitting sitting(emptyOcean());
        QVERIFY(sitting.find<Banner>().text().contains("OpenGL"));
        QVERIFY(!sitting.action("globe").isEnabled());

        // Across the date line, where the map wraps round.
        const Vec3 place = pointAt(LatLon{5, -178});
        sitting.lookAt({0, 160}, 2);
        sitting.type(Qt::Key_C);
        sitting.click(sitting.positionOf(place));
        sitting.waitUntilAtRest();
        QVERIFY(sitting.world().ground().at(place) > 0);
        QVERIFY(blueShare(sitting.viewPicture(), sitting.positionOf(place), 10) < 0.5);
    }
};

QTEST_MAIN(WithoutOpenGlTest)
#include "without_opengl_test.moc"
