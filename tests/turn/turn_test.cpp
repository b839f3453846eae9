#include "core/io/export_map.h"
#include "core/io/world_summary.h"
#include "core/pipeline/climate_belts.h"
#include "core/pipeline/past.h"
#include "core/pipeline/pipeline.h"
#include "core/sphere/random.h"
#include "core/surface/explain_rain.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace craton;

namespace {

/// The share of a band of the map's latitudes, north or south, where `holds(cell)`.
double shareIn(const Grid& grid, const Turn& turn, double from_deg, double to_deg,
               const std::function<bool(Cell)>& holds) {
    const auto in_band = [&](Cell cell) {
        const double lat_deg = std::abs(turn.latLonOnMap(grid.centre(cell)).lat_deg);
        return lat_deg >= from_deg && lat_deg <= to_deg;
    };
    return globalMean(grid, [&](Cell cell) { return in_band(cell) && holds(cell); }) /
           globalMean(grid, in_band);
}

/// Whether ice and snow lie round the poles that `turn` gives, and not on its equator.
bool isIcyAtPoles(const Cover& cover, const Turn& turn) {
    const auto white = [&](Cell cell) { return cover.snow_months[cell] != 0; };
    return shareIn(cover.biome.grid(), turn, 78, 90, white) > 0.9 &&
           shareIn(cover.biome.grid(), turn, 0, 15, white) < 0.03;
}

/// The same results, said to lie under the poles in another way.
std::shared_ptr<const World> relabelled(World world, const Turn& turn) {
    turn.storeIn(world.recipe.parameters);
    return std::make_shared<const World>(std::move(world));
}

} // namespace

class TurnTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    World upright_;
    std::shared_ptr<const World> turned_;
    Turn turn_;

    QImage picture(const std::shared_ptr<const World>& world, const ExportRequest& request) {
        exportMap(world, request, folder_.filePath("map.png"));
        return QImage(folder_.filePath("map.png"));
    }

