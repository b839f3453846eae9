#include "core/plates/edits/motion.h"
#include "core/plates/nuclei.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/tools/nuclei/nucleus_markers.h"
#include "ui/tools/plates/motion_tool.h"
#include "ui/tools/plates/plate_chart.h"

using namespace craton;

namespace {

using Kind = PlateEdit::Kind;

const QStringList kTools{"paint plate", "paint crust",  "merge plates",
                         "split plate", "plate motion", "plate boundary"};

/// A sitting with a plate tool in hand.
class PlateSitting : public Sitting {
public:
    explicit PlateSitting(const Recipe& recipe) : Sitting(recipe) {}

    PlateChart& chart() { return *studio().toolbox.findChild<PlateChart*>(); }
    const PlateSurvey& survey() { return *chart().survey(); }
    const std::vector<PlateEdit>& edits() { return recipe().plate_edits; }
    const Plates& plates() { return *world().plates; }

    void take(const QString& tool) {
        pick(tool);
        settle();
    }
    void settle() {
        waitUntilAtRest();
        waitFor([&] { return chart().isCurrent(); });
    }

    /// Looks at the middle of the longest seam.
    SeamPoint faceSeam() {
        const std::vector<Seam>& seams = survey().seams;
        const auto longest = std::ranges::max_element(
            seams, {}, [](const Seam& seam) { return seam.points.size(); });
        const SeamPoint where{static_cast<int>(longest - seams.begin()),
                              static_cast<int>(longest->points.size() / 2)};
        lookAt(beside(where, 0));
        return where;
    }
    LatLon beside(SeamPoint where, double left_rad) {
        const Seam& seam = survey().seams[where.seam];
        return latLonOf(travel(seam.points[where.index], seam.leftwards[where.index], left_rad));
    }

    QImage marks() {
        QImage image(projection()->size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        studio().toolbox.tool().draw(painter, *projection());
        return image;
    }
    int opacityAt(LatLon place) {
        return qAlpha(marks().pixel(positionOf(pointAt(place)).toPoint()));
    }
};

} // namespace

class PlateEditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<PlateSitting> sitting_;

private Q_SLOTS:
    void initTestCase() {
        applyStudioStyle();
        sitting_ = std::make_unique<PlateSitting>(smallRecipe());
    }

    void init() {
        sitting_->document().undoStack().setIndex(0);
        sitting_->take("plate boundary");
    }

    void cleanupTestCase() { sitting_.reset(); }

    void pickingUpAToolShowsThePlatesAndAnIdleClickChangesNothing() {
        PlateSitting& sitting = *sitting_;
        const SeamPoint where = sitting.faceSeam();
        const LatLon ashore = latLonOf(sitting.plates().land_anchors.front());
        for (const QString& tool : kTools) {
            sitting.take(tool);
            sitting.lookAt(sitting.beside(where, 0));
            QVERIFY2(sitting.opacityAt(sitting.beside(where, 0)) > 128, qPrintable(tool));
            sitting.lookAt(ashore);
            sitting.clickAt(ashore);
            QCOMPARE(sitting.undoSteps(), 0);
            QVERIFY(sitting.recipe() == smallRecipe());
        }
    }

    void escapeTakesBackEveryKindOfDrag() {
        PlateSitting& sitting = *sitting_;
        const SeamPoint where = sitting.faceSeam();
        const std::vector<std::vector<Outcome>> outcomes = sitting.chart().outcomes();
        for (const QString& tool : kTools.first(5)) {
            sitting.take(tool);
            sitting.pressAlong({sitting.beside(where, 0.3), sitting.beside(where, -0.2)});
            sitting.type(Qt::Key_Escape);
            sitting.release(sitting.positionOf(pointAt(sitting.beside(where, -0.2))));
            QCOMPARE(sitting.undoSteps(), 0);
            QVERIFY(sitting.chart().outcomes() == outcomes);
            QCOMPARE(sitting.studio().toolbox.tool().spec().name, tool);
        }
    }

