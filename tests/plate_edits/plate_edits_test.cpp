#include "core/history/boundaries.h"
#include "core/model/text.h"
#include "core/plates/edits/patchwork.h"
#include "core/plates/edits/splitting.h"
#include "core/plates/edits/steering.h"
#include "tests/plate_edits/edit_measures.h"

#include <QTest>

using namespace craton;

namespace {

using Kind = PlateEdit::Kind;

/// The first fact that History or the past relies on and that does not hold, or an empty string.
QString brokenInvariant(const Plates& plates) {
    std::vector<double> area_km2(plates.plates.size());
    std::map<Label, Label> plate_of_province;
    const Wandering& wandering = plates.wandering;
    for (Cell cell = 0; cell < plates.plate.size(); ++cell) {
        const Label plate = plates.plate[cell];
        area_km2.at(plate) += plates.plate.grid().area(cell) * square(plates.radius_km);
        if (plate_of_province.try_emplace(plates.province[cell], plate).first->second != plate) {
            return "a province lies in two plates";
        }
        if (!wandering.block.empty() &&
            (wandering.block[cell] != kNoLabel) != (plates.continental[cell] != 0)) {
            return "the blocks are not the continents";
        }
    }
    for (std::size_t plate = 0; plate < area_km2.size(); ++plate) {
        if (area_km2[plate] == 0 || std::abs(area_km2[plate] - plates.plates[plate].area_km2) > 1) {
            return "a plate is empty, or has the wrong area";
        }
    }
    const auto is_land = [&](const Vec3& point) { return plates.continental.nearest(point) != 0; };
    if (!std::ranges::all_of(plates.land_anchors, is_land) ||
        std::ranges::any_of(plates.sea_anchors, is_land)) {
        return "an anchor lies on the other crust";
    }
    const auto is_lost = [&](const Block& block) { return block.plate >= std::ssize(area_km2); };
    return std::ranges::any_of(wandering.blocks, is_lost) ? "a block has no plate" : "";
}

/// Two plates that meet along the equator and move as one, with a continent round (0°, 0°).
Plates hemispheres() {
    const Grid grid(kDraftSize);
    Plates plates{6371, {{0, Vec3::UnitZ()}, {1, -Vec3::UnitZ()}}};
    plates.plate = tabulate<Label>(grid, [](Cell, const Vec3& point) { return point.z() < 0; });
    plates.province = plates.terrane = plates.plate;
    plates.continental =
        tabulate<Flag>(grid, [](Cell, const Vec3& point) { return point.x() > 0.6; });
    plates.craton = Field<float>(grid);
    return plates;
}

int countOf(const Field<Flag>& flags) {
    return static_cast<int>(std::ranges::count(flags.values(), 1));
}

/// How much of the parallel at a latitude is ocean floor, between 30°W and 30°E.
double seaAcrossKm(const Plates& plates, double lat_deg) {
    double km = 0;
    for (int lon_deg = -30; lon_deg <= 30; ++lon_deg) {
        const bool sea = plates.continental.nearest(pointAt(LatLon{lat_deg, 1.0 * lon_deg})) == 0;
        km += sea ? radians(1) * 6371 * std::cos(radians(lat_deg)) : 0;
    }
    return km;
}

Vec3 slipBetween(const Plates& plates, LatLon left, LatLon right, LatLon at) {
    return relativeVelocity(plates, plates.plate.nearest(pointAt(left)),
                            plates.plate.nearest(pointAt(right)), pointAt(at));
}

} // namespace

class PlateEditsTest : public QObject {
    Q_OBJECT

    std::vector<Unedited> worlds_;

    const Unedited& grown() const { return worlds_.front(); }

private Q_SLOTS:
    void initTestCase() {
        for (const char* method : kMethods) {
            worlds_.emplace_back(method, 2);
        }
    }

    void anyEditsLeaveWhatHistoryNeeds() {
        for (const Unedited& world : worlds_) {
            const Plates edited = world.with(randomEdits(Key(5), 40));
            QCOMPARE(brokenInvariant(edited), "");
            QVERIFY(edited.plate != world.plates.plate);
            const History history = world.historyOf(edited);
            QVERIFY(std::ranges::all_of(history.floor_age_myr.values(),
                                        [](float age_myr) { return age_myr >= 0; }));
        }
    }

