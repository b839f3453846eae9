#include "core/atlas/drawn/curves.h"
#include "core/atlas/drawn/drawing.h"
#include "core/atlas/drawn/figures.h"
#include "core/atlas/drawn/rivers.h"
#include "core/atlas/turned.h"
#include "tests/atlas/sample_world.h"

#include <QPainter>
#include <QTest>

#include <set>

using namespace craton;

namespace {

constexpr QSize kPage(300, 300);
constexpr double kPxPerPt = 3;

const FineGround& ground() {
    static const auto kept = FineGround::of(groundSourcesOf(*sampleWorld()));
    return *kept;
}

LatLon summit() {
    const auto heights = sampleWorld()->ground().values();
    const auto cell = static_cast<Cell>(std::ranges::max_element(heights) - heights.begin());
    return latLonOf(sampleWorld()->ground().grid().centre(cell));
}

LatLon midstream() {
    const Polyline& points = sampleWorld()->rivers().front().points;
    return latLonOf(points[points.size() / 2]);
}

/// A square page, with its middle `shift_pt` east of a place.
MapOrder orderOf(LatLon centre, double width_km, double shift_pt = 0) {
    const double half_deg = degrees(width_km / sampleWorld()->radiusKm() / 2);
    const double shift_deg = 2 * half_deg * shift_pt / kPage.width();
    const Rotation slide = rotationBy(radians(centre.lat_deg) * Vec3::UnitY()) *
                           rotationBy(-radians(centre.lon_deg) * Vec3::UnitZ());
    const Region region{-half_deg, shift_deg - half_deg, half_deg, shift_deg + half_deg};
    return {.frame = {turned(equirectangular(region, kPage), Turn(slide)), QRectF({}, kPage)}};
}

drawn::Drawing drawingOf(const MapOrder& order) {
    return drawn::drawingOf(*sampleWorld(), ground(), order);
}

/// Only the named layers, or with no names all.
QImage pictureOf(const std::vector<SheetLayer>& layers, const QStringList& names = {}) {
    QImage picture(kPage * kPxPerPt, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    for (const SheetLayer& layer : layers) {
        if (names.isEmpty() || names.contains(layer.name)) {
            paintLayer(painter, layer, picture.rect(), kPxPerPt);
        }
    }
    return picture;
}

int inkIn(const QImage& picture, const QRect& part) {
    int count = 0;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            count += qGray(picture.pixel(x, y)) < 128 ? 1 : 0;
        }
    }
    return count;
}

int inkIn(const QImage& picture) {
    return inkIn(picture, picture.rect());
}

std::ptrdiff_t countOf(const drawn::Drawing& drawing, MarkKind kind) {
    return std::ranges::count(drawing.marks, kind, &MapMark::kind);
}

} // namespace

class StylesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPaperbackGetsOnlyBlackLinesThatItCanPrint() {
        MapOrder order = orderOf(summit(), 5000);
        order.frame.thinnest_pt = 0.75;
        order.frame.black_only = true;
        order.marks.styles["ink"] = {{{MapTint::Ink, 0x804020}}, {{MapWeight::Marks, 0.5}}};
        const Illustrator illustrator(sampleWorld());
        for (const Style& style : styleTable()) {
            order.style = style.name;
            const std::vector<SheetLayer> layers = illustrator.layers(order);
            QVERIFY(inkIn(pictureOf(layers)) > 10'000);
            for (const SheetLayer& layer : layers) {
                for (const SheetItem& item : layer.items) {
                    const auto& shape = std::get<Shape>(item);
                    QVERIFY(shape.fill == Qt::black || shape.fill == Qt::white);
                    QVERIFY(!shape.line.isValid() ||
                            (shape.line == Qt::black && shape.line_pt >= 0.75));
                }
            }
            QVERIFY(paperOf(style.name, order.marks, true, kPage).items.empty());
        }
    }

