#include "core/pipeline/pipeline.h"
#include "tests/sketch/drawn_pictures.h"
#include "tests/ui/sitting.h"
#include "ui/document/recipe_edits.h"
#include "ui/start/drawing_page.h"
#include "ui/start/gallery.h"
#include "ui/start/offers.h"
#include "ui/start/start_dialog.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>

using namespace craton;

namespace {

double landOverlap(const Recipe& a, const Recipe& b) {
    const auto coarse = [](Recipe recipe) {
        recipe.size = 2 * kSmallestSize;
        return Pipeline().run(recipe).ground();
    };
    const Field<float> first = coarse(a);
    const Field<float> second = coarse(b);
    return globalMean(first.grid(),
                      [&](Cell cell) { return first[cell] > 0 && second[cell] > 0; }) /
           globalMean(first.grid(), [&](Cell cell) { return first[cell] > 0 || second[cell] > 0; });
}

void waitUntilRead(Sitting& sitting) {
    Sitting::waitFor([&] { return sitting.find<DrawingPage>().isReady(); });
}

void clickPicture(ReadingView& view, QPoint drawn_px) {
    QTest::mouseClick(&view, Qt::LeftButton, {},
                      view.frame().topLeft() +
                          drawn_px * view.frame().width() / drawn::kSize.width());
}

void drop(const QString& path, QWindow& window) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
}

/// The areas of the world's landmasses that are more than islets, in km².
std::vector<double> landmassesKm2(const World& world) {
    const Field<float>& height_m = world.ground();
    std::vector<double> areas_km2 = connectedPieces(tabulate<Flag>(height_m.grid(), [&](Cell cell) {
                                        return height_m[cell] > 0;
                                    })).area_sr;
    for (double& area : areas_km2) {
        area *= square(world.radiusKm());
    }
    std::erase_if(areas_km2, [](double area_km2) { return area_km2 < 2e5; });
    return areas_km2;
}

} // namespace

class StartingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QVERIFY(drawn::pencilPhoto().save(photo_)); }

    void theGalleryFillsInAndGivesTheWorldThatWasChosen() {
        Sitting sitting(smallRecipe());
        const Recipe before = sitting.recipe();
        sitting.action("new").trigger();
        const QSize size = sitting.find<StartDialog>().size();
        QVERIFY(size.width() <= 1366 && size.height() <= 700);
        auto& gallery = sitting.find<Gallery>();
        auto& tile = sitting.find<WorldTile>("world 2");
        Sitting::waitFor([&] { return tile.hasMap(); });

        const Recipe first = gallery.chosen();
        sitting.push("world 2");
        const Recipe second = gallery.chosen();
        QVERIFY(second.seed != first.seed);
        QVERIFY(second.parameters.choice(kMethodKey) != first.parameters.choice(kMethodKey));

        sitting.push("more like this");
        QVERIFY(tile.hasMap() && gallery.chosen() == second);
        sitting.push("world 1");
        QVERIFY(gallery.chosen().parameters == second.parameters);
        QVERIFY(gallery.chosen() != second);
        sitting.push("others");
        QVERIFY(!tile.hasMap() && gallery.chosen().nuclei.empty());
        QVERIFY(sitting.recipe() == before);

        Recipe wanted = gallery.chosen();
        wanted.size = before.size;
        sitting.push("start");
        QVERIFY(sitting.recipe() == wanted);
        QVERIFY(sitting.document().path().isEmpty());
    }

    void worldsLikeOneKeepItsLayout() {
        const std::vector<Recipe> offered = variedWorlds(1, 6);
        for (const int index : {0, 1, 2, 3, 5}) {
            const double alike =
                landOverlap(offered[index], worldsLike(offered[index], 2, 1).front());
            qInfo("%s: overlap %.2f", offered[index].parameters.choice(kMethodKey).c_str(), alike);
            // Unrelated worlds that are 30% land overlap by 0.18.
            QVERIFY(alike > 0.36 && alike < 0.9);
        }
    }

    void aPhotoIsCorrectedPlacedAndBecomesAWorld() {
        Sitting sitting(smallRecipe());
        sitting.action("new").trigger();
        sitting.push("my drawing");
        sitting.choosePath(photo_);
        waitUntilRead(sitting);
        auto& placing = sitting.find<PlacingPanel>();
        const Placement fitted = placing.placement();
        QVERIFY(fitted.kind == Placement::Kind::Laid && fitted.height_deg < 125);

        clickPicture(sitting.find<ReadingView>(), drawn::kIslandPx);
        auto& globe = sitting.find<PlacingGlobe>();
        QTest::mousePress(&globe, Qt::LeftButton, {}, {135, 135});
        QTest::mouseMove(&globe, {135, 105});
        QTest::mouseRelease(&globe, Qt::LeftButton, {}, {135, 105});
        QTest::keyClick(&sitting.find<QSlider>("Size"), Qt::Key_PageDown);
        QTest::keyClick(&sitting.find<QSlider>("Turn"), Qt::Key_PageUp);
        const Placement placed = placing.placement();
        QVERIFY(placed.centre.lat_deg > 15 && placed.width_deg < fitted.width_deg &&
                placed.turn_deg > 0);

        sitting.push("start");
        Sitting::waitFor([&] { return sitting.recipe().patch(kDrawingPatch) != nullptr; });
        sitting.waitUntilAtRest();
        QVERIFY(DrawnMap(*sitting.recipe().patch(kDrawingPatch)).placement() == placed);
        QCOMPARE(landmassesKm2(sitting.world()).size(), 2);
        QVERIFY(sitting.document().path().isEmpty());

        const Recipe& recipe = sitting.recipe();
        QVERIFY(whyPlatesAreFixed(recipe).contains("drawing"));
        QVERIFY(whyNoEffect(recipe, parameterSpec(kMethodKey)).contains("drawing"));
        QVERIFY(whyNoEffect(recipe, parameterSpec(kLandShareKey)).contains("drawing"));
        QVERIFY(whyNoEffect(recipe, parameterSpec("plates.count")).isEmpty());
    }

    void aDroppedHeightmapHasItsSeaLevelAndCancelChangesNothing() {
        QImage hill(300, 200, QImage::Format_Grayscale8);
        for (int y = 0; y < hill.height(); ++y) {
            for (int x = 0; x < hill.width(); ++x) {
                hill.scanLine(y)[x] =
                    static_cast<uchar>(250 * bump(QLineF(x, y, 150, 100).length() / 90));
            }
        }
        QVERIFY(hill.save(folder_.filePath("hill.png")));
        Sitting sitting(smallRecipe());
        const auto before = sitting.document().world();
        drop(folder_.filePath("hill.png"), *sitting.window().windowHandle());
        waitUntilRead(sitting);
        const QRect low_sea = sitting.find<PlacingPanel>().part();
        sitting.find<QSlider>("Sea level").setValue(200);
        waitUntilRead(sitting);
        QVERIFY(sitting.find<PlacingPanel>().part().width() < low_sea.width() * 2 / 3);

        // Even with the world half made.
        sitting.push("start");
        sitting.push("cancel");
        Sitting::waitFor([&] { return !sitting.window().findChild<StartDialog*>(); });
        QVERIFY(sitting.document().world() == before);
        QVERIFY(sitting.recipe() == before->recipe);
    }

    void aPictureThatIsNoMapSaysWhy() {
        QVERIFY(drawn::filled({}, Qt::black, Qt::white).save(folder_.filePath("<b>empty.png")));
        Sitting sitting(smallRecipe());
        sitting.action("new").trigger();
        drop(folder_.filePath("<b>empty.png"), *sitting.find<StartDialog>().windowHandle());
        auto& view = sitting.find<ReadingView>();
        Sitting::waitFor([&] { return view.message().contains("is blank"); });
        QVERIFY(view.message().contains("<b>empty.png"));
        QVERIFY(!sitting.find<QPushButton>("start").isEnabled());

        sitting.push("choose picture");
        sitting.choosePath(photo_);
        waitUntilRead(sitting);
        QVERIFY(view.message().isEmpty());
        QVERIFY(sitting.find<QPushButton>("start").isEnabled());
    }

private:
    QTemporaryDir folder_;
    QString photo_ = folder_.filePath("sketch.jpg");
};

QTEST_MAIN(StartingTest)
#include "starting_test.moc"
