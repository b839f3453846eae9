#include "core/plates/drawing/carriers.h"

#include "core/sphere/distance.h"
#include "core/sphere/regions.h"

namespace craton {
namespace {

/// A continent with less of the land than this rides with a larger one, if that is near.
constexpr double kLeastOwnShare = 0.07;
/// A smaller one never has a plate of its own. Greenland, with 2.2 million, has none.
constexpr double kSmallestOwnKm2 = 2.5e6;
/// Japan lies about this far off Asia, behind its own trench.
constexpr double kEscortKm = 900;

/// Islands this far apart are links of one chain.
constexpr double kLinkKm = 620;
constexpr int kFewestLinks = 3;
/// A chain's standard deviation is this many times as large along it as across.
constexpr double kLeastChainStretch = 2.2;

constexpr double kOffshoreReachKm = 5000;

Field<Flag> flagsOf(const Grid& grid, std::span<const Cell> cells) {
    Field<Flag> flags(grid);
    for (const Cell cell : cells) {
        flags[cell] = 1;
    }
    return flags;
}

double gapKm(const Lands& lands, const Field<float>& offshore_km, const Landmass& mass) {
    double gap_km = kOffshoreReachKm;
    for (const Cell cell : mass.cells) {
        gap_km = std::min<double>(gap_km, offshore_km.at(lands.grid().place(cell)));
    }
    return gap_km;
}

} // namespace

Carrier carrierOf(const Lands& lands, std::vector<Cell> cells) {
    const Grid& grid = lands.grid();
    const Vec3 middle = spreadOf(grid, cells).centre;
    Carrier carrier{.centre = grid.centre(*std::ranges::max_element(
                        cells, {}, [&](Cell cell) { return grid.centre(cell).dot(middle); }))};
    for (const Cell cell : cells) {
        carrier.area_km2 += grid.area(cell) * square(lands.radius_km);
    }
    carrier.cells = std::move(cells);
    return carrier;
}

std::vector<Vec3> rimOf(const Lands& lands, const Carrier& carrier) {
    const Grid& grid = lands.grid();
    const Field<Flag> own = flagsOf(grid, carrier.cells);
    std::vector<Vec3> rim;
    for (const Cell cell : carrier.cells) {
        if (std::ranges::any_of(grid.neighbours(cell), [&](Cell next) { return own[next] == 0; })) {
            rim.push_back(grid.centre(cell));
        }
    }
    return rim;
}

Field<float> offshoreKm(const Lands& lands, const Carrier& carrier) {
    const Grid coarse(lands.grid().size() / 2);
    const Field<Flag> own = flagsOf(lands.grid(), carrier.cells);
    const Nearest rim =
        nearestPoint(coarse, rimOf(lands, carrier), kOffshoreReachKm / lands.radius_km);
    return tabulate<float>(coarse, [&](Cell cell) {
        return rim.distance_rad[cell] * lands.radius_km *
               (own.nearest(coarse.place(cell)) != 0 ? -1 : 1);
    });
}

std::vector<Carrier> continentCarriers(const Lands& lands, int most) {
    double land_km2 = 0;
    for (const Landmass& mass : lands.masses) {
        land_km2 += mass.area_km2;
    }
    std::vector<Carrier> carriers;
    std::vector<Field<float>> offshore_km;
    for (const Landmass& mass : lands.masses) {
        std::pair<double, std::size_t> nearest{kEscortKm, carriers.size()};
        for (std::size_t index = 0; index < carriers.size(); ++index) {
            nearest = std::min(nearest, {gapKm(lands, offshore_km[index], mass), index});
        }
        const bool escorted = nearest.second < carriers.size();
        const bool major = carriers.empty() || mass.area_km2 > kLeastOwnShare * land_km2;
        if (mass.continental && std::ssize(carriers) < most &&
            (major || (!escorted && mass.area_km2 > kSmallestOwnKm2))) {
            carriers.push_back(carrierOf(lands, mass.cells));
            offshore_km.push_back(offshoreKm(lands, carriers.back()));
        } else if (escorted) {
            std::ranges::copy(mass.cells, std::back_inserter(carriers[nearest.second].cells));
        }
    }
    return carriers;
}

std::vector<Carrier> arcCarriers(const Lands& lands, std::span<const Carrier> others, int most) {
    const Grid& grid = lands.grid();
    Field<Flag> carried(grid);
    for (const Carrier& other : others) {
        for (const Cell cell : other.cells) {
            carried[cell] = 1;
        }
    }
    const Pieces groups = connectedPieces(
        tabulate<Flag>(grid, [&](Cell cell) { return lands.inland_km[cell] > -kLinkKm / 2; }));
    std::vector<std::vector<Cell>> cells(groups.label.size());
    std::vector<int> links(groups.label.size());
    for (const Landmass& mass : lands.masses) {
        if (carried[mass.cells.front()] == 0) {
            const int group = groups.piece[mass.cells.front()];
            std::ranges::copy(mass.cells, std::back_inserter(cells[group]));
            ++links[group];
        }
    }
    std::vector<Carrier> arcs;
    for (std::size_t group = 0; group < cells.size() && std::ssize(arcs) < most; ++group) {
        if (links[group] < kFewestLinks) {
            continue;
        }
        const Spread spread = spreadOf(grid, cells[group]);
        if (spread.length_rad > kLeastChainStretch * spread.width_rad) {
            arcs.push_back(carrierOf(lands, std::move(cells[group])));
            arcs.back().arc = true;
        }
    }
    return arcs;
}

} // namespace craton
