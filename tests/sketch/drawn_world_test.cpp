#include "core/history/rewind.h"
#include "core/io/sketch/heightmap.h"
#include "core/io/world_file.h"
#include "core/pipeline/pipeline.h"
#include "tests/sketch/drawn_pictures.h"
#include "tests/sketch/overlap.h"

#include <QTemporaryDir>
#include <QTest>

using namespace craton;
using namespace craton::drawn;

namespace {

constexpr double kLeastOverlap = 0.95;
constexpr Placement kLaid{.kind = Placement::Kind::Laid, .width_deg = 170, .height_deg = 127.5};

Recipe recipeOf(const Reading& reading, const Placement& placement, int size = kDraftSize) {
    return {
        .seed = 5, .size = size, .patches = {{kDrawingPatch, drawingPatch(reading, placement)}}};
}

Vec3 under(QPointF pixel, const Placement& placement = kLaid) {
    return Chart(placement).pointAt({pixel.x() / kSize.width(), pixel.y() / kSize.height()});
}

double overlap(const World& world, const QImage& truth, const Placement& placement) {
    const Chart chart(placement);
    return overlapWith(truth, [&](QPointF share) {
        return world.ground().at(chart.pointAt({share.x(), share.y()})) > 0;
    });
}

/// The mean height of the land between two distances behind the boundaries of one class.
double heightBehind(const World& world, BoundaryClass kind, double from_km, double to_km) {
    double sum_m = 0;
    int count = 0;
    for (const Boundary& boundary : world.history->boundaries) {
        for (int k = 0; boundary.kind == kind && k < std::ssize(boundary.points); ++k) {
            for (const double behind_km : {from_km, (from_km + to_km) / 2, to_km}) {
                const Vec3 point = travel(boundary.points[k], leftOf(boundary.points, k),
                                          behind_km / world.radiusKm());
                sum_m += std::max(0.0F, world.ground().at(point));
                count += world.ground().at(point) > 0 ? 1 : 0;
            }
        }
    }
    return sum_m / std::max(1, count);
}

double distanceKm(const World& world, const Vec3& point,
                  const std::function<bool(const Boundary&)>& counts) {
    double least_rad = kPi;
    for (const Boundary& boundary : world.history->boundaries) {
        for (const Vec3& on : boundary.points) {
            least_rad = counts(boundary) ? std::min(least_rad, angleBetween(on, point)) : least_rad;
        }
    }
    return least_rad * world.radiusKm();
}

double medianLandM(const World& world) {
    std::vector<float> heights_m;
    std::ranges::copy_if(world.ground().values(), std::back_inserter(heights_m),
                         [](float own) { return own > 0; });
    std::ranges::sort(heights_m);
    return heights_m[heights_m.size() / 2];
}

QPolygonF islet(QPointF centre, double radius_px) {
    return coastThrough(
               QPolygonF(QRectF(-radius_px, -0.8 * radius_px, 2 * radius_px, 1.6 * radius_px))
                   .first(4),
               radius_px / 8)
        .translated(centre);
}

} // namespace

class DrawnWorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWorldHasTheDrawnCoast_data() {
        QTest::addColumn<Placement>("placement");
        QTest::addColumn<int>("size");
        QTest::newRow("the whole globe") << Placement() << 512;
        QTest::newRow("across the date line")
            << Placement{.centre = {35, 180}, .width_deg = 60, .height_deg = 45} << 512;
        QTest::newRow("over a pole")
            << Placement{Placement::Kind::Laid, {80, 45}, 100, 75, 30} << 512;
        QTest::newRow("a kingdom")
            << Placement{.centre = {45, 10}, .width_deg = 16, .height_deg = 12} << 1024;
    }
    void theWorldHasTheDrawnCoast() {
        QFETCH(Placement, placement);
        QFETCH(int, size);
        const World world = Pipeline().run(recipeOf(sketch_, placement, size));
        const double found = overlap(world, truthOf(twoContinents()), placement);
        qInfo("overlap %.4f", found);
        QVERIFY(found > kLeastOverlap);
        QVERIFY(world.ground().at(under(kIslandPx, placement)) > 0);
        QVERIFY(world.ground().at(under(kLakePx, placement)) < 0);
        // No arc or hot spot has raised an island that was not drawn.
        const Chart chart(placement);
        for (Cell cell = 0; cell < world.ground().size(); ++cell) {
            if (world.ground()[cell] > 0) {
                const Share share = chart.shareOf(world.ground().grid().centre(cell));
                QVERIFY(share.minCoeff() > 0.1 && share.maxCoeff() < 0.9);
            }
        }
    }

    void aSmallIslandAloneKeepsItsShape() {
        const std::vector<QPolygonF> coasts{islet({900, 500}, 22)};
        const World world =
            Pipeline().run(recipeOf(readSketch(outlined(coasts, Qt::black, Qt::white)), kLaid));
        const double found = overlap(world, truthOf(coasts), kLaid);
        qInfo("overlap %.4f", found);
        QVERIFY(found > kLeastOverlap);
    }

    void rangesStandWhereThePlatesCollide() {
        const double median_m = medianLandM(world_);
        const double collision_m = heightBehind(world_, BoundaryClass::Collision, 70, 300);
        const double coastal_m = heightBehind(world_, BoundaryClass::OceanUnderContinent, 250, 450);
        qInfo("median %.0f m, collisions %.0f m, trenches %.0f m", median_m, collision_m,
              coastal_m);
        QVERIFY(collision_m > 3 * median_m);
        QVERIFY(coastal_m > 2 * median_m);
    }

    void coastsThatFitHaveRiftedApart() {
        const auto is_ridge = [](const Boundary& boundary) {
            return boundary.kind == BoundaryClass::Ridge;
        };
        QVERIFY(distanceKm(world_, under({800, 420}), is_ridge) < 500);
        const Wandering& wandering = world_.history->wandering;
        const auto then = [&](const Vec3& point) {
            return Vec3(poseAt(wandering.blocks[wandering.block.nearest(point)], 140) * point);
        };
        const Vec3 west = under({635, 420});
        const Vec3 east = under({900, 415});
        QVERIFY(angleBetween(then(west), then(east)) < 0.5 * angleBetween(west, east));
    }

    void everyTerraneAndProvinceLiesInOnePlate() {
        const Plates& plates = *world_.plates;
        QCOMPARE(std::ssize(plates.plates), 8);
        for (const Field<Label>* regions : {&plates.terrane, &plates.province}) {
            std::map<Label, Label> plate_of;
            for (Cell cell = 0; cell < plates.plate.size(); ++cell) {
                QCOMPARE(plate_of.try_emplace((*regions)[cell], plates.plate[cell]).first->second,
                         plates.plate[cell]);
            }
        }
    }

    void theSeedRerollsTheInteriorAndNotTheCoast() {
        Recipe recipe = world_.recipe;
        recipe.seed += 1;
        const World other = Pipeline().run(recipe);
        int land = 0;
        int changed = 0;
        for (Cell cell = 0; cell < other.ground().size(); ++cell) {
            QCOMPARE(other.ground()[cell] > 0, world_.ground()[cell] > 0);
            land += other.ground()[cell] > 0 ? 1 : 0;
            changed += other.ground()[cell] > 0 &&
                               std::abs(other.ground()[cell] - world_.ground()[cell]) > 100
                           ? 1
                           : 0;
        }
        QVERIFY(changed > land / 2);
    }

    void smallIslandsAreArcsAndHotSpots() {
        std::vector<QPolygonF> coasts{twoContinents()[0], islet({1400, 1000}, 11)};
        for (int link = -3; link <= 3; ++link) {
            coasts.push_back(islet({1300.0 - 4 * link * link, 450.0 + 52 * link}, 9));
        }
        const World world = Pipeline().run(recipeOf(readSketch(truthOf(coasts)), kLaid));
        const auto subducts = [](const Boundary& boundary) { return boundary.subducts(); };
        QVERIFY(distanceKm(world, under({1300, 450}), subducts) < 450);
        QVERIFY(std::ranges::any_of(world.history->volcanoes, [&](const Volcano& volcano) {
            return volcano.age_myr == 0 && angleBetween(volcano.at, under({1400, 1000})) < 0.015;
        }));
    }

    void aHeightmapKeepsItsHeightsAndCollidesAtItsRange() {
        const auto height_m = [](double x, double y) {
            const double inland = 1 - std::sqrt(square((x - 800) / 520) + square((y - 600) / 400));
            return 700 * inland +
                   4200 * bump((x - 900 - 0.2 * (y - 600)) / 60) * smoothstep(0.1, 0.4, inland);
        };
        QImage picture(kSize / 2, QImage::Format_Grayscale16);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                reinterpret_cast<quint16*>(picture.scanLine(y))[x] =
                    static_cast<quint16>(32768 + height_m(2 * x + 1, 2 * y + 1));
            }
        }
        const Heightmap heightmap = readHeightmap(picture);
        const World world = Pipeline().run(recipeOf(flood(heightmap, heightmap.likely), kLaid));
        double error_m = 0;
        double sum_m = 0;
        for (int y = 250; y < 950; y += 10) {
            for (int x = 450; x < 1150; x += 10) {
                error_m += std::abs(world.ground().at(under(QPoint(x, y))) - height_m(x, y));
                sum_m += std::abs(height_m(x, y));
            }
        }
        qInfo("heights are off by %.1f%%", 100 * error_m / sum_m);
        QVERIFY(error_m < 0.15 * sum_m);
        const auto collides = [](const Boundary& boundary) {
            return boundary.kind == BoundaryClass::Collision;
        };
        for (const QPoint crest : {QPoint(870, 450), {900, 600}, {930, 750}}) {
            QVERIFY(distanceKm(world, under(crest), collides) < 400);
        }
    }

    void strokesAndPlateEditsOutrankTheDrawing() const {
        Recipe recipe = world_.recipe;
        const LatLon open_sea = latLonOf(under({250, 950}));
        recipe.strokes = {
            {.tool = "land", .radius_km = 400, .points = {latLonOf(under({800, 1050}))}}};
        recipe.plate_edits = {
            {.id = 0, .kind = PlateEdit::Kind::Continent, .points = {open_sea}, .radius_km = 700},
            {.id = 1,
             .kind = PlateEdit::Kind::Ocean,
             .points = {latLonOf(under(kEastPx))},
             .radius_km = 600}};
        const World world = Pipeline().run(recipe);
        QVERIFY(world.ground().at(under({800, 1050})) > 0);
        QVERIFY(world.ground().at(pointAt(open_sea)) > 0);
        QVERIFY(world.ground().at(under(kEastPx)) < 0);
        QVERIFY(world.ground().at(under(kWestPx)) > 0);
    }

    void anyNumberOfPlatesAndAnyLandWillDo() {
        Reading all_land = sketch_;
        std::ranges::fill(all_land.region, 1);
        all_land.land[1] = 1;
        const Placement speck{.width_deg = 0.1, .height_deg = 0.1};
        for (auto [recipe, count] : {std::pair(world_.recipe, 2.0),
                                     {world_.recipe, 40.0},
                                     {recipeOf(all_land, {}), 8.0},
                                     {recipeOf(sketch_, speck), 8.0}}) {
            recipe.size = kSmallestSize;
            recipe.parameters.set("plates.count", count);
            const World world = Pipeline().run(recipe);
            QVERIFY(std::ssize(world.plates->plates) <= count);
            QVERIFY(std::ranges::all_of(world.ground().values(),
                                        [](float own) { return std::abs(own) < 12000; }));
        }
    }

    void itIsSavedAndTheSameOnOneThread() {
        const QTemporaryDir folder;
        saveWorld({{world_.recipe}, std::make_shared<const World>(world_)},
                  folder.filePath("drawn.craton"));
        Recipe recipe = openWorld(folder.filePath("drawn.craton")).authored.recipe;
        Job(1).run([&] { QVERIFY(Pipeline().run(recipe).ground() == world_.ground()); });

        Patch damaged = *recipe.patch(kDrawingPatch);
        damaged.tables["shore_px"].pop_back();
        recipe.patches[kDrawingPatch] = std::make_shared<const Patch>(damaged);
        QVERIFY_THROWS_EXCEPTION(InputError, Pipeline().run(recipe));
    }

private:
    Reading sketch_ = readSketch(pencilPhoto());
    World world_ = Pipeline().run(recipeOf(sketch_, kLaid));
};

QTEST_GUILESS_MAIN(DrawnWorldTest)
#include "drawn_world_test.moc"
