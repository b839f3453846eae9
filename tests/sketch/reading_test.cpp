#include "core/io/sketch/heightmap.h"
#include "core/io/sketch/picture_file.h"
#include "core/model/text.h"
#include "tests/sketch/drawn_pictures.h"
#include "tests/sketch/overlap.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QTest>

using namespace craton;
using namespace craton::drawn;

namespace {

constexpr double kFaithful = 0.975;

QPoint pixelOf(const Reading& reading, QPointF share) {
    return {static_cast<int>(share.x() * reading.picture.width()),
            static_cast<int>(share.y() * reading.picture.height())};
}

QPoint pixelAt(const Reading& reading, QPoint drawn_px) {
    return pixelOf(reading,
                   {1.0 * drawn_px.x() / kSize.width(), 1.0 * drawn_px.y() / kSize.height()});
}

double overlap(const Reading& reading, const QImage& truth) {
    return overlapWith(truth,
                       [&](QPointF share) { return reading.isLand(pixelOf(reading, share)); });
}

QString refusal(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        return error.what();
    }
    return "it was read";
}

QImage drawnOn(QImage picture, const std::function<void(QPainter&)>& draw) {
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter);
    return picture;
}

/// With a shelf, three countries, a river, a graticule and names.
QImage colouredMap(const QColor& sea, const QColor& shelf) {
    return drawnOn(filled({}, Qt::black, sea), [&](QPainter& painter) {
        const QPainterPath land = landWithin(twoContinents());
        painter.strokePath(land, QPen(shelf, 50, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setClipPath(land);
        painter.fillRect(0, 0, 1600, 430, QColor(150, 190, 120));
        painter.fillRect(0, 430, 1100, 800, QColor(232, 210, 150));
        painter.fillRect(1100, 430, 500, 800, QColor(226, 150, 140));
        painter.setPen(QPen(Qt::darkRed, 3, Qt::DashLine));
        painter.drawLine(0, 430, 1600, 430);
        painter.setPen(QPen(sea, 3));
        painter.drawLine(1150, 520, 1100, 800);
        painter.setClipping(false);
        painter.strokePath(land, QPen(Qt::black, 2));
        painter.setPen(QPen(QColor(0, 0, 0, 90), 1));
        for (int at = 200; at < 1600; at += 300) {
            painter.drawLine(at, 0, at, 1200);
            painter.drawLine(0, at, 1600, at);
        }
        painter.setPen(QPen(Qt::black, 7));
        write(painter, {100, 1030}, 60);
        painter.setPen(QPen(Qt::black, 3));
        write(painter, {1250, 480}, 28);
    });
}

QImage greyPicture(QImage::Format format, const std::function<double(int, int)>& grey) {
    QImage picture(400, 300, format);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (format == QImage::Format_Grayscale16) {
                reinterpret_cast<quint16*>(picture.scanLine(y))[x] =
                    static_cast<quint16>(grey(x, y));
            } else {
                picture.scanLine(y)[x] = static_cast<uchar>(grey(x, y));
            }
        }
    }
    return picture;
}

/// 1 in the middle, 0 at 100 pixels from it.
double cone(int x, int y) {
    return 1 - std::sqrt(square(x - 199.5) + square(y - 149.5)) / 100;
}

