#include "core/atlas/map_artist.h"
#include "core/history/run_history.h"
#include "core/pipeline/drift_run.h"
#include "core/plates/drift/budget.h"
#include "core/plates/drift/census.h"
#include "core/plates/drift/drift_patch.h"
#include "core/plates/drift/recycling.h"
#include "core/plates/drift/today.h"
#include "core/plates/make_plates.h"

#include <QTest>
#include <set>

using namespace craton;
using namespace craton::drift;

namespace {

constexpr double kRadiusKm = 6371;

Recipe driftRecipe(double myr) {
    Recipe recipe{.seed = 2};
    recipe.parameters.set("plates.method", "drift");
    recipe.parameters.set("plates.drift_myr", myr);
    return recipe;
}

void runTo(double myr, Simulation& simulation) {
    while (simulation.myr() < myr) {
        simulation.step();
    }
}

std::uint64_t hashOf(const Plates& plates) {
    return contentHash(driftPatchOf(plates));
}

/// Two hemispheres of plain floor. The eastern turns east about the pole, so they part along 0°
/// and meet along 180°.
struct TwoPlates {
    Lithosphere crust;
    CrustMap map;

    TwoPlates(float west_age_myr, float east_age_myr, double spin_rad_per_myr) {
        const Mesh& mesh = Mesh::get();
        crust.mm_per_yr = 1 / kRadiusKm;
        crust.in_mantle = crust.first_in_mantle = 10;
        crust.rafts = {{.track = {Vec3::Zero()}}, {.track = {Vec3::UnitZ() * spin_rad_per_myr}}};
        map.parcel = tabulate<std::int32_t>(mesh.grid, [](Cell cell) { return cell; });
        map.plate =
            tabulate<Label>(mesh.grid, [&](Cell cell) { return mesh.centre[cell].y() > 0; });
        for (Cell cell = 0; cell < mesh.grid.cellCount(); ++cell) {
            crust.parcels.push_back(
                {.at = mesh.centre[cell],
                 .area_sr = mesh.area_sr[cell],
                 .formed_myr = map.plate[cell] == 1 ? -east_age_myr : -west_age_myr,
                 .plate = map.plate[cell]});
        }
        weighFloors(map, crust);
    }

    void run(int steps, Mantle& mantle) {
        for (int step = 0; step < steps; ++step) {
            moveCrust(kStepMyr, crust);
            drawCrust(crust, map);
            spreadRidges(crust, map);
            consumeOverlaps(map, mantle, crust);
        }
    }

    const Parcel& at(double lon_deg) const {
        return crust.parcels[map.parcel.nearest(pointAt(LatLon{0.5, lon_deg}))];
    }
};

} // namespace

class DriftTest : public QObject {
    Q_OBJECT

    // One run of 600 Myr serves most of the facts.
    Simulation long_run_{driftRecipe(0)};
    std::vector<Census> censuses_;
    double first_rock_ = 0;
    Plates today_;
    History history_;

private Q_SLOTS:
    void initTestCase() {
        first_rock_ = lightRockOf(long_run_.crust());
        for (int myr = 0; myr <= 600; myr += 40) {
            runTo(myr, long_run_);
            censuses_.push_back(takeCensus(long_run_));
            if (myr == 200) {
                today_ = finishedPlates(long_run_, kRadiusKm);
            }
        }
        history_ = runHistory(2, Parameters(), today_);
    }

    void theMeshFindsTheCellsThatTheGridDoes() {
        const Mesh& mesh = Mesh::get();
        QVERIFY(mesh.grid.cellCount() >= 40000);
        int same = 0;
        for (int k = 0; k < 5000; ++k) {
            const Vec3 point = Key(k).point();
            same += mesh.cellAt(point.cast<float>()) == mesh.grid.cellAt(point) ? 1 : 0;
            for (const Cell cell : mesh.cellsRound(point.cast<float>())) {
                QVERIFY(angleBetween(point, mesh.grid.centre(cell)) < 2 * mesh.grid.spacing());
            }
        }
        QVERIFY(same > 4975);
    }

