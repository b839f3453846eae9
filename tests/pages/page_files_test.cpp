#include "core/history/rewind.h"
#include "core/io/exports/contours.h"
#include "core/io/exports/export_page.h"
#include "core/io/exports/gplates.h"
#include "core/io/exports/heightmaps.h"
#include "core/io/zip_archive.h"
#include "core/model/turn.h"
#include "tests/pages/named_world.h"

#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <QtEndian>

using namespace craton;

namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Of one of Poppler's programs, which know nothing of how the PDF was made.
QString outputOf(const QString& program, const QStringList& words) {
    QProcess process;
    process.start(program, words);
    process.waitForFinished();
    return process.readAllStandardOutput() + process.readAllStandardError();
}

QImage pictureIn(const ZipReader& zip, const std::string& name) {
    return QImage::fromData(QByteArray::fromStdString(zip.read(name, 1 << 26)));
}

/// The mean difference in grey, from 0 to 255, after both are made small.
double difference(const QImage& a, const QImage& b) {
    const auto small = [](const QImage& image) {
        return image.convertToFormat(QImage::Format_RGB32)
            .scaled(90, 90, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = small(a);
    const QImage second = small(b);
    double sum = 0;
    for (int pixel = 0; pixel < 90 * 90; ++pixel) {
        sum += std::abs(qGray(first.pixel(pixel % 90, pixel / 90)) -
                        qGray(second.pixel(pixel % 90, pixel / 90)));
    }
    return sum / (90 * 90);
}

double areaOf(const std::vector<GeoPolygon>& polygons) {
    double twice = 0;
    for (const GeoPolygon& polygon : polygons) {
        for (const QPolygonF& ring : polygon) {
            for (qsizetype index = 0; index + 1 < ring.size(); ++index) {
                twice +=
                    ring[index].x() * ring[index + 1].y() - ring[index].y() * ring[index + 1].x();
            }
        }
    }
    return twice / 2;
}

} // namespace

class PageFilesTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<const World> world_ = draftWorld();
    const Compositor compositor_{world_};
    Authored authored_ = townsOn(*world_, 2);
    MapPage page_{.format = {.width_in = 4, .height_in = 5, .spread = true, .dpi = 100},
                  .furniture = {.title = "Книга"}};
    QTemporaryDir folder_;

    QString exported(const QString& name, const MapPage& page) {
        exportPage(compositor_, authored_, page, folder_.filePath(name));
        return folder_.filePath(name);
    }

private Q_SLOTS:
    void initTestCase() {
        page_.framing = {{}, LatLon{10, 10}, 8000};
        authored_.places = {{kAwkwardName, "town", {12, -8}, 1},
                            {"Spoiler", "town", {5, 28}, 2},
                            {"Spine", "town", {10, 10}, 3}};
        page_.shown.hidden = {2};
    }

    void picturesHaveTheirSizeAndDpi() {
        for (const char* name : {"page.png", "page.jpg", "page.tif"}) {
            const QImage picture(exported(name, page_));
            QCOMPARE(picture.size(), QSize(825, 525));
            QCOMPARE(qRound(picture.dotsPerMeterX() * 0.0254), 100);
            QVERIFY(picture.allGray());
            QVERIFY(difference(picture, QImage(folder_.filePath("page.png"))) < 1);
        }
    }

    void aNameInTheGutterIsReported() {
        const std::vector<LeftOut> left_out =
            exportPage(compositor_, authored_, page_, folder_.filePath("page.svg"));
        QCOMPARE(left_out.size(), 1U);
        QCOMPARE(left_out[0].name, "Spine");
    }

    void aPdfHasSinglePagesOfLiveTextThatLookLikeThePicture_data() {
        QTest::addColumn<QString>("style");
        for (const char* style : {"ink", "parchment", "physical"}) {
            QTest::newRow(style) << style;
        }
    }
    void aPdfHasSinglePagesOfLiveTextThatLookLikeThePicture() {
        QFETCH(const QString, style);
        MapPage page = page_;
        page.style = style.toStdString();
        page.format.dpi = 144;
        const QString pdf = exported("page.pdf", page);
        const QString info = outputOf("pdfinfo", {"-box", pdf}).simplified();
        QVERIFY2(info.contains("Pages: 2") && info.contains("297 x 378 pts") &&
                     info.contains("TrimBox: 9.00 9.00 297.00 369.00"),
                 qPrintable(info));
        const QString text = outputOf("pdftotext", {"-raw", pdf, "-"}).simplified();
        QVERIFY2(text.contains(kAwkwardName) && text.contains("Книга") && !text.contains("Spoiler"),
                 qPrintable(text));
        const QStringList fonts =
            outputOf("pdffonts", {pdf}).split('\n', Qt::SkipEmptyParts).mid(2);
        QVERIFY(!fonts.isEmpty() && fonts.filter("Identity-H       yes").size() == fonts.size());
        QCOMPARE(outputOf("pdfimages", {"-list", pdf}).contains("jpeg"), style != "ink");

        outputOf("pdftoppm", {"-r", "144", "-png", pdf, folder_.filePath("leaf")});
        const QImage picture(exported("page.png", page));
        QVERIFY(difference(QImage(folder_.filePath("leaf-1.png")), picture.copy(0, 0, 594, 756)) <
                6);
        QVERIFY(difference(QImage(folder_.filePath("leaf-2.png")), picture.copy(594, 0, 594, 756)) <
                6);
    }

    void anSvgHasNamedLayersAndNamesAsTyped() {
        QXmlStreamReader xml(contentsOf(exported("page.svg", page_)));
        QStringList layers;
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            QVERIFY(xml.name() != u"b" && xml.name() != u"image");
            if (xml.name() == u"g") {
                layers << xml.attributes().value("inkscape:label").toString();
            } else if (xml.name() == u"text") {
                texts << xml.readElementText(QXmlStreamReader::IncludeChildElements);
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(layers.contains("Names") && layers.contains("Compass rose") && layers.size() > 6);
        QVERIFY(texts.join(' ').contains(kAwkwardName) && !texts.contains("Spoiler"));
    }

    void openRastersLayersAddUpToThePicture() {
        const QString path = exported("page.ora", page_);
        QCOMPARE(contentsOf(path).mid(30, 24), "mimetypeimage/openraster");
        const ZipReader zip(path);
        QImage stack(825, 525, QImage::Format_ARGB32_Premultiplied);
        stack.fill(Qt::transparent);
        QXmlStreamReader xml(QByteArray::fromStdString(zip.read("stack.xml", 1 << 16)));
        QPainter painter(&stack);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"layer") {
                painter.drawImage(
                    0, 0, pictureIn(zip, xml.attributes().value("src").toString().toStdString()));
            }
        }
        QVERIFY(difference(stack, QImage(exported("page.png", page_))) < 1);
        QVERIFY(difference(stack, pictureIn(zip, "mergedimage.png")) < 1);
    }

    void thePublishersSetIsBlackAndSpoilsNothing() {
        MapPage page = page_;
        page.style = "parchment";
        double last_share = 0;
        exportPublishersSet(
            compositor_, authored_, page, folder_.filePath("set.zip"),
            [&](double share) { last_share = share >= last_share - 1e-9 ? share : 9; });
        QVERIFY(std::abs(last_share - 1) < 1e-9);
        const ZipReader zip(folder_.filePath("set.zip"));
        const QImage tiff = pictureIn(zip, "print-600dpi.tif");
        QVERIFY(tiff.size() == QSize(4950, 3150) && tiff.depth() == 1);
        QVERIFY(difference(tiff, QImage(exported("page.png", page_))) < 6);
        const QByteArray pdf = QByteArray::fromStdString(zip.read("print.pdf", 1 << 26));
        QVERIFY(pdf.contains("/FontFile") && !pdf.contains("/SMask") && !pdf.contains("/ca ") &&
                !pdf.contains("RGB"));
        const QString names = QString::fromStdString(zip.read("names.txt", 1 << 16));
        QVERIFY(names.contains(kAwkwardName) && names.contains("not printed") &&
                !names.contains("Spoiler"));
        QVERIFY(zip.has("ebook/overview.png") && zip.has("ebook/part-1.png"));
    }

    void aCancelledExportLeavesTheOldFile() {
        const QTemporaryDir folder;
        for (const char* name : {"old.png", "old.pdf", "old.svg", "old.ora", "old.zip"}) {
            const QString path = folder.filePath(name);
            QFile old(path);
            QVERIFY(old.open(QIODevice::WriteOnly) && old.write("old") == 3 && old.flush());
            Job job;
            const auto write = path.endsWith("zip") ? exportPublishersSet : exportPage;
            QVERIFY_THROWS_EXCEPTION(Cancelled, job.run([&] {
                write(compositor_, authored_, page_, path, [&](double share) {
                    if (share > 0.4) {
                        job.cancel();
                    }
                });
            }));
            QCOMPARE(contentsOf(path), "old");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 5);
    }

    void aMapWithNoPageShowsTheNamesToo() {
        ExportRequest request{.width_px = 600};
        exportMap(world_, request, folder_.filePath("bare.png"));
        request.places = authored_.places;
        exportMap(world_, request, folder_.filePath("named.png"));
        const QImage bare(folder_.filePath("bare.png"));
        const QImage named(folder_.filePath("named.png"));
        // The towns are in the middle third, and the ground elsewhere is untouched.
        QVERIFY(bare.copy(200, 100, 200, 100) != named.copy(200, 100, 200, 100));
        QVERIFY(difference(bare.copy(0, 0, 150, 300), named.copy(0, 0, 150, 300)) < 0.1);
    }

    void outlinesAreCutAtTheDateLineAndClosedAtThePoles() {
        // A ring on the date line, whose halves have no hole; one that has; and a polar cap.
        const auto inside = [](LatLon place) {
            const auto ring = [&](double lon_deg) {
                return 5 - std::abs(std::hypot(place.lat_deg,
                                               std::remainder(place.lon_deg - lon_deg, 360)) -
                                    15);
            };
            return static_cast<float>(std::max({ring(180), ring(40), place.lat_deg - 70.2}));
        };
        const std::vector<GeoPolygon> polygons = polygonsOf(inside, {}, 0.5);
        QCOMPARE(polygons.size(), 4U);
        QCOMPARE(std::ranges::count(polygons, 2U, &GeoPolygon::size), 1);
        QVERIFY(std::abs(areaOf(polygons) / (2 * kPi * 300 + 360 * 19.8) - 1) < 0.002);
        QVERIFY(std::abs(areaOf(polygonsOf(inside, {0, 150, 30, -150}, 0.5)) / (kPi * 150) - 1) <
                0.005);
    }

    void placesAndBordersGoToGeoJson() {
        ExportRequest request{.places = authored_.places, .features = Features::Places};
        request.places.push_back(
            {"March", "realm", {0, 180}, 9, {{-5, 170}, {-5, -170}, {5, -170}, {5, 170}}});
        const auto features = [&] {
            exportMap(world_, request, folder_.filePath("out.geojson"));
            return Json::parse(
                contentsOf(folder_.filePath("out.geojson")).toStdString())["features"];
        };
        const Json places = features();
        QVERIFY(places.size() == 3 && places[0]["properties"]["name"] == kAwkwardName);
        QVERIFY(places[0]["geometry"]["coordinates"] == Json::array({-8.0, 12.0}));
        request.features = Features::Borders;
        const Json lines = features().at(0)["geometry"]["coordinates"];
        QVERIFY(lines.size() == 3 && lines[0].back()[0] == 180 && lines[1].front()[0] == -180);
    }

    void heightmapsGiveBackTheirMetres() {
        const auto notes = [&] {
            return Json::parse(contentsOf(folder_.filePath("h.json")).toStdString());
        };
        const auto check = [&](QSize size, const std::function<double(int, int)>& word) {
            const double lowest_m = notes()["lowest_m"];
            const double highest_m = notes()["highest_m"];
            const auto map = equirectangular({}, size);
            double error_m = 0;
            for (int k = 0; k < 1000; ++k) {
                const QPoint at(k * 37 % size.width(), k * 101 % size.height());
                const Vec3 point =
                    map->pointAt(QPointF(at) + QPointF(0.5, 0.5)).value_or(Vec3::UnitX());
                error_m += std::abs(mix(lowest_m, highest_m, word(at.x(), at.y()) / 65535) -
                                    world_->ground().at(point)) /
                           1000;
            }
            QVERIFY2(error_m < 60, qPrintable(QString::number(error_m)));
        };
        for (const auto& [tool, size] : {std::pair{HeightsFor::Blender, QSize(512, 256)},
                                         {HeightsFor::Unreal, QSize(505, 505)}}) {
            exportHeights(world_, {tool, size.width()}, folder_.filePath("h.png"));
            const QImage picture(folder_.filePath("h.png"));
            QVERIFY(picture.size() == size && picture.format() == QImage::Format_Grayscale16);
            check(size, [&](int x, int y) {
                return reinterpret_cast<const quint16*>(picture.constScanLine(y))[x];
            });
        }
        QCOMPARE(QImage(folder_.filePath("h-colour.png")).size(), QSize(512, 256));

        exportHeights(world_, {HeightsFor::Unity, 513}, folder_.filePath("h.raw"));
        const QByteArray raw = contentsOf(folder_.filePath("h.raw"));
        QCOMPARE(raw.size(), 2 * 513 * 513);
        check({513, 513}, [&](int x, int y) {
            return qFromLittleEndian<quint16>(raw.constData() + 2 * (513 * y + x));
        });

        exportHeights(world_, {HeightsFor::Azgaar, 256}, folder_.filePath("h.png"));
        const QImage grey(folder_.filePath("h.png"));
        QCOMPARE(grey.format(), QImage::Format_Grayscale8);
        const std::span greys(grey.constBits(), 256 * 128);
        QVERIFY(std::ranges::none_of(greys, [](uchar value) { return value > 33 && value < 55; }));
        QCOMPARE(std::ranges::max(greys), 255);
        QVERIFY_THROWS_EXCEPTION(InputError, exportHeights(world_, {HeightsFor::Unreal, 512},
                                                           folder_.filePath("h.png")));
    }

    void rotationsCarryEachOutlineWhereTheTimelineDoes() {
        World world = *world_;
        const Turn turn(rotationBy({0.3, 0.8, -0.4}));
        turn.storeIn(world.recipe.parameters);
        exportForGPlates(world, folder_.filePath("w.rot"));
        const Wandering& wandering = world.history->wandering;
        const QStringList lines =
            QString(contentsOf(folder_.filePath("w.rot"))).split('\n', Qt::SkipEmptyParts);
        QVERIFY(std::cmp_greater_equal(lines.size(), 2 * wandering.blocks.size()));
        for (const QString& line : lines) {
            const QStringList fields = line.split(' ');
            const Rotation rotation =
                rotationBy(pointAt(LatLon{fields[2].toDouble(), fields[3].toDouble()}) *
                           radians(fields[4].toDouble()));
            const Rotation pose =
                poseAt(wandering.blocks.at(fields[0].toInt() - 1001), fields[1].toDouble());
            QVERIFY(angleBetween(rotation * turn.toMap(Vec3::UnitX()),
                                 turn.toMap(pose * Vec3::UnitX())) < 1e-4);
        }
        const Json first =
            Json::parse(contentsOf(folder_.filePath("w.geojson")).toStdString())["features"].at(0);
        QVERIFY(first["properties"]["PLATEID1"] >= 1001 && first["properties"]["FROMAGE"] == 140);
    }
};

int main(int count, char** arguments) {
    return runOffscreen<PageFilesTest>(count, arguments);
}
#include "page_files_test.moc"