double landShare(const Reading& reading) {
    return 1.0 *
           static_cast<double>(std::ranges::count_if(
               reading.region, [&](int region) { return reading.land[region] != 0; })) /
           static_cast<double>(reading.region.size());
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void landIsFound_data() {
        QTest::addColumn<QImage>("picture");
        const std::vector<QPolygonF> coasts = twoContinents();
        const QColor pencil(110, 110, 115);
        QTest::newRow("a phone photo") << photo_;
        QTest::newRow("a wide gap") << outlined(coasts, pencil, Qt::white, 90);
        QTest::newRow("chalk on slate")
            << outlined(coasts, QColor(235, 235, 225), QColor(35, 42, 40), 15);
        QTest::newRow("white lines on nothing") << outlined(coasts, Qt::white, Qt::transparent);
        QTest::newRow("land on nothing") << filled(coasts, Qt::black, Qt::transparent);
        QTest::newRow("white land on black") << truthOf(coasts);
        QTest::newRow("a thumbnail") << filled(coasts, Qt::black, Qt::white).scaled(200, 150);
        QTest::newRow("crayon on a table")
            << photographed(filled(coasts, QColor(120, 160, 110), QColor(240, 238, 232)));
        QTest::newRow("a map with a blue sea")
            << colouredMap(QColor(60, 110, 180), QColor(160, 200, 230));
        QTest::newRow("a map with a black sea")
            << colouredMap(QColor(30, 24, 24), QColor(30, 24, 24));
        QTest::newRow("ruled paper in a frame")
            << drawnOn(outlined(coasts, QColor(70, 70, 75), Qt::white), [](QPainter& painter) {
                   painter.setCompositionMode(QPainter::CompositionMode_Darken);
                   painter.setPen(QPen(QColor(170, 195, 230), 2));
                   for (int y = 30; y < 1200; y += 48) {
                       painter.drawLine(0, y, 1600, y + 12);
                   }
                   painter.setPen(QPen(QColor(70, 70, 75), 3));
                   painter.drawRect(90, 90, 1420, 1020);
               });
    }
    void landIsFound() {
        QFETCH(QImage, picture);
        const Reading reading = readSketch(picture);
        const double found = overlap(reading, truthOf(twoContinents()));
        qInfo("overlap %.4f", found);
        QVERIFY(found > kFaithful);
        QVERIFY(reading.isLand(pixelAt(reading, kIslandPx)));
        QVERIFY(!reading.isLand(pixelAt(reading, kLakePx)));
        // In the O of the title.
        QVERIFY(!reading.isLand(pixelAt(reading, {142, 1044})));
    }

    void aTurnedJpegIsReadUpright() {
        QBuffer stored;
        QVERIFY(photo_.transformed(QTransform().rotate(-90)).save(&stored, "JPEG", 70));
        // An Exif segment whose one tag says to turn the picture a quarter clockwise.
        const QByteArray exif = QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001"
                                                    "0112 0003 00000001 00060000 00000000");
        QFile file(folder_.filePath("turned.jpg"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(stored.buffer().insert(2, exif));
        file.close();
        const QString path = file.fileName();
        QVERIFY(overlap(readSketch(readPicture(path, kMostDrawingPixels)),
                        truthOf(twoContinents())) > kFaithful);
    }

    void aCoastMayRunOffThePage() {
        const std::vector<QPolygonF> coasts{coastThrough(
            {{{-200, 200}, {300, 150}, {620, 420}, {420, 700}, {500, 950}, {-200, 1000}}})};
        const Reading reading = readSketch(outlined(coasts, Qt::black, Qt::white));
        QVERIFY(overlap(reading, truthOf(coasts)) > kFaithful);

        // Laid on the globe it is rounded off, and in a box it ends at the edge.
        for (const auto kind : {Placement::Kind::Laid, Placement::Kind::Box}) {
            const Placement placement{.kind = kind, .width_deg = 80, .height_deg = 60};
            const auto patch = drawingPatch(reading, placement);
            QVERIFY(DrawnMap(*patch).isLand(Chart(placement).pointAt({0.02, 0.5})));
            QCOMPARE(DrawnMap(*patch).isLand(Chart(placement).pointAt({-0.01, 0.5})),
                     kind == Placement::Kind::Laid);
            QVERIFY(!DrawnMap(*patch).isLand(Chart(placement).pointAt({-0.2, 0.5})));
        }
    }

    void aClickFlipsOneRegion() {
        Reading reading = readSketch(photo_);
        reading.flip(pixelAt(reading, kIslandPx));
        reading.flip(pixelAt(reading, kLakePx));
        reading.flip(pixelAt(reading, {5, 5}));
        QVERIFY(!reading.isLand(pixelAt(reading, kIslandPx)));
        QVERIFY(reading.isLand(pixelAt(reading, kLakePx)));
        QVERIFY(reading.isLand(pixelAt(reading, kEastPx)));
        QVERIFY(!reading.isLand(pixelAt(reading, kStraitPx)));
        // The table can never be land.
        QVERIFY(!reading.isLand(pixelAt(reading, {5, 5})));
    }

    void whatIsNoMapSaysWhy_data() {
        QTest::addColumn<QImage>("picture");
        QTest::addColumn<QString>("reason");
        const QImage bare = filled({}, Qt::black, QColor(240, 238, 232));
        QTest::newRow("white") << bare << "blank";
        QTest::newRow("nothing") << filled({}, Qt::black, Qt::transparent) << "blank";
        QTest::newRow("bare paper on a table") << photographed(bare) << "blank";
        QTest::newRow("tiny") << bare.scaled(8, 8) << "too small";
        QTest::newRow("a note") << drawnOn(bare, [](QPainter& painter) {
            painter.setPen(QPen(Qt::black, 3));
            write(painter, {300, 300}, 50);
            painter.drawArc(QRect(500, 500, 500, 400), 0, 200 * 16);
        }) << "no closed outline";
        QImage scene(400, 300, QImage::Format_RGB32);
        const Warp colours(Key(5), 1.2, 0.5, 0.03, 0.65);
        for (int pixel = 0; pixel < 400 * 300; ++pixel) {
            const QPoint at(pixel % 400, pixel / 400);
            const Vec3 colour =
                127 *
                (colours(Vec3(at.x() / 400.0, at.y() / 400.0, 1).normalized()) + Vec3::Ones());
            scene.setPixel(at, qRgb(qRound(colour.x()), qRound(colour.y()), qRound(colour.z())));
        }
        QTest::newRow("a flower bed") << scene << "not a map";
    }
    void whatIsNoMapSaysWhy() {
        QFETCH(QImage, picture);
        QFETCH(QString, reason);
        const QString said = refusal([&] { readSketch(picture); });
        QVERIFY2(said.contains(reason), qPrintable(said));
    }

    void aFileIsCheckedBeforeItIsDecoded() {
        for (const char* name : {"whole.jpg", "whole.png"}) {
            QFile file(folder_.filePath(name));
            QVERIFY(photo_.copy(0, 0, 400, 300).save(file.fileName()));
            QVERIFY(refusal([&] {
                        readPicture(file.fileName(), 400 * 300 - 1);
                    }).contains("more than the limit"));
            QVERIFY(file.resize(file.size() / 2));
            QVERIFY(refusal([&] { readPicture(file.fileName(), 400 * 300); }).contains("cut off"));
        }
    }

    void aHeightmapsSeaIsFound() {
        const double disc = kPi * square(100) / (400 * 300);
        const Heightmap black_sea =
            readHeightmap(greyPicture(QImage::Format_Grayscale8, [](int x, int y) {
                return std::max(0.0, 200 * cone(x, y) + 1);
            }));
        QVERIFY(std::abs(landShare(flood(black_sea, black_sea.likely)) / disc - 1) < 0.02);
        // Halfway up the cone there is a quarter of the land.
        QVERIFY(std::abs(landShare(flood(black_sea, black_sea.withSeaAt(100))) / disc - 0.25) <
                0.01);

        const Heightmap metres = readHeightmap(greyPicture(
            QImage::Format_Grayscale16, [](int x, int y) { return 32768 + 3000 * cone(x, y); }));
        const Reading reading = flood(metres, metres.likely);
        QVERIFY(std::abs(landShare(reading) / disc - 1) < 0.02);
        QVERIFY(std::abs(std::ranges::max(reading.height_m) - 3000) < 60);
        QVERIFY(std::ranges::min(reading.height_m) < -4000);
    }

    void whatIsNoHeightmapSaysWhy() {
        QVERIFY(refusal([] {
                    readHeightmap(filled(twoContinents(), Qt::green, Qt::blue));
                }).contains("in colour"));
        QVERIFY(refusal([] { readHeightmap(filled({}, Qt::black, Qt::gray)); }).contains("blank"));
        const QImage snow = greyPicture(QImage::Format_Grayscale8,
                                        [](int x, int y) { return Key(x)(y).index(256); });
        QVERIFY(refusal([&] { readHeightmap(snow); }).contains("speckled"));
    }

private:
    QTemporaryDir folder_;
    QImage photo_ = pencilPhoto();
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"
