#include "tests/facts/stories.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/story/facts/fact_desk.h"
#include "ui/story/story_mode.h"
#include "ui/tools/names/name_markers.h"

#include <QLineEdit>

using namespace craton;

namespace {

const char* const kOddName = "<b>%1 & Sons</b>";

/// In Story, over a small continent with two towns.
class Plotter : public Sitting {
public:
    explicit Plotter(const std::string& facts = {}, int size = 128) : Sitting(QSize(1366, 700)) {
        action("map").trigger();
        Authored story = storyOf(R"({"name": "Harrow", "lat": 12, "lon": -6},)"
                                 R"({"name": "<b>%1 & Sons</b>", "lat": 12, "lon": 6})",
                                 facts, R"("nuclei": [{"lat": 12, "lon": 0, "radius_km": 3000}],)");
        story.recipe.size = size;
        story.recipe.parameters = smallRecipe().parameters;
        document().reset(story);
        action("story mode").trigger();
        settle();
    }

    FactDesk& desk() { return studio().toolbox.selectable<FactDesk>(); }
    const Authored& story() { return document().committed(); }
    QString said(const char* name) { return find<QLabel>(name).text(); }
    QString lamp() { return find<QAbstractButton>("broken facts").text(); }

    void settle() {
        waitFor([&] {
            return document().state() == Document::State::Finished && desk().watch().isCurrent() &&
                   !desk().isBusy();
        });
    }

    void paint(const Stroke& stroke) {
        Recipe painted = recipe();
        painted.strokes.push_back(stroke);
        document().edit("Paint", painted);
    }
};

} // namespace

class FactsWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyStudioStyle(); }

    void everyKindIsStatedInOneStepAndFitsThePanel() {
        Plotter plotter;
        plotter.lookAt({12, 6}, 4);
        for (const std::string_view kind : kFactNames) {
            const int steps = plotter.undoSteps();
            plotter.action("fact: " + QString::fromUtf8(kind)).trigger();
            plotter.settle();
            QCOMPARE(plotter.undoSteps(), steps + 1);
            const auto& row = plotter.find<QAbstractButton>(QString("fact %1").arg(steps));
            QVERIFY(row.accessibleName().contains(kOddName));
            QVERIFY(row.mapTo(&plotter.window(), row.rect().topRight()).x() < 1366);
            QVERIFY(plotter.find<QComboBox>("fact place").width() > 60);
        }
        QCOMPARE(plotter.window().size(), QSize(1366, 700));
        QTest::keyClicks(&plotter.find<QLineEdit>("fact note"), "Chapter 3\r");
        QCOMPARE(plotter.story().facts.back().note, "Chapter 3");
        plotter.push("delete fact");
        QCOMPARE(plotter.story().facts.size(), kFactNames.size() - 1);
    }

    void aRemedyIsShownFirstAndTakenBackInOneStep() {
        Plotter plotter(
            R"({"kind": "journey", "from": 0, "to": 1, "by": "horse", "days": [9, 12]})");
        QCOMPARE(plotter.lamp(), "1 fact broken");
        const Authored before = plotter.story();
        plotter.push("fact 0");
        plotter.push("make it so");
        plotter.settle();
        QVERIFY(plotter.find<QAbstractButton>("remedy 0").accessibleName().startsWith("Move "));
        QVERIFY(plotter.story() == before);
        plotter.push("apply remedy");
        plotter.settle();
        QCOMPARE(plotter.lamp(), "No fact broken");
        QCOMPARE(plotter.undoSteps(), 1);
        plotter.action("undo").trigger();
        plotter.settle();
        QVERIFY(plotter.story() == before);
        QTest::keyClick(&plotter.find<QAbstractButton>("fact says so"), Qt::Key_Space);
        plotter.settle();
        QCOMPARE(plotter.lamp(), "No fact broken");
    }

    void aStrokeArrivesWithTheWorldThatProvedIt() {
        Plotter plotter(R"({"kind": "river", "place": "Harrow", "discharge_m3s": 20000})");
        plotter.push("fact 0");
        plotter.push("make it so");
        plotter.settle();
        if (!plotter.desk().hasTriedStrokes()) {
            plotter.push("find stroke");
            plotter.settle();
        }
        plotter.push("apply remedy");
        QCOMPARE(plotter.document().state(), Document::State::Finished);
        plotter.settle();
        QCOMPARE(plotter.recipe().strokes.size(), 1U);
        QCOMPARE(plotter.lamp(), "No fact broken");
    }

    void anEditListsWhatItBrokeAndDrownsNothingSilently() {
        Plotter plotter(R"({"kind": "journey", "from": 0, "to": 1, "days": [1, 200]})", 640);
        const std::vector<Place> places = plotter.story().places;
        QStringList news;
        connect(&plotter.desk().watch(), &FactWatch::told, this,
                [&](const QString& line) { news << line; });
        plotter.action("shape mode").trigger();
        plotter.paint({.tool = "sea", .radius_km = 600, .points = {{12, 6}}});
        plotter.settle();
        QVERIFY(news.last().startsWith("That broke: Harrow to"));
        QCOMPARE(plotter.lamp(), "1 fact broken, 1 place in trouble");
        plotter.push("broken facts");
        QVERIFY(plotter.said("last edit broke").contains(kOddName + QString(" is under the sea.")));
        QVERIFY(plotter.story().places == places);

        plotter.lookAt({12, 6}, 4);
        plotter.waitUntilAtRest();
        const QImage flagged = plotter.viewPicture();
        plotter.push("excuse 0");
        plotter.settle();
        plotter.waitUntilAtRest();
        QCOMPARE(plotter.lamp(), "No fact broken");
        QVERIFY(changedShare(flagged, plotter.viewPicture()) > 0);
    }

    void aNewPlaceDoesNotInheritAFact() {
        Plotter plotter(R"({"kind": "direction", "place": 1, "lies": "east", "of": 0})");
        auto& markers = plotter.studio().toolbox.selectable<NameMarkers>();
        markers.selectId(1);
        plotter.action("delete").trigger();
        plotter.settle();
        QVERIFY(plotter.said("last edit broke").contains("(deleted)"));
        markers.add({.at = {12, 8}});
        plotter.settle();
        QCOMPARE(plotter.story().places.back().id, 1);
        QCOMPARE(plotter.lamp(), "1 fact broken");
    }

    void theExampleIsOffered() {
        Sitting sitting;
        sitting.action("story mode").trigger();
        sitting.push("open example");
        sitting.document().cancel();
        QVERIFY(sitting.document().committed() == exampleWorld());
        QVERIFY(!exampleWorld().facts.empty() && sitting.document().path().isEmpty());

        sitting.document().reset({smallRecipe()});
        sitting.action("new").trigger();
        sitting.push("the example");
        sitting.document().cancel();
        QVERIFY(sitting.document().committed() == exampleWorld());
    }
};

QTEST_MAIN(FactsWindowTest)
#include "facts_window_test.moc"
