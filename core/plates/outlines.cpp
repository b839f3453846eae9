#include "core/plates/outlines.h"

#include "core/plates/nuclei.h"
#include "core/sphere/filters.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// How much of each cell's surroundings a plate covers. Round its centre it counts for more.
Field<float> coverOf(const Plates& plates, Label index, double sigma_rad) {
    const Grid& grid = plates.plate.grid();
    Field<float> cover = blur(
        tabulate<float>(grid, [&](Cell cell) { return plates.plate[cell] == index; }), sigma_rad);
    const Vec3& centre = plates.plates[index].centre;
    if (plates.plate.nearest(centre) == index) {
        const double reach = std::min(0.45, 2 * sigma_rad);
        forCellsNear(grid, centre, reach, [&](Cell cell, const Vec3& point) {
            cover[cell] += static_cast<float>(bump((point - centre).norm() / reach));
        });
        cover[grid.cellAt(centre)] = 3;
    }
    return cover;
}

/// For each cell, the plate that covers most of its surroundings.
Field<Label> majority(const Plates& plates, double sigma_rad) {
    const Grid& grid = plates.plate.grid();
    Field<Label> winner = plates.plate;
    Field<float> most(grid);
    // Enough plates at a time to keep the workers busy, and few enough to take little memory.
    constexpr int kAtOnce = 8;
    const auto count = static_cast<int>(plates.plates.size());
    for (int first = 0; first < count; first += kAtOnce) {
        std::vector<Field<float>> covers(std::min(kAtOnce, count - first));
        parallelFor(static_cast<int>(covers.size()), [&](int k) {
            covers[k] = coverOf(plates, static_cast<Label>(first + k), sigma_rad);
        });
        forEachCell(grid, [&](Cell cell) {
            for (int k = 0; k < std::ssize(covers); ++k) {
                if (covers[k][cell] > most[cell]) {
                    most[cell] = covers[k][cell];
                    winner[cell] = static_cast<Label>(first + k);
                }
            }
        });
    }
    return winner;
}

} // namespace

void dropExclaves(Field<Label>& plate, const std::vector<Plate>& plates) {
    const Pieces pieces = connectedPieces(plate);
    std::vector<int> kept(plates.size(), -1);
    for (int piece = 0; piece < std::ssize(pieces.label); ++piece) {
        int& best = kept[pieces.label[piece]];
        best = best < 0 || pieces.area_sr[piece] > pieces.area_sr[best] ? piece : best;
    }
    for (int index = 0; index < std::ssize(plates); ++index) {
        if (plate.nearest(plates[index].centre) == index) {
            kept[index] = pieces.piece.nearest(plates[index].centre);
        }
    }
    if (std::ranges::count(kept, -1) + std::ssize(pieces.label) == std::ssize(kept)) {
        return;
    }
    forEachCell(plate.grid(), [&](Cell cell) {
        if (pieces.piece[cell] != kept[plate[cell]]) {
            plate[cell] = kNoLabel;
        }
    });
    fillFromNearest(plate);
}

std::vector<Plate> platesOf(std::span<const Nucleus> nuclei, double planet_radius_km) {
    std::vector<Plate> plates;
    for (const Nucleus& nucleus : nuclei) {
        plates.push_back({nucleus.id, pointAt(nucleus.at), spinOf(nucleus, planet_radius_km)});
    }
    return plates;
}

void smoothOutlines(Plates& plates, double sigma_rad) {
    const Grid& grid = plates.plate.grid();
    Field<Label> smooth = majority(plates, sigma_rad);
    dropExclaves(smooth, plates.plates);

    // Terranes and provinces spread from the cells that kept their plate into those that did not.
    std::vector<Cell> settled;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (smooth[cell] != plates.plate[cell]) {
            std::ranges::copy_if(grid.neighbours(cell), std::back_inserter(settled),
                                 [&](Cell next) { return smooth[next] == plates.plate[next]; });
        }
    }
    std::ranges::sort(settled);
    for (std::size_t k = 0; k < settled.size(); ++k) {
        const Cell cell = settled[k];
        for (const Cell next : grid.neighbours(cell)) {
            if (smooth[next] == smooth[cell] && plates.plate[next] != smooth[next]) {
                plates.plate[next] = smooth[next];
                plates.terrane[next] = plates.terrane[cell];
                plates.province[next] = plates.province[cell];
                settled.push_back(next);
            }
        }
    }
}

void finishPlates(Plates& plates, std::span<const Nucleus> nuclei) {
    const std::vector<double> area_sr =
        labelAreas(plates.plate, static_cast<int>(plates.plates.size()));
    for (std::size_t index = 0; index < area_sr.size(); ++index) {
        plates.plates[index].area_km2 = area_sr[index] * square(plates.radius_km);
    }
    for (const Nucleus& nucleus : nuclei) {
        auto& anchors =
            nucleus.crust == Crust::Continental ? plates.land_anchors : plates.sea_anchors;
        anchors.push_back(pointAt(nucleus.at));
    }
}

} // namespace craton
