#include "core/sphere/random.h"
#include "core/surface/sea_floor.h"
#include "tests/atlas/sample_world.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace craton;

namespace {

/// How often a layer jumps across the four grid lines that lie `inset` inside the edges of each
/// face.
int jumpsAcross(const Layer& layer, double inset) {
    const Sampler value = layer.sampler(*sampleWorld(), layer.monthly ? 6 : kWholeYear);
    const float range = layer.swatches.back().value - layer.swatches.front().value;
    int jumps = 0;
    for (int k = 0; k < 6000; ++k) {
        const double along = Key(k).uniform();
        const double line = k % 2 == 0 ? inset : 1 - inset;
        const auto at = [&](double across) {
            const int face = k / 4 % kFaces;
            return value(locate(pointAt(k % 4 < 2 ? FacePoint{face, across, along}
                                                  : FacePoint{face, along, across})));
        };
        const float a = at(line - 1e-9);
        const float b = at(line + 1e-9);
        jumps += std::isnan(a) != std::isnan(b) || std::abs(a - b) > 1e-3F * range ? 1 : 0;
    }
    return jumps;
}

/// The mean contrast across a meridian, from beyond one pole to beyond the other.
double stepAcross(const MapArtist& artist, double lon_deg) {
    double sum = 0;
    for (const double lat_deg : {-45.0, 45.0}) {
        const auto map = makeProjection("orthographic", 1200, LatLon{lat_deg, lon_deg}, {});
        const QImage strip = artist.draw(*map, QRect(599, 100, 2, 1000));
        for (int y = 0; y < strip.height(); ++y) {
            sum += contrast(strip.pixel(0, y), strip.pixel(1, y));
        }
    }
    return sum / 2000;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLayerIsFullyDeclared() {
        std::set<std::string> names;
        for (const Layer& layer : layerTable()) {
            QVERIFY(names.insert(layer.name).second);
            QVERIFY(&layerNamed(layer.name) == &layer);
            QVERIFY(std::ranges::is_sorted(layer.swatches, {}, &Swatch::value));
            for (const Swatch& swatch : layer.swatches) {
                QCOMPARE(layer.colourOf(swatch.value), swatch.colour);
                QVERIFY(layer.scale != Scale::Classes || swatch.label);
            }
        }
        QCOMPARE(std::ssize(layerNamed("koppen").swatches), kKoppenClasses);
        QCOMPARE(std::ssize(layerNamed("biomes").swatches), kBiomes);
        QCOMPARE(std::ssize(layerNamed("sea-floor").swatches), kSeaZones);
    }

    void anUnknownLayerListsTheKnownOnes() {
        try {
            layerNamed("height");
            QFAIL("accepted");
        } catch (const InputError& error) {
            QVERIFY(QString(error.what()).contains("elevation"));
        }
    }

    void rampsBlendInTheirOwnScale() {
        Layer layer{.scale = Scale::Linear, .swatches = {{1, 0x000000}, {100, 0xc8c8c8}}};
        QCOMPARE(layer.colourOf(50.5F), 0x646464U);
        QCOMPARE(layer.colourOf(1e9F), 0xc8c8c8U);
        layer.scale = Scale::Logarithmic;
        QVERIFY(contrast(layer.colourOf(10), 0x646464) <= 1);
        QCOMPARE(layer.colourOf(0), 0U);
    }

    void elevationIsTheGroundAndInventsNoCoast() {
        const Field<float>& ground = sampleWorld()->ground();
        const Sampler height_m = layerNamed("elevation").sampler(*sampleWorld(), kWholeYear);
        const Sampler koppen = layerNamed("koppen").sampler(*sampleWorld(), kWholeYear);
        for (Cell cell = 0; cell < ground.size(); ++cell) {
            QVERIFY(std::abs(height_m(ground.grid().place(cell)) - ground[cell]) < 0.01F);
            const FacePoint between = locate(Key(cell).point());
            QCOMPARE(height_m(between) > 0, ground.at(between) > 0);
            QCOMPARE(koppen(between) > 0, ground.at(between) > 0);
        }
    }

    void theSeaFloorHasAnAgeAndContinentsHaveNone() {
        const Sampler age_myr = layerNamed("crust-age").sampler(*sampleWorld(), kWholeYear);
        const Sampler crust = layerNamed("crust").sampler(*sampleWorld(), kWholeYear);
        for (int k = 0; k < 5000; ++k) {
            const FacePoint place = locate(Key(k).point());
            QVERIFY(crust(place) == 1 ? std::isnan(age_myr(place)) : age_myr(place) >= 0);
        }
    }

    void theMonthsAverageToTheYear() {
        for (const char* name : {"temperature", "precipitation"}) {
            const Layer& layer = layerNamed(name);
            const FacePoint place = locate(pointAt(LatLon{48, -20}));
            Monthly<float> months{};
            for (int month = 0; month < kMonths; ++month) {
                months[month] = layer.sampler(*sampleWorld(), month)(place);
            }
            const float year = layer.sampler(*sampleWorld(), kWholeYear)(place);
            QVERIFY(std::abs(std::reduce(months.begin(), months.end()) / kMonths - year) <
                    0.01F * std::abs(year) + 0.01F);
            QVERIFY(std::ranges::max(months) > year + 1);
        }
    }

    /// A layer of classes jumps wherever an outline runs along a grid line, but no more on an edge.
    void noValueJumpsAtAFaceEdge() {
        for (const Layer& layer : layerTable()) {
            const int elsewhere =
                std::max(jumpsAcross(layer, 1.0 / 32), jumpsAcross(layer, 1.0 / 8));
            const bool smooth = layer.scale == Scale::Linear || layer.scale == Scale::Logarithmic;
            QVERIFY2(jumpsAcross(layer, 0) <= 2 * elsewhere + (smooth && elsewhere == 0 ? 0 : 30),
                     layer.name);
        }
    }

    void noPictureShowsTheDateLineAPoleOrAFaceEdge() {
        std::vector<Theme> themes{{}};
        for (const Layer& layer : layerTable()) {
            themes.push_back({.layer = &layer});
        }
        for (const Theme& theme : themes) {
            const MapArtist artist(sampleWorld(), theme);
            const auto step_near_seams = [&](int cells) {
                const double shift_deg = 360.0 * cells / kDraftSize;
                return (stepAcross(artist, 180 + shift_deg) + stepAcross(artist, 45 + shift_deg) +
                        stepAcross(artist, -45 + shift_deg)) /
                       3;
            };
            const double beside = std::max(step_near_seams(-3), step_near_seams(3));
            QVERIFY2(step_near_seams(0) < 1.5 * beside + 0.5,
                     theme.layer ? theme.layer->name : "physical");
        }
    }

    void theSixPreviewsLookDifferent() {
        const auto map = equirectangular({}, {64, 32});
        std::vector<QImage> previews;
        for (const StageSpec& stage : kStages) {
            const QImage preview =
                MapArtist(sampleWorld(), {.layer = &previewLayer(stage.stage)}).draw(*map);
            for (const QImage& other : previews) {
                int sum = 0;
                for (int pixel = 0; pixel < 64 * 32; ++pixel) {
                    sum += contrast(preview.pixel(pixel % 64, pixel / 64),
                                    other.pixel(pixel % 64, pixel / 64));
                }
                QVERIFY2(sum > 40 * 64 * 32, stage.name);
            }
            previews.push_back(preview);
        }
    }

    void importedGroundHasOnlyTheLaterLayers() {
        auto world = std::make_shared<World>(*sampleWorld());
        world->plates = nullptr;
        world->history = nullptr;
        world->relief = nullptr;
        const auto map = equirectangular({}, {32, 16});
        for (const Layer& layer : layerTable()) {
            const Theme theme{
                .layer = &layer, .boundaries = Theme::Boundaries::Symbols, .motion = true};
            if (layer.stage >= Stage::Climate) {
                QCOMPARE(qAlpha(MapArtist(world, theme).draw(*map).pixel(9, 9)), 255);
            } else {
                QVERIFY_THROWS_EXCEPTION(InputError, MapArtist(world, theme));
            }
        }
    }

    void partsJoinExactlyOnAnyNumberOfThreads() {
        const Theme overlaid{.boundaries = Theme::Boundaries::Symbols,
                             .motion = true,
                             .streamlines = Theme::Streamlines::Wind,
                             .graticule = true};
        const MapArtist physical(sampleWorld(), overlaid);
        const MapArtist plates(sampleWorld(), {.layer = &layerNamed("plates")});
        for (const auto& map :
             {makeProjection("robinson", 500, LatLon{0, 170}, {}),
              makeProjection("equirectangular", 400, {}, Region{-50, -10, -20, 40}),
              cubeFace(4, {0.2, 0.2}, 0.6, 250)}) {
            for (const MapArtist* artist : {&physical, &plates}) {
                const QImage whole = artist->draw(*map);
                for (const QRect& part :
                     {QRect(0, 0, 133, 77), QRect(133, 77, 101, 150), QRect(7, 101, 240, 1)}) {
                    QImage drawn;
                    Job(3).run([&] { drawn = artist->draw(*map, part); });
                    QCOMPARE(drawn, whole.copy(part));
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(LayersTest)
#include "layers_test.moc"
