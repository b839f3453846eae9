#pragma once

// What the methods claim, measured from their results. The tests and the docs' figures share these.

#include "core/history/rewind.h"
#include "core/history/run_history.h"
#include "core/plates/make_plates.h"
#include "core/plates/nuclei.h"
#include "core/plates/rift/rift.h"

#include <numeric>
#include <set>

namespace craton {

inline Recipe recipeOf(const std::string& method, std::uint64_t seed) {
    Recipe recipe{.seed = seed, .size = kDraftSize};
    recipe.parameters.set("plates.method", method);
    return recipe;
}

/// Three continents of different sizes, well apart, and an ocean among them.
inline Recipe paintedRecipe(const std::string& method, std::uint64_t seed) {
    Recipe recipe = recipeOf(method, seed);
    recipe.nuclei = {{0, {35, -70}, Crust::Continental, 3000, 270, 40},
                     {1, {-20, 25}, Crust::Continental, 2200},
                     {2, {30, 120}, Crust::Continental, 1200},
                     {3, {25, 40}, Crust::Oceanic, 1500}};
    return recipe;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? std::nan("")
                          : (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// For each continental nucleus, the connected ground under it over the area that was painted.
inline std::vector<double> sizeRatios(const Recipe& recipe, const Field<Flag>& land) {
    const Pieces pieces = connectedPieces(land);
    std::vector<double> ratios;
    for (const Nucleus& nucleus : recipe.nuclei) {
        if (nucleus.crust == Crust::Continental) {
            const int piece = pieces.piece.nearest(pointAt(nucleus.at));
            const double radius = nucleus.radius_km / recipe.parameters.number("planet.radius_km");
            ratios.push_back(piece < 0 ? 0 : pieces.area_sr[piece] / capArea(radius));
        }
    }
    return ratios;
}

/// The standard deviation over the mean of the continental crust on the continental nuclei's
/// plates.
inline double continentSpread(const Recipe& recipe, const Plates& plates) {
    const std::vector<Nucleus> nuclei = effectiveNuclei(recipe);
    const std::vector<double> area_sr = labelAreas(
        tabulate<Label>(plates.plate.grid(),
                        [&](Cell cell) {
                            return plates.continental[cell] != 0 ? plates.plate[cell] : kNoLabel;
                        }),
        static_cast<int>(plates.plates.size()));
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t index = 0; index < nuclei.size(); ++index) {
        if (nuclei[index].crust == Crust::Continental) {
            ++count;
            sum += area_sr[index];
            squares += square(area_sr[index]);
        }
    }
    return std::sqrt(squares * count / square(sum) - 1);
}

inline double sutureKm(const Plates& plates, const History& history) {
    double length_km = 0;
    for (const Suture& suture : history.sutures) {
        length_km += lengthOf(suture.points) * plates.radius_km;
    }
    return length_km;
}

/// Shares of the boundaries' length, transforms aside, that do what `pressure` says of their pair.
struct Pairings {
    double swelling_converge = 0;
    double shrinking_part = 0;
    /// The swelling plate goes under the shrinking one.
    double mixed_subduct = 0;
};

inline Pairings pairingsOf(const Plates& plates, const History& history) {
    std::array<double, 3> all{};
    std::array<double, 3> as_said{};
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.kind != BoundaryClass::Transform) {
            const bool left = plates.plates[boundary.left].expansion_rad_per_myr > 0;
            const bool right = plates.plates[boundary.right].expansion_rad_per_myr > 0;
            const int swelling = (left ? 1 : 0) + (right ? 1 : 0);
            const std::array agrees{!boundary.converges(), boundary.subducts() && right,
                                    boundary.converges()};
            all[swelling] += lengthOf(boundary.points);
            as_said[swelling] += agrees[swelling] ? lengthOf(boundary.points) : 0;
        }
    }
    return {as_said[2] / all[2], as_said[0] / all[0], as_said[1] / all[1]};
}

/// The blocks that lie over a point at the date of `to_today`.
inline std::set<Label> blocksOver(const Wandering& wandering, std::span<const Rotation> to_today,
                                  const Vec3& point) {
    std::set<Label> over;
    for (Label block = 0; block < static_cast<Label>(to_today.size()); ++block) {
        if (wandering.block.nearest(Vec3(to_today[block] * point)) == block) {
            over.insert(block);
        }
    }
    return over;
}

inline std::vector<Rotation> rotationsToToday(const Wandering& wandering, double myr_ago) {
    std::vector<Rotation> to_today;
    to_today.reserve(wandering.blocks.size());
    for (const Block& block : wandering.blocks) {
        to_today.push_back(poseAt(block, myr_ago).conjugate());
    }
    return to_today;
}

/// The share of the continents that lies under another at a date.
inline double overlapShare(const Wandering& wandering, double myr_ago) {
    const std::vector<Rotation> to_today = rotationsToToday(wandering, myr_ago);
    const Grid grid(128);
    double all = 0;
    double hidden = 0;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const auto count =
            static_cast<double>(blocksOver(wandering, to_today, grid.centre(cell)).size());
        all += count * grid.area(cell);
        hidden += std::max(0.0, count - 1) * grid.area(cell);
    }
    return hidden / all;
}

/// The share of today's rifted coasts that has another piece within 160 km at a date.
inline double closedShare(const Rifted& world, double myr_ago) {
    const Wandering& wandering = world.plates.wandering;
    const std::vector<Rotation> to_today = rotationsToToday(wandering, myr_ago);
    const Grid& grid = wandering.block.grid();
    double coast = 0;
    double closed = 0;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const auto sea = [&](Cell next) { return wandering.block[next] == kNoLabel; };
        if (world.rifted[cell] == 0 || std::ranges::none_of(grid.neighbours(cell), sea)) {
            continue;
        }
        const Vec3 then = to_today[wandering.block[cell]].conjugate() * grid.centre(cell);
        std::set<Label> near{wandering.block[cell]};
        for (int heading_deg = 0; heading_deg < 360; heading_deg += 45) {
            near.merge(blocksOver(
                wandering, to_today,
                travel(then, directionAt(then, heading_deg), 160 / world.plates.radius_km)));
        }
        ++coast;
        closed += near.size() > 1 ? 1 : 0;
    }
    return closed / coast;
}

/// How far apart two single pieces ever carry one point of the supercontinent.
inline double widestPartingKm(const Rifted& world, const Split& split, const Vec3& point) {
    const auto carried = [&](int half, double myr_ago) {
        const int piece = split.halves[half].front();
        return Vec3(poseAt(world.plates.wandering.blocks[piece], myr_ago) *
                    world.breakup.to_today[piece] * point);
    };
    double widest_rad = 0;
    for (int step = 0; step <= 40; ++step) {
        const double myr_ago = kRiftSpanMyr * step / 40;
        widest_rad = std::max(widest_rad, (carried(0, myr_ago) - carried(1, myr_ago)).norm());
    }
    return widest_rad * world.plates.radius_km;
}

/// A hinge whose halves have not split again, so that blocks show its motion alone.
inline bool isPlainHinge(const Split& split) {
    return split.kind == SplitKind::Hinge && split.halves[0].size() + split.halves[1].size() == 2;
}

} // namespace craton
