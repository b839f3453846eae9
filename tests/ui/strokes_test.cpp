#include "core/strokes/stroke_shape.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/panels/setting_row.h"
#include "ui/tools/strokes/stroke_brush.h"

#include <QListWidget>

using namespace craton;

namespace {

constexpr double kKm = 6371;

/// The opacity of the tools' marks over a point of the ground.
int inkAt(Sitting& sitting, LatLon place) {
    QImage marks(sitting.projection()->size(), QImage::Format_ARGB32_Premultiplied);
    marks.fill(Qt::transparent);
    QPainter painter(&marks);
    sitting.studio().toolbox.drawMarkers(painter, *sitting.projection());
    painter.end();
    return qAlpha(marks.pixel(sitting.positionOf(pointAt(place)).toPoint()));
}

double gapKm(const Stroke& stroke, LatLon place) {
    return touchOf(stroke, pointAt(place)).distance_rad * kKm;
}

Recipe withRange() {
    Recipe recipe = emptyOcean();
    recipe.strokes = {{.tool = "range", .radius_km = 400, .points = {{0, -20}, {0, 20}}}};
    return recipe;
}

void setRow(Sitting& sitting, const QString& name, double value) {
    Q_EMIT sitting.find<SettingRow>(name).chosen(value);
}

} // namespace

class StrokesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyStudioStyle(); }

    void aDragShowsAtOnceAndIsOneUndoStep() {
        Sitting sitting(emptyOcean());
        const Recipe before = sitting.recipe();
        sitting.lookAt({0, 0});
        sitting.type(Qt::Key_D);
        const double radius_km = sitting.studio().toolbox.brush()->radiusKm();
        sitting.type(Qt::Key_BracketRight);
        QVERIFY(sitting.studio().toolbox.brush()->radiusKm() > radius_km);
        setRow(sitting, "brush.width", 1600);
        setRow(sitting, "brush.strength", 80);

        const LatLon inside{2, -12};
        sitting.pressAlong({{0, -20}, {0, 0}, {15, 10}});
        QVERIFY(inkAt(sitting, inside) > 100);
        sitting.type(Qt::Key_Escape);
        sitting.release(sitting.positionOf(pointAt(LatLon{15, 10})));
        QVERIFY(sitting.recipe() == before && sitting.undoSteps() == 0);
        QCOMPARE(inkAt(sitting, inside), 0);

        sitting.dragAlong({{0, -20}, {0, 0}, {15, 10}});
        QVERIFY(inkAt(sitting, inside) > 100);
        QCOMPARE(sitting.undoSteps(), 1);
        const Stroke stroke = sitting.recipe().strokes.at(0);
        QVERIFY(stroke.tool == "land" && stroke.radius_km == 800 && stroke.strength == 0.8);
        QVERIFY(stroke.points.size() < 20 && gapKm(stroke, {0, 0}) < 100);
        sitting.waitUntilAtRest();
        QVERIFY(sitting.world().ground().at(pointAt(inside)) > 0);
        Sitting::waitFor([&] { return inkAt(sitting, inside) == 0; });

        sitting.document().undoStack().undo();
        QVERIFY(sitting.recipe() == before);
    }

    void everyBrushPaintsOnTheFlatMapOverTheDateLine() {
        Sitting sitting(emptyOcean());
        sitting.action("map").trigger();
        sitting.lookAt({0, 180});
        for (const Brush& brush : brushTable()) {
            sitting.pick(QString::fromStdString(std::string(brush.name)));
            sitting.dragAlong({{10, 165}, {10, -165}});
            const Stroke& stroke = sitting.recipe().strokes.back();
            QVERIFY(stroke.tool == brush.name && lengthOf(lineOf(stroke)) < radians(35));
        }
        sitting.pick("island");
        sitting.clickAt({-30, 170});
        QCOMPARE(sitting.recipe().strokes.back().points.size(), 1U);
        QCOMPARE(sitting.undoSteps(), 12);
        sitting.waitUntilAtRest();
        QVERIFY(sitting.world().recipe == sitting.recipe());
    }

    void aPenSetsThePressureOfEachPoint() {
        Sitting sitting(emptyOcean());
        sitting.lookAt({0, 0});
        sitting.pick("range");
        const auto pen = [&](LatLon place, double pressure) {
            return Pointer{sitting.projection(), sitting.positionOf(pointAt(place)), pointAt(place),
                           pressure};
        };
        Tool& tool = sitting.studio().toolbox.tool();
        QVERIFY(tool.press(pen({0, -10}, 0.2)));
        tool.drag(pen({0, 0}, 1));
        tool.drag(pen({0, 10}, 0.4));
        tool.release();
        QCOMPARE(sitting.recipe().strokes.at(0).pressures, (std::vector{0.2, 1.0, 0.4}));
    }

    void aStrokeIsSelectedMovedAndReshaped() {
        Sitting sitting(withRange());
        const Recipe before = sitting.recipe();
        auto& markers = sitting.studio().toolbox.selectable<StrokeMarkers>();
        sitting.lookAt({0, 0});
        QCOMPARE(inkAt(sitting, {2, 5}), 0);
        sitting.clickAt({0, 5});
        QVERIFY(markers.selectedStroke() && inkAt(sitting, {2, 5}) > 0);
        sitting.clickAt({0, 5});
        QVERIFY(sitting.recipe() == before && sitting.undoSteps() == 0);

        const Polyline handles = markers.handles(*sitting.projection());
        const LatLon between = latLonOf((handles.at(0) + handles.at(1)).normalized());
        sitting.dragAlong({between, {10, between.lon_deg}});
        QCOMPARE(sitting.undoSteps(), 1);
        const Stroke shifted = sitting.recipe().strokes.at(0);
        QVERIFY(gapKm(shifted, {10, between.lon_deg}) < 80);
        QVERIFY(std::abs(lengthOf(lineOf(shifted)) - radians(40)) < 1e-4);

        sitting.dragAlong({shifted.points.back(), {-10, 20}});
        QCOMPARE(sitting.undoSteps(), 2);
        QVERIFY(gapKm(sitting.recipe().strokes.at(0), {-10, 20}) < 80);
        QCOMPARE(sitting.recipe().strokes.at(0).points.front(), shifted.points.front());

        setRow(sitting, "stroke.width", 500);
        setRow(sitting, "stroke.strength", 50);
        QCOMPARE(sitting.recipe().strokes.at(0).radius_km, 250.0);
        QCOMPARE(sitting.recipe().strokes.at(0).strength, 0.5);
        sitting.type(Qt::Key_Delete);
        QVERIFY(sitting.recipe().strokes.empty());
        QCOMPARE(sitting.undoSteps(), 5);
        sitting.document().undoStack().setIndex(0);
        QVERIFY(sitting.recipe() == before);
    }

    void aHiddenStrokeIsFoundInTheList() {
        Sitting sitting(withRange());
        const Vec3 crest = pointAt(LatLon{0, 5});
        auto& markers = sitting.studio().toolbox.selectable<StrokeMarkers>();
        sitting.lookAt({0, 0});
        QVERIFY(sitting.world().ground().at(crest) > 0);
        sitting.clickAt({0, 5});
        sitting.push("hide stroke");
        sitting.waitUntilAtRest();
        QVERIFY(sitting.world().ground().at(crest) < 0);
        sitting.type(Qt::Key_Escape);
        sitting.clickAt({0, 5});
        QVERIFY(!markers.selectedStroke());

        sitting.pick("river");
        auto& list = sitting.find<QListWidget>("strokes");
        QCOMPARE(list.count(), 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(0)).center());
        QVERIFY(markers.selectedStroke() && sitting.studio().toolbox.isSelecting());
        sitting.find<QListWidget>("strokes").item(0)->setCheckState(Qt::Checked);
        QVERIFY(sitting.recipe() == withRange() && sitting.undoSteps() == 2);
    }
};

QTEST_MAIN(StrokesTest)
#include "strokes_test.moc"