    void aTaperingStrokeStopsAtTheThinnestLine() {
        const drawn::Look look = drawn::lookOf("ink", {}, true, 0.75);
        SheetLayer layer;
        drawn::Pen(layer, look, Qt::black, 1).stroke({{0, 0}, {10, 0}, {20, 0}}, {2, 0.5, 0.1});
        const QPainterPath& outline = std::get<Shape>(layer.items.at(0)).path;
        QVERIFY(outline.contains(QPointF(19.9, 0.37)) && outline.contains(QPointF(19.9, -0.37)));
        QVERIFY(!outline.contains(QPointF(19.9, 0.4)) && outline.contains(QPointF(0.1, 0.95)));
    }

    void noMarkCoversARiverOrACoast() {
        for (const MapOrder& order : {orderOf(summit(), 6000), orderOf(midstream(), 600)}) {
            const drawn::Drawing drawing = drawingOf(order);
            const QImage water = pictureOf(drawing.layers, {"Rivers", "Coasts"});
            const QImage whole = pictureOf(drawing.layers);
            const QImage marks =
                pictureOf(drawing.layers, {"Open ground", "Mountains and hills", "Woods"});
            QVERIFY(inkIn(water) > 2000 && inkIn(marks) > 2000);
            int clashes = 0;
            for (int y = 0; y < water.height(); ++y) {
                for (int x = 0; x < water.width(); ++x) {
                    const bool is_hidden =
                        qGray(whole.pixel(x, y)) > 128 || qGray(marks.pixel(x, y)) < 128;
                    clashes += qGray(water.pixel(x, y)) < 128 && is_hidden ? 1 : 0;
                }
            }
            QCOMPARE(clashes, 0);
        }
    }

    void aClearingIsLeftBare() {
        MapOrder order = orderOf(summit(), 6000);
        const QRectF label(20, 140, 260, 14);
        const QRect pixels = QTransform::fromScale(kPxPerPt, kPxPerPt).mapRect(label).toRect();
        QVERIFY(inkIn(pictureOf(drawingOf(order).layers), pixels) > 500);
        order.clearings = {label};
        QCOMPARE(inkIn(pictureOf(drawingOf(order).layers), pixels.adjusted(1, 1, -1, -1)), 0);
    }

    void marksKeepOffARoad() {
        MapOrder order = orderOf(summit(), 6000);
        const QStringList marks{"Open ground", "Mountains and hills", "Woods"};
        const QRect road(0, 449, 900, 3);
        QVERIFY(inkIn(pictureOf(drawingOf(order).layers, marks), road) > 50);
        order.roads = {{QPointF(0, 150), QPointF(300, 150)}};
        QCOMPARE(inkIn(pictureOf(drawingOf(order).layers, marks), road), 0);
    }

    void mountainsStandOnHighGroundAndNoTwoAreAlike() {
        std::set<int> shapes;
        std::map<bool, std::vector<double>> heights_m;
        for (const MapMark& mark : drawingOf(orderOf(summit(), 7000)).marks) {
            const bool is_mountain = mark.kind == MarkKind::Mountain;
            heights_m[is_mountain].push_back(sampleWorld()->ground().at(pointAt(mark.at)));
            QVERIFY(!is_mountain || shapes.insert(mark.shape).second);
        }
        QVERIFY(shapes.size() > 10 && heights_m[false].size() > 10);
        const auto median = [](std::vector<double>& values) {
            std::ranges::sort(values);
            return values[values.size() / 2];
        };
        QVERIFY(median(heights_m[true]) > median(heights_m[false]) + 800);
    }

    void marksStayPutAsTheFrameMoves() {
        const MapOrder moved = orderOf(summit(), 6000, 47.3);
        std::set<int> shapes;
        for (const MapMark& mark : drawingOf(moved).marks) {
            shapes.insert(mark.shape);
        }
        int shared = 0;
        int stayed = 0;
        for (const MapMark& mark : drawingOf(orderOf(summit(), 6000)).marks) {
            if (moved.frame.area_pt.contains(moved.frame.projection->positionOf(pointAt(mark.at))
                                                 .value_or(QPointF(-1, -1)))) {
                ++shared;
                stayed += shapes.contains(mark.shape) ? 1 : 0;
            }
        }
        qInfo("%d of %d marks stayed", stayed, shared);
        QVERIFY(shared > 50 && stayed > 0.95 * shared);
    }

