#include "core/plates/rift/rift.h"

#include "core/plates/continents.h"
#include "core/plates/nuclei.h"
#include "core/plates/outlines.h"
#include "core/plates/rift/ocean_fill.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

constexpr double kOutlineSmoothingRad = 0.045;
/// A piece with more crust than this, a third more than Africa's, has begun to split again.
constexpr double kLargePieceSr = 1;

/// For each cell of today, its cell in the supercontinent, or `kNoCell` at sea. Where two pieces
/// overlap they have collided, and the one whose nucleus is relatively nearer lies on top.
Field<Cell> movePieces(const Supercontinent& land, std::span<const Disc> discs,
                       const Breakup& breakup) {
    const Grid& grid = land.piece.grid();
    std::vector<double> reach_cos(discs.size(), 1);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (const Label piece = land.piece[cell]; piece != kNoLabel) {
            reach_cos[piece] =
                std::min(reach_cos[piece], grid.centre(cell).dot(land.hearts[piece]));
        }
    }
    std::vector<Eigen::Matrix3d> back;
    back.reserve(discs.size());
    for (const Rotation& rotation : breakup.to_today) {
        back.push_back(rotation.conjugate().toRotationMatrix());
    }
    return tabulate<Cell>(grid, [&](Cell /*cell*/, const Vec3& point) {
        std::pair<double, Cell> best{1e9, kNoCell};
        for (int piece = 0; piece < std::ssize(discs); ++piece) {
            const Vec3 then = back[piece] * point;
            if (then.dot(land.hearts[piece]) > reach_cos[piece] - grid.spacing() &&
                land.piece.nearest(then) == piece) {
                const double away = (point - discs[piece].today).norm() / discs[piece].radius_rad;
                best = std::min(best, {away, grid.cellAt(then)});
            }
        }
        return best.second;
    });
}

/// A piece that would cover an oceanic nucleus founders there.
void sinkUnderOceans(Key key, std::span<const Nucleus> nuclei, std::span<const Disc> discs,
                     double planet_km, Field<Cell>& source) {
    const Noise shore(key, 0.25, 0.04, 0.6);
    for (const Nucleus& nucleus : nuclei) {
        const Vec3 at = pointAt(nucleus.at);
        if (nucleus.crust == Crust::Continental || source.nearest(at) == kNoCell) {
            continue;
        }
        double radius_rad = std::min(0.2, 0.5 * nucleus.radius_km / planet_km);
        for (const Disc& disc : discs) {
            radius_rad = std::min(radius_rad, 0.4 * angleBetween(at, disc.today));
        }
        forCellsNear(source.grid(), at, 2 * radius_rad, [&](Cell cell, const Vec3& point) {
            if ((point - at).norm() < radius_rad * std::max(0.4, 1 + 0.8 * shore(point))) {
                source[cell] = kNoCell;
            }
        });
    }
}

/// Cuts a flank off each large piece, along a fractal line. It has not moved yet: it is a plate of
/// its own that has only begun to pull away, as Somalia has.
void splitInPlace(Key key, std::span<const Disc> discs, Plates& plates) {
    const Grid& grid = plates.plate.grid();
    const Warp fractal(key("line"), 0.16, 0.7, 0.08);
    for (const Disc& disc : discs) {
        if (capArea(disc.radius_rad) * kCrustPerLand < kLargePieceSr) {
            continue;
        }
        const Key own = key(plates.plates[disc.nucleus].nucleus);
        const Vec3 outward = own.direction(disc.today);
        const Vec3 origin = fractal(disc.today);
        const auto flank = static_cast<Label>(plates.plates.size());
        std::vector<Cell> cells;
        Vec3 middle = Vec3::Zero();
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (plates.plate[cell] == disc.nucleus &&
                (fractal(grid.centre(cell)) - origin).dot(outward) > 0.5 * disc.radius_rad) {
                cells.push_back(cell);
                middle += grid.centre(cell);
            }
        }
        if (static_cast<double>(cells.size()) * square(grid.spacing()) < 0.06 * kLargePieceSr) {
            continue;
        }
        for (const Cell cell : cells) {
            plates.plate[cell] = flank;
        }
        const Vec3 centre = grid.centre(*std::ranges::max_element(
            cells, {}, [&](Cell c) { return grid.centre(c).dot(middle); }));
        const Vec3 parting = disc.today.cross(outward) * own("speed").uniform(8, 16);
        plates.plates.push_back(
            {-1, centre,
             plates.plates[disc.nucleus].spin_rad_per_myr + parting / plates.radius_km});
        checkCancelled();
    }
}

