#include "core/io/world_file.h"
#include "tests/shelf/shelf_world.h"
#include "tests/ui/sitting.h"
#include "ui/look/appearance.h"
#include "ui/look/studio_style.h"
#include "ui/story/shelf/draft_panes.h"
#include "ui/story/shelf/spotlight.h"
#include "ui/tools/names/name_markers.h"
#include "ui/window/banner.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace craton;

class ShelfTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    WorldVersion start_;
    std::unique_ptr<Sitting> sitting_;

    const Authored& authored() { return sitting_->document().committed(); }
    QString banner() { return sitting_->window().findChild<Banner*>()->text(); }
    DraftPanes& panes() { return *sitting_->window().findChild<DraftPanes*>(); }

    void openTab(const QString& name) {
        sitting_->action("story mode").trigger();
        sitting_->push(name);
    }

    void keepDraft() {
        const std::size_t before = authored().drafts.size();
        sitting_->push("keep draft");
        Sitting::waitFor([&] { return authored().drafts.size() > before; });
        sitting_->waitUntilAtRest();
    }

    void paintRange(double lon_deg) {
        Recipe recipe = sitting_->recipe();
        recipe.strokes = {{0, "range", 200, 1, {{26, lon_deg}, {34, lon_deg}}}};
        sitting_->document().edit("Paint", recipe);
    }

    double kmFromView(LatLon place) {
        return angleBetween(sitting_->studio().camera.viewpoint().target(), pointAt(place)) * 6371;
    }

    void clickRow(QListView& list, int row) {
        list.scrollTo(list.model()->index(row, 0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(row, 0)).center());
    }

    QString written(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
        return file.fileName();
    }

    /// Set CRATON_PICTURES to a folder to see what the tests see.
    void picture(const QString& name, const QWidget* widget = nullptr) {
        if (const QString folder = qEnvironmentVariable("CRATON_PICTURES"); !folder.isEmpty()) {
            for (const Appearance look : {Appearance::Dark, Appearance::Light}) {
                setAppearance(look);
                QTest::qWait(400);
                Sitting::screenshot(widget ? *widget : sitting_->window())
                    .save(folder + '/' + name + (look == Appearance::Dark ? "-dark.png" : ".png"));
            }
        }
    }