    void aValleyHasStreamsThatRunDownhill() {
        const MapOrder order = orderOf(midstream(), 200);
        const drawn::Survey survey = drawn::surveyOf(ground(), order.frame);
        const auto channels = drawn::joined(
            drawn::channelsOf(*sampleWorld(), ground(), survey, *order.frame.projection, 1, {}),
            drawn::Plane(survey.land.mesh));
        QVERIFY(channels.size() > 5);
        const auto falls = [&](const drawn::Channel& channel) {
            return survey.height_m.at(channel.line.first()) >
                   survey.height_m.at(channel.line.last()) - 1;
        };
        QVERIFY(10 * std::ranges::count_if(channels, falls) >= 9 * std::ssize(channels));
    }

    void aNamedRiverIsDrawnHoweverSmall() {
        const std::vector<River>& rivers = sampleWorld()->rivers();
        const int small = static_cast<int>(rivers.size()) / 4;
        MapOrder order = orderOf(latLonOf(rivers[small].points.front()), 4000);
        order.marks.styles["ink"].weights[MapWeight::Streams] = 0;
        QCOMPARE(inkIn(pictureOf(drawingOf(order).layers, {"Rivers"})), 0);
        order.named_rivers = {small};
        QVERIFY(inkIn(pictureOf(drawingOf(order).layers, {"Rivers"})) > 10);
    }

    void erasingOneMarkLeavesTheRestAndOtherScales() {
        MapOrder order = orderOf(summit(), 6000);
        std::vector<MapMark> marks = drawingOf(order).marks;
        const auto peak = std::ranges::find(marks, MarkKind::Mountain, &MapMark::kind);
        order.marks.erased = {
            {peak->at, peak->km_per_pt, MarkKind::Mountain, 10 * peak->km_per_pt}};
        QVERIFY(drawingOf(order).marks == marks);
        order.marks.erased.front().km_per_pt = peak->km_per_pt;
        marks.erase(peak);
        QVERIFY(drawingOf(order).marks == marks);
    }

    void everyKindCanBeAddedAtAnySizeAndFitsItsOutline() {
        const Marks marks{.drawings = {{7, "wedge", {{{0, 1000}, {2000, 1000}, {1000, 0}}}}}};
        for (const char* style : {"ink", "parchment"}) {
            const drawn::Look look = drawn::lookOf(style, {});
            for (std::size_t kind = 0; kind < kMarkNames.size(); ++kind) {
                for (const double width_pt : {kNarrowestMarkPt, 20.0, kWidestMarkPt}) {
                    const drawn::Figure figure{static_cast<MarkKind>(kind), {50, 50}, width_pt, 7};
                    SheetLayer layer;
                    drawn::Pen pen(layer, look, Qt::black, 1);
                    drawn::drawFigure(pen, figure, marks);
                    QRectF inked;
                    for (const SheetItem& item : layer.items) {
                        inked |= std::get<Shape>(item).path.boundingRect();
                    }
                    const double slack = 2 + 0.12 * width_pt;
                    QVERIFY2(inked.width() > 0.4 * width_pt &&
                                 drawn::silhouetteOf(figure, marks)
                                     .boundingRect()
                                     .adjusted(-slack, -slack, slack, slack)
                                     .contains(inked),
                             kMarkNames[kind]);
                }
            }
        }
    }