    void editingInTwoGoesGivesWhatOneGoGives() {
        const std::vector<PlateEdit> edits = randomEdits(Key(6), 18);
        for (const Unedited& world : worlds_) {
            const Plates at_once = world.with(edits);
            const Plates in_turn = editPlates(world.with({edits.begin(), edits.begin() + 9}),
                                              world.recipe.seed, std::span(edits).subspan(9));
            QVERIFY(at_once.plate == in_turn.plate);
            QCOMPARE(countOf(editedCells(at_once, in_turn)), 0);
        }
    }

    void theStageAppliesEditsAlikeOnAnyThreads() {
        Recipe recipe = grown().recipe;
        recipe.plate_edits = randomEdits(Key(7), 12);
        Plates alone;
        Job(1).run([&] { alone = makePlates(recipe); });
        Plates together;
        Job(3).run([&] { together = grown().with(recipe.plate_edits); });
        QVERIFY(alone.plate != grown().plates.plate);
        QVERIFY(alone.plate == together.plate && alone.province == together.province);
        QVERIFY(alone.continental == together.continental && alone.craton == together.craton);
    }

    void keepingTheMethodsPlatesChangesNoResult() {
        PlateMaker maker;
        Recipe recipe = grown().recipe;
        recipe.plate_edits = randomEdits(Key(8), 6);
        QVERIFY(maker.make(recipe).plate != grown().plates.plate);
        recipe.plate_edits.clear();
        QVERIFY(maker.make(recipe).plate == grown().plates.plate);
        QVERIFY(maker.make(worlds_[2].recipe).plate == worlds_[2].plates.plate);
    }

    void aBrushTakesAboutOneTerraneOrProvinceWhateverTheMethod() {
        for (const Unedited& world : worlds_) {
            Patchwork patchwork(world.recipe.seed);
            std::array<std::size_t, 2> cells{};
            for (int dab = 0; dab < 40; ++dab) {
                const auto pieces =
                    patchwork.piecesUnder(world.plates, {.points = {recorded(Key(dab).point())},
                                                         .provinces = dab % 2 == 1});
                QCOMPARE(pieces.size(), 1U);
                cells[dab % 2] += pieces.front().size() / 20;
            }
            // The globe has some 98,000 cells, 1,000 terranes and 50 provinces.
            QVERIFY(cells[0] > 50 && cells[0] < 250);
            QVERIFY(cells[1] > 800 && cells[1] < 4500);
        }
    }