private Q_SLOTS:
    void initTestCase() {
        applyStudioStyle();
        Authored first = twoContinents(qEnvironmentVariableIsSet("CRATON_PICTURES") ? 512 : 256);
        first.places.push_back(
            {"Østermark", "realm", {30, 0}, 4, {{25, -6}, {25, 6}, {35, 6}, {35, -6}}});
        first.facts = {{.kind = Fact::Kind::Direction,
                        .place = refTo(first.places[1]),
                        .other = refTo(first.places[0]),
                        .lies = Quarter::East}};
        first.pages = {kingdomPage()};
        start_ = grown(first);
    }

    void init() {
        sitting_ = std::make_unique<Sitting>(QSize(1366, 728));
        sitting_->action("map").trigger();
        sitting_->document().reset(start_.authored, start_.world);
        sitting_->waitUntilAtRest();
    }

    void cleanup() { sitting_.reset(); }

    void aDraftIsComparedAndRestoredWithoutGrowingAgain() {
        openTab("drafts tab");
        picture("no-drafts");
        paintRange(-9);
        // It is of this moment, though the world is unfinished and goes on being
        // edited.
        sitting_->push("keep draft");
        paintRange(-6.92);
        Sitting::waitFor([&] { return authored().drafts.size() == 1; });
        QCOMPARE(authored().drafts[0]->name, "First draft");
        sitting_->studio().toolbox.selectable<NameMarkers>().change(
            1, "Move", [](Place& vael) { vael.at = {31, -4}; });
        sitting_->waitUntilAtRest();

        sitting_->push("compare draft");
        auto& changes = sitting_->find<QListWidget>("changes");
        QCOMPARE(changes.findItems("Broke: Vael", Qt::MatchStartsWith).size(), 1);
        const auto moves = changes.findItems("moved 200 km east.", Qt::MatchEndsWith);
        QCOMPARE(moves.size(), 1);
        clickRow(changes, changes.row(moves.front()));
        sitting_->waitUntilAtRest();
        QVERIFY(kmFromView({30, -8}) < 50);
        QCOMPARE(panes().panes().size(), 1);
        const WorldPane& earlier = *panes().panes().front();
        QCOMPARE(earlier.scene().world->recipe.strokes.at(0).points[0].lon_deg, -9);
        QVERIFY(earlier.view().projection()->viewpoint() == sitting_->projection()->viewpoint());
        picture("compare");
        sitting_->push("Stop comparing");
        Sitting::waitFor([&] { return panes().panes().empty(); });

        keepDraft();
        const auto today = sitting_->document().world();
        const int steps = sitting_->undoSteps();
        bool has_grown = false;
        connect(&sitting_->document(), &Document::stateChanged, this,
                [&] { has_grown |= sitting_->document().state() == Document::State::Working; });
        clickRow(sitting_->find<QListWidget>("drafts"), 1);
        sitting_->push("restore draft");
        Sitting::waitFor([&] { return sitting_->undoSteps() == steps + 1; });
        QCOMPARE(sitting_->world().recipe.strokes.at(0).points[0].lon_deg, -9);
        QCOMPARE(authored().places[1].at, (LatLon{31, 2}));
        QCOMPARE(authored().drafts.size(), 2);
        sitting_->action("undo").trigger();
        QCOMPARE(sitting_->document().world(), today);
        QVERIFY(!has_grown);
        sitting_->document().disconnect(this);

        sitting_->find<QComboBox>("Compare with").setCurrentText("Second draft");
        sitting_->push("compare draft");
        sitting_->find<QListWidget>("changes");
        sitting_->waitUntilAtRest();
        QCOMPARE(panes().comparison()->names(), (QStringList{"First draft", "Second draft"}));
        QVERIFY(sitting_->window().pane().isHidden());
        picture("two-drafts");
    }

    void aWorldThatCannotBeReadOpensAsItsDraft() {
        sitting_->type(Qt::Key_D, Qt::ControlModifier);
        sitting_->push("keep this draft");
        Sitting::waitFor([&] { return authored().drafts.size() == 1; });
        const QString path = folder_.filePath("spoilt.craton");
        saveWorld({authored(), sitting_->document().world()}, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(60) && file.write("spoilt") == 6);
        file.close();
        sitting_->studio().files.open(path);
        Sitting::waitFor([&] { return banner().contains("Its draft “First draft” is open"); });
        QVERIFY(authored().places == start_.authored.places &&
                sitting_->document().path().isEmpty());
    }

    void aPublishedBookRefusesEditsUntilItIsUnlocked() {
        sitting_->action("publish mode").trigger();
        picture("publish-mode");
        sitting_->push("mark as published");
        QTest::keyClicks(&sitting_->find<QLineEdit>("book title"), "The <b>Salt</b> Road");
        picture("publish", &sitting_->find<QDialog>());
        sitting_->push("publish");
        Sitting::waitFor([&] { return authored().books.size() == 1; });
        QCOMPARE(sitting_->undoSteps(), 1);
        QCOMPARE(sitting_->document().state(), Document::State::Finished);

        sitting_->action("name mode").trigger();
        sitting_->lookAt({30, 0}, 10);
        sitting_->waitUntilAtRest();
        const auto drag_harrow = [&] {
            const QPointF from = sitting_->positionOf(pointAt(LatLon{30, -2}));
            sitting_->drag(from, from + QPointF(0, 40));
            sitting_->waitUntilAtRest();
        };
        drag_harrow();
        QVERIFY(banner().startsWith("“Harrow” is on a map in “The <b>Salt</b> Road”"));
        paintRange(0);
        QVERIFY(banner().startsWith("That stroke reaches"));
        QCOMPARE(sitting_->undoSteps(), 1);

        openTab("drafts tab");
        picture("book");
        sitting_->push("printed pages");
        picture("pages", &sitting_->find<QDialog>());
        sitting_->push("save printed page");
        sitting_->choosePath(folder_.filePath("page.pdf"));
        sitting_->waitUntilAtRest();
        QCOMPARE(QFileInfo(folder_.filePath("page.pdf")).size(),
                 std::ssize(authored().books[0]->pages[0].file->read().value()));
        sitting_->push("close printed pages");
        for (const char* lock : {"lock places", "lock ground"}) {
            sitting_->find<QAbstractButton>(lock).click();
        }
        QVERIFY(sitting_->recipe() == start_.authored.recipe);
        sitting_->action("name mode").trigger();
        sitting_->waitUntilAtRest();
        drag_harrow();
        QVERIFY(authored().places[0].at.lat_deg < 30);
    }

    void theTopBarFindsAPlaceAndFliesThere() {
        sitting_->type(Qt::Key_F, Qt::ControlModifier);
        auto& search = sitting_->find<QLineEdit>("search");
        QVERIFY(search.hasFocus());
        QTest::keyClicks(&search, "OSTER");
        auto& answers = sitting_->find<QListView>("search answers");
        Sitting::waitFor([&] { return answers.model()->rowCount() == 4; });
        picture("search");
        QTest::keyClicks(&answers, " kee");
        QTest::keyClick(&answers, Qt::Key_Return);
        Sitting::waitFor([&] { return !Spotlight::of(sitting_->studio()).shown().empty(); });
        sitting_->waitUntilAtRest();
        QVERIFY(kmFromView({29, 0.5}) < 1);
        QVERIFY(search.text().isEmpty() && answers.isHidden() && !search.hasFocus());
    }

    void aDroppedListIsOneStepAndANoteIsAnother() {
        openTab("places tab");
        sitting_->dropFile(written("bad.csv", "name;lat;lon\nYs;28;3\nOss;95;3\n"));
        Sitting::waitFor([&] { return banner().contains("row 3: the latitude \"95\""); });
        QCOMPARE(sitting_->undoSteps(), 0);
        sitting_->dropFile(written("good.csv", "Name;Lat;Lon\nŸs;28°30′N;3,5\nAtlantis;0;-90\n"));
        Sitting::waitFor([&] { return authored().places.size() == 7; });
        QCOMPARE(sitting_->undoSteps(), 1);
        QCOMPARE(authored().places[5].at, (LatLon{28.5, 3.5}));

        auto& list = sitting_->find<QListView>("gazetteer");
        Sitting::waitFor([&] { return list.model()->rowCount() == 7; });
        clickRow(list, 0);
        QVERIFY(
            sitting_->find<QLabel>("place warning").text().contains("Atlantis is under the sea"));
        auto& query = sitting_->find<QLineEdit>("search the gazetteer");
        QTest::keyClicks(&query, "ys");
        QTest::keyClick(&query, Qt::Key_Return);
        Sitting::waitFor([&] { return kmFromView({28.5, 3.5}) < 1; });
        QVERIFY(sitting_->find<QLabel>("setting").text().endsWith('.'));
        QTest::keyClicks(&sitting_->find<QPlainTextEdit>("place note"), "Sinks in book two");
        query.clear();
        Sitting::waitFor([&] { return authored().places[5].note == "Sinks in book two"; });
        QCOMPARE(sitting_->undoSteps(), 2);
        sitting_->waitUntilAtRest();
        picture("places");

        sitting_->push("export places");
        sitting_->find<QComboBox>("Format").setCurrentIndex(1);
        picture("export", &sitting_->find<QDialog>());
        sitting_->push("write gazetteer");
        sitting_->choosePath(folder_.filePath("places.md"));
        sitting_->waitUntilAtRest();
        QFile markdown(folder_.filePath("places.md"));
        QVERIFY(markdown.open(QIODevice::ReadOnly) &&
                markdown.readAll().contains("Sinks in book two"));
        sitting_->action("undo").trigger();
        QCOMPARE(sitting_->find<QPlainTextEdit>("place note").toPlainText(), "");
    }
};

QTEST_MAIN(ShelfTest)
#include "shelf_test.moc"