/// Numbers the old regions afresh, so that each lies in one plate. A plate's new floor is one more.
Field<Label> regionsToday(const Field<Label>& ancient, const Field<Cell>& source,
                          const Field<Label>& plate) {
    std::map<std::pair<Label, Label>, Label> numbers;
    Field<Label> today(plate.grid());
    for (Cell cell = 0; cell < plate.size(); ++cell) {
        const Label old = source[cell] == kNoCell ? kNoLabel : ancient[source[cell]];
        today[cell] = numbers.try_emplace({old, plate[cell]}, static_cast<Label>(numbers.size()))
                          .first->second;
    }
    return today;
}

/// The cells that lay beside another piece, give or take one.
Field<Flag> riftedCrust(const Field<Label>& piece, const Field<Cell>& source) {
    const Grid& grid = piece.grid();
    return tabulate<Flag>(grid, [&](Cell cell) {
        return source[cell] != kNoCell &&
               std::ranges::any_of(grid.ring(source[cell]), [&](Cell next) {
                   return piece[next] != kNoLabel && piece[next] != piece[source[cell]];
               });
    });
}

} // namespace

Rifted riftApart(const Recipe& recipe) {
    const Key key = Key(recipe.seed)("rift");
    const std::vector<Nucleus> nuclei = effectiveNuclei(recipe);
    Plates plates{.radius_km = recipe.parameters.number("planet.radius_km")};
    const std::vector<Disc> discs = packDiscs(nuclei, plates.radius_km);
    const Supercontinent land = cutSupercontinent(recipe, discs);
    Breakup breakup =
        planBreakup(key("splits"), land, discs, recipe.parameters.number("plates.hinges"));
    Field<Cell> source = movePieces(land, discs, breakup);
    sinkUnderOceans(key("foundered"), nuclei, discs, plates.radius_km, source);

    const Grid& grid = source.grid();
    Field<Label>& block = plates.wandering.block;
    block = tabulate<Label>(grid, [&](Cell cell) {
        return source[cell] == kNoCell ? kNoLabel : land.piece[source[cell]];
    });
    for (int piece = 0; piece < std::ssize(discs); ++piece) {
        // A piece of a cell or two may fall between the cells as it moves.
        block[grid.cellAt(discs[piece].today)] = static_cast<Label>(piece);
        plates.wandering.blocks.push_back(
            {static_cast<Label>(discs[piece].nucleus), breakup.poses[piece]});
    }
    for (const Split& split : breakup.splits) {
        if (split.kind != SplitKind::Still) {
            const Label piece = land.piece.nearest(split.middle);
            const Rotation& carry =
                breakup.to_today[piece == kNoLabel ? split.halves[0][0] : piece];
            plates.events.push_back({EventKind::Breakup, split.myr_ago, carry * split.middle});
        }
    }

    plates.plates = platesOf(nuclei, plates.radius_km);
    plates.continental = tabulate<Flag>(grid, [&](Cell cell) { return block[cell] != kNoLabel; });
    plates.plate = tabulate<Label>(grid, [&](Cell cell) {
        return block[cell] == kNoLabel ? kNoLabel : discs[block[cell]].nucleus;
    });
    splitInPlace(key("still"), discs, plates);
    Field<Flag> rifted = riftedCrust(land.piece, source);
    fillOceans(key("oceans"), nuclei, recipe.parameters.integer("plates.ocean_plates"), rifted,
               plates);
    plates.province = regionsToday(land.province, source, plates.plate);
    plates.terrane = regionsToday(land.terrane, source, plates.plate);
    smoothOutlines(plates, kOutlineSmoothingRad);
    plates.craton = findCratons(recipe.seed, plates);
    finishPlates(plates, nuclei);
    return {std::move(plates), std::move(breakup), std::move(rifted)};
}

Plates riftPlates(const Recipe& recipe) {
    return riftApart(recipe).plates;
}

} // namespace craton