    void anAddedMarkShowsWhereItWasPut() {
        MapOrder order = orderOf(summit(), 6000);
        order.marks.erased = {{summit(), 10'000}};
        const QRect above_middle = QRect(135, 130, 30, 21);
        order.marks.added = {{MarkKind::Volcano, summit(), 20}};
        const QImage picture = pictureOf(drawingOf(order).layers, {"Mountains and hills"});
        QVERIFY(inkIn(picture) > 100);
        QVERIFY(inkIn(picture, QTransform::fromScale(kPxPerPt, kPxPerPt).mapRect(above_middle)) >
                0.98 * inkIn(picture));
    }

    void eachWeightAndColourChangesTheMap() {
        MapOrder order = orderOf(midstream(), 9000);
        for (const char* style : {"ink", "parchment"}) {
            order.style = style;
            order.marks = {};
            const drawn::Drawing plain = drawingOf(order);
            const QImage before = pictureOf(plain.layers);
            for (std::size_t weight = 0; weight < kWeightNames.size() && order.style == "ink";
                 ++weight) {
                order.marks.styles[style] = {.weights = {{static_cast<MapWeight>(weight), 1.6}}};
                QVERIFY2(pictureOf(drawingOf(order).layers) != before, kWeightNames[weight]);
            }
            for (std::size_t tint = 0; tint < kTintNames.size(); ++tint) {
                order.marks.styles[style] = {.colours = {{static_cast<MapTint>(tint), 0xc04080}}};
                const std::vector<SheetLayer> paper{paperOf(style, order.marks, false, kPage)};
                QVERIFY2(pictureOf(drawingOf(order).layers) != before ||
                             qGreen(pictureOf(paper).pixel(9, 9)) < 99,
                         kTintNames[tint]);
            }
            order.marks.styles[style] = {
                .weights = {{MapWeight::Mountains, 0}, {MapWeight::Woods, 0}}};
            for (const MarkKind kind : {MarkKind::Mountain, MarkKind::Hill, MarkKind::Broadleaf}) {
                QVERIFY(countOf(plain, kind) > 0 && countOf(drawingOf(order), kind) == 0);
            }
        }
    }

    void everyProjectionIsRightAtThePolesAndTheDateLine() {
        const Turn turn(rotationBy(Vec3(0.4, -0.9, 0.2)));
        for (const NamedProjection& named : projectionTable()) {
            for (const LatLon centre : {LatLon{90, 0}, LatLon{0, 180}}) {
                const auto map =
                    turned(makeProjection(named.name, kPage.width(), centre, {}), turn);
                const MapFrame frame{map, QRectF({}, map->size().boundedTo(kPage))};
                const drawn::Survey survey = drawn::surveyOf(ground(), frame);
                int tried = 0;
                int wrong = 0;
                for (int k = 0; k < 1500; ++k) {
                    const QPointF at(Key(k)(0).uniform(0, frame.area_pt.width()),
                                     Key(k)(1).uniform(0, frame.area_pt.height()));
                    const auto point = map->pointAt(at);
                    wrong += survey.outline.contains(at) != point.has_value() ? 1 : 0;
                    if (point && std::abs(survey.inland_pt.at(at)) > 2) {
                        ++tried;
                        wrong +=
                            (survey.land.at(at) > 0) != (sampleWorld()->ground().at(*point) > 0)
                                ? 1
                                : 0;
                    }
                }
                QVERIFY2(tried > 300 && wrong < 0.03 * tried, named.name);
                std::ptrdiff_t adrift = 0;
                // A river that jumped a cut in the map would be ruled across the sea.
                for (const auto& channel :
                     drawn::channelsOf(*sampleWorld(), ground(), survey, *map, 2, {})) {
                    adrift += std::ranges::count_if(
                        channel.line, [&](QPointF at) { return survey.inland_pt.at(at) < -8; });
                }
                QVERIFY2(adrift < 20, qPrintable(QString("%1: %2").arg(named.name).arg(adrift)));
            }
        }
    }

    void partsJoinWithoutASeam() {
        const auto map = makeProjection("robinson", 500, LatLon{0, 180}, {});
        for (const char* style : {"ink", "parchment", "satellite"}) {
            const MapArtist artist(sampleWorld(), {.style = style, .graticule = true});
            const QImage whole = artist.draw(*map);
            const QRect part(130, 70, 220, 90);
            const QImage strip =
                MapArtist(sampleWorld(), {.style = style, .graticule = true}).draw(*map, part);
            int worst = 0;
            for (int y = 0; y < part.height(); ++y) {
                for (int x = 0; x < part.width(); ++x) {
                    worst = std::max(worst, contrast(strip.pixel(x, y),
                                                     whole.pixel(part.topLeft() + QPoint(x, y))));
                }
            }
            QVERIFY2(worst <= 6, qPrintable(QString("%1: %2").arg(style).arg(worst)));
            QCOMPARE(qAlpha(whole.pixel(1, 1)), 0);
            QCOMPARE(artist.draw(*cubeFace(4, {0, 0}, 1, 64)).size(), QSize(64, 64));
        }
    }
};

QTEST_GUILESS_MAIN(StylesTest)
#include "styles_test.moc"