    void aStrokeShowsAtOnceAndMovesCrustToAPlateInOneStep() {
        PlateSitting& sitting = *sitting_;
        sitting.take("paint plate");
        const SeamPoint where = sitting.faceSeam();
        const LatLon home = sitting.beside(where, 0.1);
        const LatLon abroad = sitting.beside(where, -0.2);
        const Plates before = sitting.plates();
        const int unlit = sitting.opacityAt(abroad);
        sitting.pressAlong({home, abroad});
        QVERIFY(sitting.opacityAt(abroad) > unlit + 30);
        sitting.release(sitting.positionOf(pointAt(abroad)));
        sitting.settle();

        QCOMPARE(sitting.undoSteps(), 1);
        QVERIFY(sitting.recipe().nuclei == effectiveNuclei(smallRecipe()));
        QCOMPARE(sitting.plates().plate.nearest(pointAt(abroad)),
                 before.plate.nearest(pointAt(home)));
        QVERIFY(sitting.plates().continental == before.continental);
        QVERIFY(sitting.survey().plates.plate == sitting.plates().plate);

        sitting.document().undoStack().undo();
        sitting.settle();
        QVERIFY(sitting.recipe() == smallRecipe());
        QVERIFY(sitting.survey().plates.plate == before.plate);
    }

    void crustIsPaintedOnTheFlatMapAcrossTheDateLine() {
        PlateSitting& sitting = *sitting_;
        sitting.action("map").trigger();
        sitting.take("paint crust");
        sitting.lookAt({0, 180}, 2);
        const Vec3 middle = pointAt(LatLon{10, 180});
        for (const bool is_land : {true, false}) {
            sitting.push(is_land ? "as continent" : "as ocean");
            sitting.push("provinces");
            sitting.dragAlong({{10, 170}, {10, -170}});
            sitting.settle();
            QCOMPARE(sitting.world().ground().at(middle) > 0, is_land);
        }
        QVERIFY(sitting.edits().back().kind == Kind::Ocean && sitting.edits().back().provinces);
        sitting.push("as continent");
        sitting.push("terranes");
        sitting.action("globe").trigger();
    }

    void platesAreMergedAndSplitAndTheListTakesEditsBack() {
        PlateSitting& sitting = *sitting_;
        const std::size_t count = sitting.plates().plates.size();
        sitting.take("merge plates");
        const SeamPoint where = sitting.faceSeam();
        const std::vector<LatLon> across{sitting.beside(where, 0.15), sitting.beside(where, -0.15)};
        sitting.dragAlong(across);
        sitting.settle();
        QCOMPARE(sitting.plates().plates.size(), count - 1);

        sitting.take("split plate");
        sitting.push("hinge");
        sitting.dragAlong(across);
        sitting.settle();
        QCOMPARE(sitting.undoSteps(), 2);
        QCOMPARE(sitting.plates().plates.size(), count);
        QVERIFY(angleBetween(pointAt(sitting.edits()[1].hinge.value()), pointAt(across[0])) < 0.02);

        sitting.push(QString("remove plate edit %1").arg(sitting.edits()[0].id));
        sitting.settle();
        QCOMPARE(sitting.edits().size(), 1U);
        QVERIFY(sitting.edits()[0].kind == Kind::Split);
        sitting.push("remove plate edits");
        sitting.settle();
        QCOMPARE(sitting.undoSteps(), 4);
        QCOMPARE(sitting.plates().plates.size(), count);
        QVERIFY(!sitting.lookFor<QWidget>("plate edits"));
    }