    void floorIsLightWhenYoungAndSinksWhenOld() {
        QVERIFY(excessWeight(Parcel{}, 5) < 0);
        QVERIFY(excessWeight(Parcel{}, 40) > 0);
        QVERIFY(excessWeight(Parcel{.thickness_km = kContinentalKm}, 200) < 0);
    }

    void aRidgeSpreadsEvenlyAtHalfTheRate() {
        Mantle mantle;
        TwoPlates world(150, 150, radians(0.5));
        world.run(40, mantle);
        // After 80 Myr the gap is 40° wide, with the ridge in its middle.
        for (const double lon_deg : {4, 12, 20, 28, 36}) {
            const double age_myr = world.crust.myr - world.at(lon_deg).formed_myr;
            QVERIFY(std::abs(age_myr - std::abs(lon_deg - 20) / 0.25) < 10);
        }
        QCOMPARE(world.at(16).plate, 0);
        QCOMPARE(world.at(24).plate, 1);
    }

    void theOlderFloorSinksAndAnArcGrowsAboveIt() {
        for (const bool east_is_older : {true, false}) {
            Mantle mantle;
            TwoPlates world(east_is_older ? 30 : 150, east_is_older ? 150 : 30, radians(0.5));
            world.run(20, mantle);
            // The two overlap from 180° to 160°W.
            const Label upper = east_is_older ? 0 : 1;
            QCOMPARE(world.at(-170).plate, upper);
            const Parcel arc = std::ranges::max(world.crust.parcels, {}, &Parcel::thickness_km);
            QVERIFY(arc.thickness_km > kOceanicKm + 3);
            QCOMPARE(arc.plate, upper);
            const Vec3 trench = pointAt(LatLon{0, east_is_older ? 180.0 : -160.0});
            QVERIFY(std::abs(arc.at.cast<double>().dot(eastAt(trench))) * kRadiusKm < 450);
        }
    }

    void theFlowRunsTowardsASlab() {
        TwoPlates world(50, 50, 0);
        Mantle mantle;
        const Vec3 slab = pointAt(LatLon{20, 50});
        for (int epoch = 0; epoch < 3; ++epoch) {
            mantle.receiveSlab(Mesh::get().grid.cellAt(slab), 100);
            mantle.convect(world.crust, world.map);
        }
        for (const Mantle::Sample& sample : mantle.samples()) {
            if (const double distance = angleBetween(sample.at, slab);
                distance > 0.25 && distance < 1) {
                QVERIFY(sample.flow.normalized().dot(tangentPart(sample.at, slab).normalized()) >
                        0.9);
            }
        }
    }

    void theMeanOfARigidFlowIsItsRotation() {
        const Vec3 spin(0.3, -0.5, 0.2);
        const Mantle mantle;
        MeanFlow mean;
        for (Mantle::Sample sample : mantle.samples()) {
            sample.flow = spin.cross(sample.at);
            if (sample.at.x() > 0) {
                mean.add(sample);
            }
        }
        QVERIFY((mean.spin() - spin).norm() < 0.06 * spin.norm());
    }

    void noLightRockIsMadeOrLost() {
        QVERIFY(std::abs(lightRockOf(long_run_.crust()) / first_rock_ - 1) < 1e-6);
    }

    void continentsKeepTheirAreaAndTheirSharpCoasts() {
        const Census& first = censuses_.front();
        for (const Census& census : censuses_) {
            QVERIFY(std::abs(census.continent_share / first.continent_share - 1) < 0.25);
            QVERIFY(census.plates >= 4 && census.plates <= 20);
            QVERIFY(census.median_coast_step_km > 0.97 * first.median_coast_step_km);
            QVERIFY(census.coast_step_km > 0.85 * first.coast_step_km);
            QVERIFY(census.coast_edges < 2 * first.coast_edges);
        }
    }

