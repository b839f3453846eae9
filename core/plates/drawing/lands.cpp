#include "core/plates/drawing/lands.h"

#include "core/model/recipe.h"
#include "core/sphere/filters.h"
#include "core/sphere/regions.h"

namespace craton {
namespace {

/// About the mean width of Earth's shelves.
constexpr double kShelfKm = 70;
/// Iceland, the largest island that volcanoes alone have built, has 103,000.
constexpr double kLargestVolcanicIslandKm2 = 130'000;
/// An island this close to a continent was torn from it, as Sri Lanka and Sardinia were.
constexpr double kSplinterKm = 260;
/// Land that is nowhere further than this from the sea is only a bridge, like Panama or Suez.
constexpr double kIsthmusKm = 260;
constexpr double kGreatInteriorKm2 = 3e6;
constexpr double kSurveyReachKm = 1600;

/// The banks, cut where only an isthmus or a shelf joins two great interiors.
Field<std::int32_t> cutAtIsthmuses(const Lands& lands, const Pieces& banks) {
    const Grid& grid = lands.grid();
    const Pieces interiors = connectedPieces(
        tabulate<Flag>(grid, [&](Cell cell) { return lands.inland_km[cell] > kIsthmusKm; }));
    const auto first = static_cast<std::int32_t>(banks.label.size());
    Field<std::int32_t> part = banks.piece;
    std::vector<Cell> reached;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const std::int32_t interior = interiors.piece[cell];
        if (interior >= 0 &&
            interiors.area_sr[interior] * square(lands.radius_km) > kGreatInteriorKm2) {
            part[cell] = first + interior;
            reached.push_back(cell);
        }
    }
    for (std::size_t k = 0; k < reached.size(); ++k) {
        for (const Cell next : grid.neighbours(reached[k])) {
            if (part[next] >= 0 && part[next] < first) {
                part[next] = part[reached[k]];
                reached.push_back(next);
            }
        }
    }
    return part;
}

std::vector<Landmass> landmassesOf(const Lands& lands, const Pieces& banks) {
    const Grid& grid = lands.grid();
    const Field<std::int32_t> part = cutAtIsthmuses(lands, banks);
    std::vector<Landmass> masses(std::ranges::max(part.values()) + 1);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (lands.inland_km[cell] > 0) {
            Landmass& mass = masses[part[cell]];
            mass.cells.push_back(cell);
            mass.area_km2 += grid.area(cell) * square(lands.radius_km);
        }
    }
    std::erase_if(masses, [](const Landmass& mass) { return mass.cells.empty(); });
    std::ranges::stable_sort(masses, std::greater<>(), &Landmass::area_km2);
    for (Landmass& mass : masses) {
        mass.centre = spreadOf(grid, mass.cells).centre;
    }
    return masses;
}

void findContinents(Lands& lands) {
    const Pieces neighbourhoods = connectedPieces(tabulate<Flag>(
        lands.grid(), [&](Cell cell) { return lands.inland_km[cell] > -kSplinterKm / 2; }));
    std::vector<Flag> has_continent(neighbourhoods.label.size());
    for (Landmass& mass : lands.masses) {
        Flag& near_continent = has_continent[neighbourhoods.piece[mass.cells.front()]];
        mass.continental = near_continent != 0 || mass.area_km2 > kLargestVolcanicIslandKm2 ||
                           &mass == &lands.masses.front();
        near_continent = mass.continental ? 1 : 0;
    }
}

} // namespace

Spread spreadOf(const Grid& grid, std::span<const Cell> cells) {
    Vec3 sum = Vec3::Zero();
    for (const Cell cell : cells) {
        sum += grid.centre(cell);
    }
    // Land all round the globe has no middle.
    const Vec3 centre = sum.norm() > 1e-6 ? sum.normalized() : grid.centre(cells.front());
    const Vec3 east = eastAt(centre);
    const Vec3 north = northAt(centre);
    Eigen::Matrix2d moments = Eigen::Matrix2d::Zero();
    for (const Cell cell : cells) {
        const Eigen::Vector2d offset(grid.centre(cell).dot(east), grid.centre(cell).dot(north));
        moments += offset * offset.transpose() / static_cast<double>(cells.size());
    }
    const double excess = (moments(0, 0) - moments(1, 1)) / 2;
    const double angle = portable::atan2(moments(0, 1), excess) / 2;
    const double half_gap = std::sqrt(square(excess) + square(moments(0, 1)));
    return {centre, east * portable::cos(angle) + north * portable::sin(angle),
            std::sqrt(moments.trace() / 2 + half_gap),
            std::sqrt(std::max(0.0, moments.trace() / 2 - half_gap))};
}

Lands surveyLands(const DrawnMap& drawing, double radius_km) {
    const Grid grid(kDraftSize);
    Lands lands{.radius_km = radius_km};
    lands.inland_km = distanceToCoast(
        grid, [&](const Vec3& point) { return drawing.isLand(point); }, kSurveyReachKm / radius_km);
    forEachCell(grid, [&](Cell cell) { lands.inland_km[cell] *= static_cast<float>(radius_km); });

    const Pieces banks = connectedPieces(
        tabulate<Flag>(grid, [&](Cell cell) { return lands.inland_km[cell] > -kShelfKm; }));
    lands.masses = landmassesOf(lands, banks);
    findContinents(lands);
    std::vector<Flag> continental(banks.label.size());
    for (const Landmass& mass : lands.masses) {
        continental[banks.piece[mass.cells.front()]] = mass.continental ? 1 : 0;
    }
    lands.continental = tabulate<Flag>(grid, [&](Cell cell) {
        return banks.piece[cell] >= 0 && continental[banks.piece[cell]] != 0;
    });
    if (drawing.hasHeights()) {
        lands.upland_m = blur(tabulate<float>(grid,
                                              [&](Cell /*cell*/, const Vec3& point) {
                                                  return std::max(0.0, drawing.heightM(point));
                                              }),
                              grid.spacing());
    }
    return lands;
}

} // namespace craton