    void boundariesChangeClassDuringADragAndTheNucleusAgrees() {
        PlateSitting& sitting = *sitting_;
        sitting.take("plate motion");
        const Nucleus nucleus = effectiveNuclei(sitting.recipe())[0];
        const Vec3 at = pointAt(nucleus.at);
        sitting.lookAt(nucleus.at);
        const auto velocity = [&] {
            return Vec3(sitting.plates().plates[0].velocityAt(at) * 6371);
        };
        const auto tip = [&](const Vec3& mm_per_yr) {
            return sitting.positionOf(plateArrowTip(at, mm_per_yr, *sitting.projection()));
        };
        const Vec3 wanted = -velocity().normalized() * 90;
        const std::vector<std::vector<Outcome>> before = sitting.chart().outcomes();
        sitting.press(tip(velocity()));
        sitting.moveTo(tip(wanted));
        const std::vector<std::vector<Outcome>> during = sitting.chart().outcomes();
        QVERIFY(during != before);
        QVERIFY(sitting.document().state() == Document::State::Finished);
        QVERIFY(sitting.lookFor<QWidget>("boundary legend"));
        sitting.release(tip(wanted));
        QVERIFY(sitting.chart().outcomes() == during);
        sitting.settle();
        QVERIFY(sitting.chart().outcomes() == during);
        QVERIFY((velocity() - wanted).norm() < 3);

        sitting.drag(tip(velocity()), tip(eastAt(at) * 60));
        sitting.settle();
        QCOMPARE(sitting.undoSteps(), 2);
        QCOMPARE(sitting.edits().size(), 1U);

        // The nucleus's own arrow shows that motion, and changes the same edit.
        sitting.pick("select");
        Nucleus shown = sitting.studio().toolbox.selectable<NucleusMarkers>().nuclei()[0];
        QVERIFY(std::abs(shown.heading_deg.value() - 90) < 2);
        QVERIFY(std::abs(shown.speed_mm_per_yr.value() - 60) < 3);
        const QPointF from = sitting.positionOf(arrowTip(shown, *sitting.projection()));
        shown.heading_deg = 0;
        sitting.drag(from, sitting.positionOf(arrowTip(shown, *sitting.projection())));
        sitting.waitUntilAtRest();
        QCOMPARE(sitting.edits().size(), 1U);
        QVERIFY(sitting.recipe().nuclei[0] == nucleus);
        QVERIFY((velocity() - northAt(at) * 60).norm() < 6);
    }

    void aPlateWithNoNucleusIsPushedFromAnywhere() {
        PlateSitting& sitting = *sitting_;
        Recipe recipe = smallRecipe();
        recipe.parameters.set("plates.method", std::string("fracture"));
        sitting.document().edit("Fracture", recipe);
        sitting.take("plate motion");
        const auto shard = std::ranges::find(sitting.plates().plates, -1, &Plate::nucleus) -
                           sitting.plates().plates.begin();
        const LatLon place = sitting.survey().places[shard];
        const Vec3 before = sitting.plates().plates[shard].velocityAt(pointAt(place)) * 6371;
        sitting.lookAt(place);
        const QPointF held = sitting.positionOf(pointAt(place));
        sitting.drag(held, held + QPointF(35, 0));
        sitting.settle();
        const Vec3 after = sitting.plates().plates[shard].velocityAt(pointAt(place)) * 6371;
        QVERIFY((after - before - eastAt(pointAt(place)) * 50).norm() < 5);
    }

    void aClickedBoundaryBecomesWhatIsAskedFor() {
        PlateSitting& sitting = *sitting_;
        QVERIFY(!sitting.find<QPushButton>("mountains here").isEnabled());
        const SeamPoint where = sitting.faceSeam();
        sitting.clickAt(sitting.beside(where, 0));
        for (const auto& [button, outcome] : {std::pair{"mountains here", Outcome::Mountains},
                                              {"an ocean opens here", Outcome::Ocean},
                                              {"mountains here", Outcome::Mountains}}) {
            const int steps = sitting.undoSteps();
            const bool was_so = sitting.chart().outcomes()[where.seam][where.index] == outcome;
            sitting.push(button);
            Sitting::waitFor([&] { return sitting.find<QPushButton>(button).isEnabled(); });
            sitting.settle();
            QVERIFY(sitting.chart().outcomes()[where.seam][where.index] == outcome);
            QVERIFY(was_so || sitting.undoSteps() == steps + 1);
        }
        const int steps = sitting.undoSteps();
        sitting.push("mountains here");
        Sitting::waitFor(
            [&] { return sitting.find<QLabel>("wish report").text().contains("already"); });
        QCOMPARE(sitting.undoSteps(), steps);
    }
};

QTEST_MAIN(PlateEditingTest)
#include "plate_editing_test.moc"