    void aPaintedTerraneChangesPlateAndNothingElseDoes() {
        for (const Unedited& world : worlds_) {
            const SeamPoint where = world.anySeamPoint(Key(1));
            const PlateEdit bite = world.biteAt(where);
            const Plates edited = world.with({bite});
            QCOMPARE(edited.plate.nearest(pointAt(bite.points[0])), world.seams[where.seam].left);
            QVERIFY(edited.continental == world.plates.continental);
            const Grid& grid = edited.plate.grid();
            for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
                QVERIFY(grid.centre(cell).dot(world.pointOf(where)) > 0.88 ||
                        (edited.plate[cell] == world.plates.plate[cell] &&
                         edited.province[cell] == world.plates.province[cell] &&
                         edited.craton[cell] == world.plates.craton[cell]));
            }
        }
    }

    void smallEditsLeaveDistantCoastsAlone() {
        for (const Unedited& world : {worlds_[0], worlds_[1]}) {
            const Field<float> before_m = world.groundOf(world.plates);
            const SeamPoint where = world.anySeamPoint(Key(3));
            // The first plate goes, so that all the others are numbered afresh.
            const Seam& first =
                world.seams[std::ranges::find(world.seams, 0, &Seam::left) - world.seams.begin()];
            for (const PlateEdit& edit :
                 {world.biteAt(where),
                  PlateEdit{.kind = Kind::Motion, .plate = world.places[2], .speed_mm_per_yr = 60},
                  PlateEdit{.kind = Kind::Merge,
                            .plate = world.places[first.right],
                            .points = {world.places[0]}}}) {
                const Plates edited = world.with({edit});
                const Field<float> after_m = world.groundOf(edited);
                QVERIFY(after_m != before_m);
                QVERIFY(coastsKeptBeyond(editedCells(world.plates, edited), 3000, before_m,
                                         after_m) > 0.999);
            }
        }
    }

    void paintedCrustOutranksANucleusAndTheLaterPaintWins() {
        const Unedited& world = grown();
        const Vec3 land = world.plates.land_anchors.front();
        const Vec3 sea = world.plates.sea_anchors.front();
        const PlateEdit drown{.kind = Kind::Ocean, .points = {recorded(land)}};
        const PlateEdit raise{.kind = Kind::Continent, .points = {recorded(sea)}};
        const Plates edited = world.with({drown, raise});
        const Field<float> height_m = world.groundOf(edited);
        QVERIFY(height_m.at(land) < 0 && seaShareNear(height_m, land, 150) > 0.7);
        QVERIFY(seaShareNear(height_m, sea, 200) < 0.3);
        QCOMPARE(edited.craton.nearest(land), 0.0F);

        const Plates restored =
            world.with({drown, {.kind = Kind::Continent, .points = drown.points}});
        QVERIFY(world.groundOf(restored).at(land) > 0);
    }

    void mergedPlatesMoveAsOneAndTheEmptiedOneGoes() {
        const Unedited& world = grown();
        const Seam& seam = world.seams.front();
        const PlateEdit merge{.kind = Kind::Merge,
                              .plate = world.places[seam.right],
                              .points = {world.places[seam.left]}};
        const Plates merged = world.with({merge});
        QCOMPARE(merged.plates.size(), world.plates.plates.size() - 1);
        const Plate& plate = merged.plates[merged.plate.nearest(pointAt(merge.points[0]))];
        QVERIFY(plate.spin_rad_per_myr == world.plates.plates[seam.right].spin_rad_per_myr);
        QVERIFY(std::abs(plate.area_km2 - world.plates.plates[seam.left].area_km2 -
                         world.plates.plates[seam.right].area_km2) < 1);

        // The second merge, and a stroke from one half over the other, have nothing left to do.
        const PlateEdit join{.kind = Kind::Join, .plate = merge.plate, .points = merge.points};
        QVERIFY(world.with({merge, merge, join}).plate == merged.plate);
    }

    void aShortLineIsCarriedOnToThePlatesEdges() {
        const Plates whole = hemispheres();
        const PlateEdit split{.kind = Kind::Split, .plate = {40, 90}, .points = {{20, 0}, {25, 0}}};
        const Plates halved = editPlates(whole, 1, {&split, 1});
        QCOMPARE(halved.plates.size(), 3U);
        QVERIFY(std::abs(halved.plates[2].area_km2 / (kPi * square(6371.0)) - 1) < 0.05);
        QCOMPARE(halved.plate.nearest(pointAt(split.plate)), 2);

        const PlateEdit astray{
            .kind = Kind::Split, .plate = {40, 90}, .points = {{-1, 0}, {-1, 1}}};
        const PlateEdit outside{.kind = Kind::Split,
                                .plate = {40, 90},
                                .points = {{-30, 0}, {-40, 10}, {-50, 0}, {-40, -10}, {-30, 0}}};
        QVERIFY(editPlates(whole, 1, {&outside, 1}).plate == whole.plate);
        QCOMPARE(brokenInvariant(editPlates(halved, 1, {&astray, 1})), "");
    }

    void aLoopCutsOutAPlate() {
        const Plates whole = hemispheres();
        const auto split = planSplit(whole, {{80, 0}, {80, 90}, {80, 180}, {80, -90}, {80, -10}},
                                     Parting::Shift, false);
        QVERIFY(split);
        const Plates cut = editPlates(whole, 1, {&split.value(), 1});
        QCOMPARE(cut.plate.nearest(Vec3(Vec3::UnitZ())), 2);
        QCOMPARE(cut.plate.nearest(pointAt(LatLon{70, 0})), 0);
    }

    void aShiftOpensAnEvenSeaAndAHingeAWedge() {
        const Plates whole = hemispheres();
        for (const double way : {1.0, -1.0}) {
            const std::vector<LatLon> line{{23 - 22 * way, 3}, {23 + 22 * way, 3}};
            const auto parting_at = [&](const Plates& plates, double lat_deg) {
                const LatLon at{lat_deg, 3};
                return slipBetween(plates, {20, 20}, {20, -20}, at).dot(eastAt(pointAt(at)));
            };
            const PlateEdit shift = planSplit(whole, line, Parting::Shift, true).value();
            const Plates shifted = editPlates(whole, 1, {&shift, 1});
            for (const double lat_deg : {10, 35}) {
                QVERIFY(parting_at(shifted, lat_deg) > 25);
                // A parallel crosses a crooked sea aslant, and is sampled every 110 km.
                const double share = seaAcrossKm(shifted, lat_deg) / (2 * shift.radius_km);
                QVERIFY2(share > 0.8 && share < 1.5, qPrintable(QString::number(share)));
            }
            QCOMPARE(seaAcrossKm(shifted, -5), 0.0);

            const PlateEdit hinge = planSplit(whole, line, Parting::Hinge, true).value();
            const Plates swung = editPlates(whole, 1, {&hinge, 1});
            QVERIFY(std::abs(parting_at(swung, line[0].lat_deg)) < 0.01);
            QVERIFY(parting_at(swung, line[1].lat_deg) > 25);
            QCOMPARE(seaAcrossKm(swung, 23 - 15 * way), 0.0);
            QVERIFY(seaAcrossKm(swung, 23 + 15 * way) > 700);
        }
    }

    void aMotionEditGivesTheVelocityThatItNames() {
        const PlateEdit edit{.kind = Kind::Motion,
                             .plate = {30, 50},
                             .heading_deg = 90,
                             .speed_mm_per_yr = 45,
                             .spin_deg_per_myr = 0.5};
        const Plates moved = editPlates(hemispheres(), 1, {&edit, 1});
        const Vec3 at = pointAt(edit.plate);
        QVERIFY((moved.plates[0].velocityAt(at) * 6371 - eastAt(at) * 45).norm() < 1e-9);
        QVERIFY(motionEdit(edit.plate, moved.plates[0].spin_rad_per_myr, 6371) == edit);
        QVERIFY(moved.plates[1].spin_rad_per_myr.isZero());
    }

    void motionsOfOnePlateDoNotPileUpAndGoWithTheirSplit() {
        const Plates whole = hemispheres();
        Plates edited = whole;
        std::vector<PlateEdit> edits;
        const auto add = [&](const PlateEdit& edit) {
            addPlateEdit(edits, edit, &edited);
            edited = editPlates(whole, 1, edits);
        };
        add({.kind = Kind::Motion, .plate = {30, 50}, .speed_mm_per_yr = 10});
        add({.kind = Kind::Motion, .plate = {-30, 50}, .speed_mm_per_yr = 20});
        add({.kind = Kind::Motion, .plate = {60, -50}, .speed_mm_per_yr = 30});
        QCOMPARE(edits.size(), 2U);
        QCOMPARE(edits[0].speed_mm_per_yr, 30.0);

        const std::vector<PlateEdit> unsplit = edits;
        add({.kind = Kind::Split, .plate = {40, 90}, .points = {{20, 0}, {25, 0}}});
        add({.kind = Kind::Motion, .plate = {30, 50}, .speed_mm_per_yr = 40});
        QCOMPARE(edits.size(), 4U);
        removePlateEdit(edits, edits[2].id, &edited);
        QVERIFY(edits == unsplit);
    }

    void anEditThatCannotBeValidIsRefusedWithItsCause() {
        const std::vector<std::pair<PlateEdit, const char*>> cases{
            {{.kind = Kind::Split, .points = {{1, 2}}}, "two different points"},
            {{.kind = Kind::Split, .points = {{1, 2}, {1, 2}}}, "two different points"},
            {{.kind = Kind::Ocean, .points = {{1, 2}}, .speed_mm_per_yr = 30}, "two different"},
            {{.kind = Kind::Merge}, "no points"},
            {{.kind = Kind::Join, .points = {{0, 0}, {0, 180}}}, "opposite points"},
            {{.kind = Kind::Join, .points = {{91, 0}}}, "not on the globe"},
            {{.kind = Kind::Motion, .heading_deg = NAN}, "not finite"},
            {{.kind = Kind::Motion, .hinge = LatLon()}, "hinge"}};
        for (const auto& [edit, cause] : cases) {
            QString said;
            try {
                makePlates({.plate_edits = {{.id = 9, .kind = Kind::Motion}, edit}});
            } catch (const InputError& error) {
                said = error.what();
            }
            QVERIFY2(said.startsWith("plate edit 2: ") && said.contains(cause), cause);
        }
    }

    void seamsAreClassedAsHistoryClassesThem() {
        // By `BoundaryClass`.
        constexpr std::array kOutcomes{Outcome::Mountains, Outcome::Mountains, Outcome::Islands,
                                       Outcome::Ocean,     Outcome::Rift,      Outcome::Sliding};
        for (const Unedited& world : worlds_) {
            double points = 0;
            double agreed = 0;
            for (const Boundary& boundary : classifyBoundaries(Key(0), world.plates, 140)) {
                for (std::size_t k = 2; k + 2 < boundary.points.size(); k += 7) {
                    const SeamPoint near =
                        nearestSeamPoint(world.seams, boundary.points[k]).value();
                    const Outcome outcome = outcomesAlong(world.seams[near.seam],
                                                          world.plates.plates, 6371)[near.index];
                    agreed += outcome == kOutcomes[static_cast<int>(boundary.kind)] ? 1 : 0;
                    ++points;
                }
            }
            QVERIFY2(agreed / points > 0.95, qPrintable(QString::number(agreed / points)));
        }
    }

    void wishesComeTrueInTheFinishedRelief() {
        int granted = 0;
        for (const Unedited& world : worlds_) {
            const SeamPoint where = world.anySeamPoint(Key(11));
            for (const Wish wish : {Wish::Mountains, Wish::Ocean, Wish::Sliding}) {
                const Answer answer = world.grant(where, wish);
                if (answer.verdict != Answer::Verdict::Granted) {
                    QVERIFY(answer.edits.empty());
                    continue;
                }
                ++granted;
                const Plates edited = world.with(answer.edits);
                QVERIFY(standsInWorld(world, edited, world.pointOf(where), wish));
                for (const PlateEdit& edit : answer.edits) {
                    QVERIFY(edit.speed_mm_per_yr < 1.15 * kEarthLikeMmPerYr);
                }
                const Answer again = grantWish(edited, world.recipe.seed, traceSeams(edited),
                                               world.places, where, wish);
                QVERIFY(again.verdict == Answer::Verdict::AlreadySo);
            }
        }
        QVERIFY(granted >= 9);
    }

    void anOceanOpensInTheHeartOfAContinent() {
        const Plates whole = hemispheres();
        const std::vector<Seam> seams = traceSeams(whole);
        const Answer answer =
            grantWish(whole, 2, seams, platePlaces(whole, {}),
                      nearestSeamPoint(seams, Vec3::UnitX()).value(), Wish::Ocean);
        const Plates parted = editPlates(whole, 2, answer.edits);
        QVERIFY(standsInWorld(grown(), parted, Vec3::UnitX(), Wish::Ocean));
        // Two plates that are alike share the least change equally.
        const auto northwards = [&](int plate) {
            return parted.plates[plate].velocityAt(Vec3::UnitX()).z() * 6371;
        };
        QVERIFY(std::abs(northwards(0) - 16) < 1 && std::abs(northwards(1) + 16) < 1);
    }

    void theSolverDisturbsLessThanAPlainShove() {
        double solved_km = 0;
        double shoved_km = 0;
        for (const Unedited& world : worlds_) {
            for (int place = 0; place < 6; ++place) {
                const SeamPoint where = world.anySeamPoint(Key(place));
                const Seam& seam = world.seams[where.seam];
                const auto [first, last] = stretchAround(seam, where.index, 6371);
                const Vec3& across = seam.leftwards[where.index];
                const double closing =
                    -slipAt(seam, where.index, world.plates.plates, 6371).dot(across);
                const double wanted = closing > 0 ? -32 : 40;
                std::vector<Plate> shoved = world.plates.plates;
                const Vec3 shove = world.pointOf(where).cross(across) * ((closing - wanted) / 6371);
                shoved[seam.left].spin_rad_per_myr += shove / 2;
                shoved[seam.right].spin_rad_per_myr -= shove / 2;
                shoved_km += outcomesChangedKm(world.plates, world.seams, shoved);
                solved_km += outcomesChangedKm(
                    world.plates, world.seams,
                    steerPlates(world.plates, world.seams, {where.seam, first, last, wanted}));
            }
        }
        QVERIFY2(solved_km < 0.8 * shoved_km, qPrintable(QString::number(solved_km / shoved_km)));
    }

    void aWishThatNoMotionCanGrantSaysSo() {
        // No one motion slides along, or closes on, every side of a plate 400 km across.
        Plates plates = hemispheres();
        plates.plates.push_back({-1, pointAt(LatLon{45, 0})});
        forCellsNear(plates.plate.grid(), plates.plates[2].centre, 0.035,
                     [&](Cell cell, const Vec3&) { plates.plate[cell] = 2; });
        const std::vector<Seam> seams = traceSeams(plates);
        const Answer answer =
            grantWish(plates, 1, seams, platePlaces(plates, {}),
                      nearestSeamPoint(seams, plates.plates[2].centre).value(), Wish::Mountains);
        QVERIFY(answer.verdict > Answer::Verdict::AlreadySo);
        QVERIFY(answer.edits.empty());
    }
};

QTEST_GUILESS_MAIN(PlateEditsTest)
#include "plate_edits_test.moc"
