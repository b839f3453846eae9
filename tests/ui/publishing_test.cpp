#include "core/pipeline/pipeline.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/publish/page_preview.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTemporaryDir>

using namespace craton;

class PublishingTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const World> world_;
    std::unique_ptr<Sitting> sitting_;
    QTemporaryDir folder_;

    PagePreview& preview() { return sitting_->find<PagePreview>(); }
    const std::vector<MapPage>& pages() { return sitting_->document().committed().pages; }

    std::shared_ptr<const Proof> proof() {
        const auto* press = sitting_->window().findChild<ProofPress*>();
        Sitting::waitFor([&] { return !press->isBusy() && press->proof(); });
        return press->proof();
    }
    QPoint inWidget(QPointF at_pt) { return preview().toWidget().map(at_pt).toPoint(); }

    void pressAndMove(QPoint from, QPoint to) {
        QTest::mousePress(&preview(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 5; ++step) {
            QTest::mouseMove(&preview(), from + (to - from) * step / 5);
        }
    }
    void drag(QPoint from, QPoint to) {
        pressAndMove(from, to);
        QTest::mouseRelease(&preview(), Qt::LeftButton, {}, to);
    }
    void waitForExport() {
        Sitting::waitFor([&] { return !sitting_->studio().files.isExporting(); });
    }

private Q_SLOTS:
    void initTestCase() {
        applyStudioStyle();
        world_ = std::make_shared<const World>(Pipeline().run(smallRecipe()));
    }

    void init() {
        sitting_ = std::make_unique<Sitting>(QSize(1366, 700));
        sitting_->action("map").trigger();
        Authored authored{.recipe = world_->recipe};
        authored.recipe.size = world_->size();
        authored.places = {{"<b>Ys & \"Sons\"</b>", "port", {12, -8}, 1},
                           {"Vael", "city", {5, 28}, 2},
                           {"Spine", "town", {10, 10}, 3}};
        if (QByteArray(QTest::currentTestFunction()) != "lookingChangesNothing") {
            authored.pages = {{.name = "Book one",
                               .format = {.spread = true, .dpi = 72},
                               .framing = {{}, LatLon{10, 10}, 8000}}};
        }
        sitting_->document().reset(authored, world_);
        sitting_->action("publish mode").trigger();
    }

    void cleanup() { sitting_.reset(); }

    void lookingChangesNothing() {
        QVERIFY(proof()->composed.map.is_whole_world);
        QCOMPARE(sitting_->window().size(), QSize(1366, 700));
        const QImage with_guides = preview().grab().toImage();
        sitting_->push("guides");
        QVERIFY(preview().grab().toImage() != with_guides);
        QTest::mouseClick(&preview(), Qt::LeftButton);
        QTest::keyClick(&sitting_->find<QLineEdit>("Title"), Qt::Key_Return);
        sitting_->choose("Printer", "Amazon KDP");
        QVERIFY(!sitting_->document().isModified());

        sitting_->choose("Size", "5 × 8 inches");
        QCOMPARE(pages().at(0).format.width_in, 5.0);
        QCOMPARE(proof()->composed.sheet.size_pt, QSizeF(738, 594));
        QCOMPARE(sitting_->undoSteps(), 1);
    }

    void aDragSlidesTheMapInOneStepAndEscapeTakesItBack() {
        const QPointF from_pt(250, 450);
        const Vec3 held =
            proof()->composed.map.projection->pointAt(from_pt).value_or(Vec3::UnitX());
        pressAndMove(inWidget(from_pt), inWidget({300, 400}));
        QTest::keyClick(&preview(), Qt::Key_Escape);
        QTest::mouseRelease(&preview(), Qt::LeftButton);
        QCOMPARE(sitting_->undoSteps(), 0);

        proof();
        drag(inWidget(from_pt), inWidget({300, 450}));
        QCOMPARE(sitting_->undoSteps(), 1);
        QVERIFY(QLineF(proof()->composed.map.projection->positionOf(held).value_or(QPointF()),
                       {300, 450})
                    .length() < 8);
        sitting_->action("undo").trigger();
        QVERIFY((proof()->page.framing.centre == LatLon{10, 10}));
    }

    void aRunOfTheWheelIsOneStep() {
        proof();
        for (int notch = 0; notch < 3; ++notch) {
            QWheelEvent turn(inWidget({300, 300}), {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                             false);
            QApplication::sendEvent(&preview(), &turn);
        }
        Sitting::waitFor([&] { return sitting_->undoSteps() > 0; });
        QCOMPARE(sitting_->undoSteps(), 1);
        QCOMPARE(pages().at(0).framing.width_km, 4096.0);
        sitting_->choose("Shows", "The whole world");
        QVERIFY(proof()->composed.map.is_whole_world);
    }

    void aDraggedLabelStays() {
        const auto middle = [&] {
            const std::shared_ptr<const Proof> latest = proof();
            const std::vector<PlacedLabel>& labels = latest->composed.names.labels;
            const auto vael = std::ranges::find(labels, 2, &PlacedLabel::id);
            return vael == labels.end() ? QPointF() : vael->middle;
        };
        const QPointF before = middle();
        drag(inWidget(before), inWidget(before + QPointF(10, 30)));
        QVERIFY(QLineF(middle(), before + QPointF(10, 30)).length() < 3);
        QCOMPARE(sitting_->undoSteps(), 1);
    }

    void eachPageHasItsOwnSecrets() {
        QCOMPARE(proof()->composed.names.labels.size(), 2U);
        sitting_->push("left out");
        QVERIFY(sitting_->find<QLabel>("names left out").text().startsWith("Spine"));
        sitting_->push("copy page");
        auto& places = sitting_->find<QListWidget>("Places on this page");
        QVERIFY(places.item(0)->text().startsWith("<b>Ys & \"Sons\"</b>"));
        places.item(0)->setCheckState(Qt::Unchecked);
        QCOMPARE(proof()->composed.names.labels.size(), 1U);
        sitting_->find<QListWidget>("Pages").setCurrentRow(0);
        QCOMPARE(proof()->composed.names.labels.size(), 2U);
        sitting_->push("remove page");
        QCOMPARE(pages().at(0).shown.hidden, std::vector{1});
    }

    void aPageExportsAgainInOneClick() {
        const QString path = folder_.filePath("one.png");
        QVERIFY(!sitting_->find<QPushButton>("export again").isEnabled());
        sitting_->action("export").trigger();
        sitting_->choosePath(path);
        Sitting::waitFor([&] { return QFile::exists(path); });
        waitForExport();
        const QImage first(path);
        QCOMPARE(first.size(), QSize(882, 666));
        QVERIFY(sitting_->find<QLabel>("news").text().contains("Spine"));

        Q_EMIT sitting_->find<QCheckBox>("Compass").clicked(false);
        sitting_->push("export again");
        waitForExport();
        QVERIFY(QImage(path).size() == first.size() && QImage(path) != first);
    }

    void thePublishersSetCanBeCancelled() {
        const QString path = folder_.filePath("set.zip");
        sitting_->push("export set");
        sitting_->choosePath(path);
        Sitting::waitFor([&] { return sitting_->studio().files.isExporting(); });
        sitting_->push("cancel");
        waitForExport();
        QVERIFY(!QFile::exists(path));
    }
};

QTEST_MAIN(PublishingTest)
#include "publishing_test.moc"