    void continentsCollideAndBreakUp() {
        const auto& marks = long_run_.crust().marks;
        QVERIFY(std::ranges::count(marks, EventKind::Collision, &Mark::kind) > 2);
        QVERIFY(std::ranges::count(marks, EventKind::Breakup, &Mark::kind) > 2);
        const auto [least, most] = std::ranges::minmax(censuses_, {}, &Census::gathered_share);
        QVERIFY(most.gathered_share > least.gathered_share + 0.2);
    }

    void arcsRaiseLandFromAWorldOfOcean() {
        Recipe recipe = driftRecipe(0);
        recipe.parameters.set("plates.land_share", 0.0);
        recipe.parameters.set("plates.count", 2.0);
        Simulation simulation(recipe);
        QCOMPARE(takeCensus(simulation).continent_share, 0.0);
        QVERIFY(finishedPlates(simulation, kRadiusKm).wandering.blocks.empty());
        runTo(300, simulation);
        QVERIFY(takeCensus(simulation).continent_share > 0);
        QVERIFY(takeCensus(simulation).plates >= 4);
    }

    void aPaintedContinentSetsOutAsPaintedAndRewindsToWhereItWas() {
        Recipe recipe = driftRecipe(10);
        recipe.nuclei = {{.at = {0, 0}, .heading_deg = 90, .speed_mm_per_yr = 100}};
        const Plates plates = makePlates(recipe);
        const Vec3 now = pointAt(LatLon{0, degrees(1000 / kRadiusKm)});
        QVERIFY(plates.continental.nearest(now) != 0);
        QVERIFY(plates.land_anchors.empty() && plates.sea_anchors.empty());
        const Pose& first =
            plates.wandering.blocks[plates.wandering.block.nearest(now)].poses.back();
        QCOMPARE(first.myr_ago, 10.0);
        QVERIFY(angleBetween(first.rotation * now, pointAt(LatLon{0, 0})) < 1e-6);
    }