private slots:
    void initTestCase() {
        Recipe recipe{.seed = 2, .size = kDraftSize};
        Pipeline pipeline;
        upright_ = pipeline.run(recipe);
        recipe.parameters.set("planet.turn_north_deg", 65.0);
        recipe.parameters.set("planet.turn_east_deg", -40.0);
        recipe.parameters.set("planet.turn_twist_deg", 70.0);
        turn_ = Turn(recipe.parameters);
        turned_ = std::make_shared<const World>(pipeline.run(recipe));
    }

    void parametersSayWhereTheOriginGoes() {
        QVERIFY(Turn(Parameters()).isNone());
        QVERIFY(angleBetween(turn_.toMap(Vec3::UnitX()), pointAt(LatLon{65, -40})) < 1e-12);
        // Twisted anticlockwise, what lay to the north now lies west of north.
        const double heading_deg =
            headingOf(turn_.toMap(Vec3::UnitX()), turn_.toMap(Vec3::UnitZ()));
        QVERIFY(std::abs(heading_deg - 290) < 1e-9);
    }

    void storedTurnComesBack() {
        std::vector<Vec3> turns{Vec3::Zero(), Vec3::UnitY() * kPi / 2, Vec3::UnitY() * -kPi / 2,
                                Vec3::UnitZ() * kPi, Vec3::UnitX() * kPi};
        for (int k = 0; k < 200; ++k) {
            const auto part = [&](int axis) { return Key(7)(k)(axis).uniform(-3, 3); };
            turns.emplace_back(part(0), part(1), part(2));
        }
        for (const Vec3& by : turns) {
            Parameters first;
            Turn(rotationBy(by)).storeIn(first);
            QVERIFY(Turn(first).groundToMap().angularDistance(rotationBy(by)) < radians(0.02));
            Parameters second;
            Turn(first).storeIn(second);
            QVERIFY(Turn(second).groundToMap().angularDistance(Turn(first).groundToMap()) < 1e-9);
        }
    }

    void turnRerollsNothing() {
        QCOMPARE(turned_->plates, upright_.plates);
        QCOMPARE(turned_->history, upright_.history);
        QCOMPARE(turned_->relief, upright_.relief);
        // Other rain and ice wear the shores a little differently.
        const double agreement = globalMean(upright_.ground().grid(), [&](Cell cell) {
            return (upright_.ground()[cell] > 0) == (turned_->ground()[cell] > 0);
        });
        QVERIFY2(agreement > 0.99, qPrintable(QString::number(agreement)));
    }

    void iceGoesToTheNewPoles() {
        QVERIFY(isIcyAtPoles(upright_.surface->cover, Turn()));
        QVERIFY(isIcyAtPoles(turned_->surface->cover, turn_));
        QVERIFY(!isIcyAtPoles(turned_->surface->cover, Turn()));
        QVERIFY(isIcyAtPoles(Past(turned_).at(100, 256)->surface->cover, turn_));
        const ClimateBelts belts(planetOf(turned_->recipe.parameters), turned_->ground());
        QVERIFY(isIcyAtPoles(belts.coverOn(upright_.ground()), turn_));
    }

    void windsAndTheirStoriesFollowTheNewCompass() {
        const Planet planet = planetOf(turned_->recipe.parameters);
        for (const auto& [lat_deg, eastwards] : {std::pair(-15.0, -1), std::pair(-48.0, 1)}) {
            double east_m_s = 0;
            for (int lon_deg = -180; lon_deg < 180; lon_deg += 30) {
                const Vec3 on_map = pointAt(LatLon{lat_deg, 1.0 * lon_deg});
                const Vec3 point = turn_.toGround(on_map);
                const Vec3 wind = turned_->climate->wind_m_s[3].at(point).cast<double>();
                east_m_s += turn_.toMap(wind).dot(eastAt(on_map)) / 12;

                const RainStory story =
                    explainRain(planet, *turned_->climate, turned_->ground(), point);
                const double heading_deg = headingOf(on_map, turn_.toMap(story.source));
                QVERIFY(story.source_km < 1 ||
                        std::abs(std::remainder(heading_deg - story.source_heading_deg, 360)) < 1);
            }
            QVERIFY2(east_m_s * eastwards > 2, qPrintable(QString::number(east_m_s)));
        }
    }

    void exportShowsTheGroundWhereItNowLies() {
        const QImage heights = picture(turned_, {.theme = {.layer = &layerNamed("elevation")},
                                                 .width_px = 120,
                                                 .region = Region{-10, 150, 50, -150},
                                                 .values = true});
        QCOMPARE(heights.size(), QSize(120, 120));
        double error_m = 0;
        for (int y = 0; y < 120; ++y) {
            const auto* line = reinterpret_cast<const std::uint16_t*>(heights.constScanLine(y));
            for (int x = 0; x < 120; ++x) {
                const Vec3 point = turn_.groundAt({50 - (y + 0.5) / 2, 150 + (x + 0.5) / 2});
                error_m += std::abs(line[x] - 32768.0 - turned_->ground().at(point)) / (120 * 120);
            }
        }
        QVERIFY2(error_m < 60, qPrintable(QString::number(error_m)));
    }

    void slidingEastOnlySlidesTheMap() {
        const Theme theme{.streamlines = Theme::Streamlines::Currents, .graticule = true};
        const QImage slid = picture(relabelled(upright_, Turn(rotationBy(Vec3::UnitZ() * kPi / 2))),
                                    {.theme = theme, .width_px = 360});
        const QImage centred = picture(relabelled(upright_, Turn()),
                                       {.theme = theme, .width_px = 360, .centre = LatLon{0, -90}});
        int unlike = 0;
        for (int y = 0; y < 180; ++y) {
            for (int x = 0; x < 360; ++x) {
                unlike +=
                    std::abs(qGray(slid.pixel(x, y)) - qGray(centred.pixel(x, y))) > 8 ? 1 : 0;
            }
        }
        QVERIFY2(unlike < 360, qPrintable(QString::number(unlike)));
    }

    void graticuleStaysWithThePoles() {
        const QImage bare = picture(turned_, {.width_px = 720});
        const QImage ruled = picture(turned_, {.theme = {.graticule = true}, .width_px = 720});
        for (int x = 0; x < 720; ++x) {
            QVERIFY(ruled.pixel(x, 180) != bare.pixel(x, 180));
        }
        QCOMPARE(ruled.copy(365, 125, 50, 50), bare.copy(365, 125, 50, 50));
    }

    void hillsAreLitFromTheMapsNorthWest() {
        const Turn upside_down(rotationBy(Vec3::UnitX() * kPi));
        const ExportRequest request{.theme = {.layer = &layerNamed("elevation")}, .width_px = 512};
        const QImage plain = picture(relabelled(upright_, Turn()), request);
        const QImage flipped =
            picture(relabelled(upright_, upside_down), request).mirrored(true, true);
        // Slopes that rise to the south-east were lit, and are now in shade.
        double lost = 0;
        int slopes = 0;
        for (int y = 40; y < 216; ++y) {
            for (int x = 0; x < 512; ++x) {
                const auto height_m = [&](double offset) {
                    return upright_.ground().at(pointAt(
                        LatLon{90 - (y + offset) * 360 / 512, (x + offset) * 360 / 512 - 180}));
                };
                if (height_m(0) > 0 && height_m(1) > height_m(0) + 300) {
                    lost += qGray(plain.pixel(x, y)) - qGray(flipped.pixel(x, y));
                    ++slopes;
                }
            }
        }
        QVERIFY2(slopes > 50 && lost / slopes > 10, qPrintable(QString::number(lost / slopes)));
    }

    void riversAndPlacesAreGivenOnTheMap() {
        const QString path = folder_.filePath("rivers.geojson");
        exportMap(turned_, {}, path);
        const Json first = Json::parse(std::ifstream(path.toStdString()))["features"][0];
        Json vertex = first["geometry"]["coordinates"];
        while (vertex[0].is_array()) {
            vertex = Json(vertex[0]);
        }
        const River& river = turned_->surface->water.rivers[first["properties"]["id"].get<int>()];
        QVERIFY(angleBetween(turn_.groundAt({vertex[1], vertex[0]}), river.points[0]) < 1e-6);

        const Json place = summaryOf(*turned_, {{.at = {0, 0}}})["places"][0];
        QVERIFY(std::abs(place["lat"].get<double>() - 65) < 1e-9);
        QVERIFY(std::abs(place["lon"].get<double>() + 40) < 1e-9);
    }
};

QTEST_GUILESS_MAIN(TurnTest)
#include "turn_test.moc"
