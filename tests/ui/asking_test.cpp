#include "core/story/lore/tongue.h"
#include "tests/ui/sitting.h"
#include "ui/story/lore/found_sites.h"
#include "ui/tools/names/name_markers.h"
#include "ui/tools/place_pin.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace craton;

namespace {

constexpr LatLon kOnRange{40, -5};

/// Over a continent with a named range, a town and a realm.
class Asker : public Sitting {
public:
    Asker() : Sitting(QSize(1200, 760)) {
        Recipe recipe = smallRecipe();
        recipe.nuclei = {{.id = 0, .at = {40, 0}, .radius_km = 3500}};
        recipe.strokes = {{.tool = "range", .radius_km = 250, .points = {{32, -5}, {48, -5}}}};
        const Place realm{
            "Harrowmark", "realm", {40, 5}, 3, {{30, -8}, {30, 18}, {50, 18}, {50, -8}}};
        document().reset(
            {recipe,
             {{"<b>Teeth</b>", "range", {44, -5}, 1}, {"Vael", "town", {40, 8}, 2}, realm}});
        action("map").trigger();
        lookAt({40, 0}, 2);
        waitUntilAtRest();
    }

    const std::vector<Place>& places() { return document().committed().places; }
    PlacePin& pin() { return studio().toolbox.selectable<PlacePin>(); }

    /// Each label in sight, which must all show plain text.
    QString prose() {
        QStringList texts;
        for (const QLabel* label : window().findChildren<QLabel*>()) {
            if (label->isVisible() && label->textFormat() == Qt::PlainText) {
                texts << label->text();
            }
        }
        return texts.join('\n');
    }
    void waitToRead(const QString& words) {
        waitFor([&] { return prose().contains(words); }, kPatienceMs / 4);
    }
    void tick(QCheckBox& box) {
        box.setFocus();
        QTest::keyClick(&box, Qt::Key_Space);
    }
};

} // namespace

class AskingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickSaysWhyLightsItUpAndPlaysIt() {
        Asker sitting;
        sitting.pick("ask");
        const QImage before = sitting.viewPicture();
        sitting.clickAt(kOnRange);
        sitting.waitToRead("You painted the <b>Teeth</b>.");
        QVERIFY(sitting.pin().litCauses().size() >= 2);
        Sitting::waitFor([&] { return changedShare(before, sitting.viewPicture()) > 0.001; });

        auto& month = sitting.find<QComboBox>("place month");
        QTest::keyClick(&month, Qt::Key_Down);
        QCOMPARE(sitting.studio().lens.theme().month, 0);
        sitting.waitToRead("high at noon");

        const auto& events = sitting.world().history->events;
        const double began_myr = std::ranges::find(events, EventKind::Range, &Event::kind)->myr_ago;
        const Lens& lens = sitting.studio().lens;
        sitting.push("play cause");
        QVERIFY(lens.myrAgo() > began_myr && lens.myrAgo() < began_myr + 20);
        Sitting::waitFor([&] { return lens.myrAgo() == 0; });
        sitting.waitToRead("You painted");
        QCOMPARE(sitting.undoSteps(), 0);

        sitting.push("play cause");
        sitting.studio().lens.setMoment(100, false);
        QTest::qWait(200);
        QCOMPARE(lens.myrAgo(), 100.0);
    }

    void aWishFindsSitesThatBecomePlaces() {
        Asker sitting;
        sitting.action("story mode").trigger();
        sitting.push("find tab");
        auto& wish = sitting.find<QLineEdit>("wish");
        QTest::keyClicks(&wish, "a village on the coast, with dragons");
        QTest::keyClick(&wish, Qt::Key_Return);
        sitting.waitToRead("Not understood: dragons");
        sitting.waitToRead("On the coast.");
        const FoundSites& found = sitting.studio().toolbox.selectable<FoundSites>();
        QVERIFY(found.sites().size() > 3);

        sitting.push("all conditions");
        QVERIFY(sitting.find<QCheckBox>("trait coast").isChecked());
        sitting.tick(sitting.find<QCheckBox>("trait warm"));
        sitting.waitToRead("On the coast, warm (");
        const Vec3 best = found.sites().front();
        sitting.push("all conditions");

        sitting.push("go to finding");
        const Camera& camera = sitting.studio().camera;
        Sitting::waitFor([&] { return angleBetween(camera.viewpoint().target(), best) < 0.01; });
        sitting.push("add finding");
        QCOMPARE(sitting.undoSteps(), 1);
        QCOMPARE(sitting.places().back().kind, "village");
        QVERIFY(pointAt(sitting.places().back().at) == best &&
                !sitting.places().back().name.empty());
        sitting.document().undoStack().undo();
        QCOMPARE(sitting.places().size(), 3U);

        sitting.waitUntilAtRest();
        QTest::keyClick(&sitting.find<QComboBox>("where to look"), Qt::Key_Down);
        sitting.waitToRead("The best come first.");
        const QRectF view(QPointF(), sitting.projection()->size());
        for (const Vec3& site : found.sites()) {
            QVERIFY(view.adjusted(-20, -20, 20, 20).contains(sitting.positionOf(site)));
        }

        sitting.push("facts tab");
        QVERIFY(found.sites().empty());
    }

    void theNameEditorOffersNamesAndKeepsANoteAndAWord() {
        Asker sitting;
        sitting.action("name mode").trigger();
        auto& names = sitting.studio().toolbox.selectable<NameMarkers>();
        names.selectId(2);
        sitting.waitToRead("In the tongue of Harrowmark");
        const QString idea = sitting.find<QToolButton>("name idea 0").text();
        sitting.push("name idea 0");
        QCOMPARE(QString::fromStdString(sitting.places()[1].name), idea);
        QCOMPARE(sitting.undoSteps(), 1);

        auto& note = sitting.find<QPlainTextEdit>("place note");
        note.setFocus();
        QTest::keyClicks(&note, "Rebuilt after the fire.");
        names.selectId(3);
        Sitting::waitFor([&] { return sitting.undoSteps() == 2; });
        QCOMPARE(sitting.places()[1].note, "Rebuilt after the fire.");
        QVERIFY(sitting.places()[2].note.empty() && note.toPlainText().isEmpty());

        QTest::keyClick(&sitting.find<QComboBox>("tongue"), Qt::Key_End);
        QCOMPARE(sitting.places()[2].tongue, lore::kTongueFamilies - 1);
        sitting.push("other dialect");
        QCOMPARE(sitting.places()[2].tongue, 2 * lore::kTongueFamilies - 1);

        names.selectId(2);
        QCOMPARE(note.toPlainText(), "Rebuilt after the fire.");
        sitting.tick(*sitting.find<QWidget>("says so").findChild<QCheckBox*>());
        QVERIFY(sitting.places()[1].says_so);
        QCOMPARE(sitting.undoSteps(), 5);
    }
};

QTEST_MAIN(AskingTest)
#include "asking_test.moc"