    void rewoundContinentsLieOnTheFirstOnes() {
        const Plates first = makePlates(driftRecipe(0));
        const Grid& grid = first.plate.grid();
        double cells = 0;
        double home = 0;
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (const Label block = today_.wandering.block[cell]; block != kNoLabel) {
                const Pose& pose = today_.wandering.blocks[block].poses.back();
                QCOMPARE(pose.myr_ago, 200.0);
                cells += 1;
                home += first.continental.nearest(pose.rotation * grid.centre(cell));
            }
        }
        QVERIFY(home / cells > 0.85);
    }

    void platesAreWholeAndMoveAtEarthsSpeeds() {
        QCOMPARE(connectedPieces(today_.plate).label.size(), today_.plates.size());
        for (const Plate& plate : today_.plates) {
            QVERIFY(plate.area_km2 > 0);
            QVERIFY(plate.spin_rad_per_myr.norm() * kRadiusKm < 120);
        }
        const auto [least, most] = std::ranges::minmax(today_.plates, {}, &Plate::area_km2);
        QVERIFY(most.area_km2 > 5 * least.area_km2);
        std::map<Label, Label> plate_of;
        for (Cell cell = 0; cell < today_.plate.size(); ++cell) {
            const Label plate = today_.plate[cell];
            QCOMPARE(plate_of.try_emplace(today_.province[cell], plate).first->second, plate);
        }
        QVERIFY(!history_.sutures.empty());
    }

    void floorIsYoungestAtTheRidgesThatHistoryTraces() {
        std::set<BoundaryClass> kinds;
        std::array<std::vector<float>, 3> ages;
        for (const Boundary& boundary : history_.boundaries) {
            kinds.insert(boundary.kind);
            for (int k = 0; k < 3 && boundary.kind == BoundaryClass::Ridge; ++k) {
                const Vec3 aside = leftOf(boundary.points, 0) * (k * 350 / kRadiusKm);
                ages[k].push_back(history_.floor_age_myr.at(Vec3(boundary.points[0] + aside)));
            }
        }
        QVERIFY(kinds.size() >= 5);
        const auto median = [&](int k) {
            std::ranges::sort(ages[k]);
            return ages[k][ages[k].size() / 2];
        };
        QVERIFY(median(0) < 5);
        QVERIFY(median(1) > median(0) + 3 && median(2) > median(1) + 3);
    }

    void anyNumberOfThreadsGivesTheSamePlates() {
        std::set<std::uint64_t> hashes;
        for (const int threads : {1, 5}) {
            Job(threads).run([&] { hashes.insert(hashOf(makePlates(driftRecipe(60)))); });
        }
        QCOMPARE(hashes.size(), 1U);
    }

    void aWatchedMomentCanBeDrawnAndAdopted() {
        Recipe recipe = driftRecipe(4000);
        recipe.patches[kDriftPatch] = std::make_shared<const Patch>();
        DriftRun run(recipe);
        QCOMPARE(run.myr(), 0.0);
        while (run.myr() < 34) {
            run.step();
        }
        const std::shared_ptr<const World> world = run.preview();
        const QImage map = MapArtist(world, {}).draw(*equirectangular({}, {180, 90}));
        const Plates today = makePlates(run.adopted());
        int agreeing = 0;
        for (int k = 0; k < 180 * 50; ++k) {
            const int x = k % 180;
            const int y = 20 + k / 180;
            const bool blue = qBlue(map.pixel(x, y)) > qGreen(map.pixel(x, y));
            const Vec3 point = pointAt(LatLon{89.0 - 2 * y, 2 * x - 179.0});
            agreeing += blue == (today.continental.nearest(point) == 0) ? 1 : 0;
        }
        QVERIFY(agreeing > 0.92 * 180 * 50);
        for (const Layer& layer : layerTable()) {
            const Theme theme{
                .layer = &layer, .boundaries = Theme::Boundaries::Symbols, .motion = true};
            QVERIFY(!MapArtist(world, theme).draw(*equirectangular({}, {32, 16})).isNull());
        }

        const Plates simulated = makePlates(driftRecipe(34));
        QCOMPARE(hashOf(today), hashOf(simulated));
        QVERIFY(today.continental == simulated.continental);
        Recipe edited = run.adopted();
        edited.seed = 99;
        edited.nuclei = {{.at = {10, 10}}};
        QCOMPARE(hashOf(makePlates(edited)), hashOf(today));
    }

    void aDamagedPatchIsRefused() {
        const Patch sound = driftPatchOf(today_);
        const auto refused = [&](const std::function<void(Patch&)>& damage) {
            Patch patch = sound;
            damage(patch);
            try {
                platesFromDriftPatch(patch, kRadiusKm);
            } catch (const InputError&) {
                return true;
            }
            return false;
        };
        QVERIFY(!refused([](Patch& /*patch*/) {}));
        for (const auto& entry : sound.fields) {
            const std::string& name = entry.first;
            QVERIFY(refused([&](Patch& patch) { patch.fields.erase(name); }));
            QVERIFY(refused([&](Patch& patch) { patch.fields[name] = Field<float>(Grid(64)); }));
            for (const float value : {std::nanf(""), -2.0F, 1e9F}) {
                QVERIFY(refused([&](Patch& patch) { patch.fields[name][77] = value; }));
            }
        }
        for (const auto& entry : sound.tables) {
            const std::string& name = entry.first;
            QVERIFY(refused([&](Patch& patch) { patch.tables.erase(name); }));
            QVERIFY(refused([&](Patch& patch) { patch.tables[name].pop_back(); }));
            QVERIFY(refused([&](Patch& patch) { patch.tables[name].back() = std::nan(""); }));
            QVERIFY(refused([&](Patch& patch) { patch.tables[name].front() = 1e9; }));
        }
    }
};

QTEST_APPLESS_MAIN(DriftTest)
#include "drift_test.moc"
