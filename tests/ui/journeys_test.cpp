#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/panels/setting_row.h"
#include "ui/story/travel/journey_tool.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace craton;

namespace {

constexpr LatLon kHarrow{12, -6};
constexpr LatLon kVael{15, 6};

/// In Story, over one continent with two towns.
class Planner : public Sitting {
public:
    explicit Planner(const char* view) : Sitting(QSize(1366, 768)) {
        Recipe recipe = smallRecipe();
        recipe.nuclei = {{.id = 0, .at = {12, 0}, .radius_km = 3500}};
        document().reset(
            {recipe, {{"Harrow", "town", kHarrow, 0}, {"<i>Vael</i>", "city", kVael, 1}}});
        action(view).trigger();
        waitUntilAtRest();
        action("story mode").trigger();
        lookAt({12, 0}, 5);
        // The names are laid out only once the view has been painted.
        QTest::qWait(50);
        waitUntilAtRest();
    }

    JourneyTool& tool() { return dynamic_cast<JourneyTool&>(studio().toolbox.tool()); }
    const std::vector<Place>& places() { return document().committed().places; }

    Route route() {
        waitFor([&] { return tool().plan() && !tool().isPlanning(); });
        return tool().plan()->route;
    }
};

} // namespace

class JourneysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyStudioStyle(); }

    void twoClicksGiveAnItineraryThatCanBeCopiedKeptAndPaved() {
        Planner author("map");
        author.pick("journey");
        const QImage bare = author.viewPicture();
        author.click(author.positionOf(pointAt(kHarrow)) + QPointF(4, 3));
        author.clickAt(kVael);
        const Route ride = author.route();
        QVERIFY(ride.isPossible() && ride.path.front().at == pointAt(kHarrow));
        QVERIFY(author.find<QPlainTextEdit>("Itinerary")
                    .toPlainText()
                    .endsWith("Arrive at <i>Vael</i>."));
        Sitting::waitFor([&] { return changedShare(bare, author.viewPicture()) > 0.002; });
        author.push("copy itinerary");
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith("Harrow to <i>Vael</i> on horseback"));
        QCOMPARE(author.undoSteps(), 0);

        QTest::keyClicks(&author.find<QLineEdit>("Name on the map"), "The Flight");
        author.push("keep journey");
        QCOMPARE(author.undoSteps(), 1);
        QCOMPARE(author.places().back().name, "The Flight");
        QCOMPARE(kindOf(author.places().back()), PlaceKind::Journey);
        QCOMPARE(author.route().days(), ride.days());
        QVERIFY(!author.find<QPushButton>("keep journey").isEnabled());

        author.push("make road");
        QCOMPARE(author.undoSteps(), 2);
        QVERIFY(author.route().days() < 0.85 * ride.days());
        QVERIFY(!author.find<QPushButton>("make road").isEnabled());
        author.document().undoStack().undo();
        QCOMPARE(author.route().days(), ride.days());
    }

    void theMeansTheMonthTheStopsAndTheSpeedsAllCount() {
        Planner author("globe");
        author.pick("journey");
        author.choose("Add a place as a stop", "Harrow");
        author.choose("Add a place as a stop", "<i>Vael</i>");
        const Route ride = author.route();
        author.choose("Means of travel", "By sail");
        QVERIFY(!author.route().isPossible());
        QVERIFY(author.find<QLabel>("journey summary").text().contains("landlocked"));
        author.choose("Means of travel", "On foot");
        author.choose("Month of leaving", "March");
        const Route walk = author.route();
        QVERIFY(walk.month == 3 && walk.days() > 1.3 * ride.days());

        author.push("speeds");
        QVERIFY(!author.lookFor<SettingRow>("horse.km_per_day"));
        author.find<SettingRow>("foot.km_per_day").findChild<QDoubleSpinBox*>()->setValue(60);
        QCOMPARE(author.undoSteps(), 1);
        QCOMPARE(author.document().committed().paces, (Paces{{"foot.km_per_day", 60}}));
        QVERIFY(author.route().days() < 0.6 * walk.days());

        author.dragAlong({kVael, {13, 0}});
        QVERIFY(author.route().distanceKm() < 0.7 * walk.distanceKm());
        author.push("reverse journey");
        QVERIFY(author.route().path.back().at == pointAt(kHarrow));
        author.push("Remove stop 1");
        QVERIFY(!author.tool().plan() && author.tool().stops().size() == 1);
    }

    void theRulerMeasuresGreatCircles() {
        Planner author("map");
        author.pick("ruler");
        author.clickAt(kHarrow);
        author.clickAt(kVael);
        // By the haversine formula.
        QCOMPARE(author.find<QLabel>("ruler length").text(), "1,339 km");
        author.push("clear ruler");
        QVERIFY(!author.lookFor<QLabel>("ruler length"));
        QCOMPARE(author.undoSteps(), 0);
    }
};

QTEST_MAIN(JourneysTest)
#include "journeys_test.moc"
