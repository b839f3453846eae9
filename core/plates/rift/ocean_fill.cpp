#include "core/plates/rift/ocean_fill.h"

#include "core/sphere/distance.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"

#include <queue>

namespace craton {
namespace {

/// Plates' outlines are smoothed afterwards, so the fill needs no finer a grid.
constexpr int kFillSize = 256;
// Mean waits, against 1 for a piece off a rifted coast.
constexpr double kLeadingCoastWait = 22;
constexpr double kOceanInRiftWait = 5;

/// How the nearest coast bears on a cell of sea.
struct Waters {
    /// From 0 to 1: how far it is a rifted coast, and how far an old coast that leads its plate.
    Field<float> young;
    Field<float> ahead;
    Field<float> offshore_rad;
};

Waters watersOf(const Plates& plates, const Field<Flag>& rifted, const Grid& grid) {
    std::vector<Vec3> coast;
    std::vector<Cell> coast_cells;
    const Grid& fine = rifted.grid();
    for (Cell cell = 0; cell < fine.cellCount(); ++cell) {
        const auto sea = [&](Cell next) { return plates.continental[next] == 0; };
        if (!sea(cell) && std::ranges::any_of(fine.neighbours(cell), sea)) {
            coast.push_back(fine.centre(cell));
            coast_cells.push_back(cell);
        }
    }
    Nearest nearest = nearestPoint(grid, coast);
    Field<float> young(grid);
    Field<float> ahead(grid);
    forEachCell(grid, [&](Cell cell, const Vec3& point) {
        if (nearest.source[cell] < 0) {
            return;
        }
        const Cell shore = coast_cells[nearest.source[cell]];
        const Plate& plate = plates.plates[plates.plate[shore]];
        const double leading =
            plate.velocityAt(point).normalized().dot((point - plate.centre).normalized());
        const double near = smoothstep(0.55, 0.25, nearest.distance_rad[cell]);
        young[cell] = static_cast<float>(rifted[shore] != 0 ? near : 0);
        ahead[cell] = static_cast<float>(rifted[shore] != 0 ? 0 : smoothstep(-0.45, 0.25, leading));
    });
    return {blur(young, 0.03), blur(ahead, 0.03), std::move(nearest.distance_rad)};
}

/// Seeds plates round the old ocean's rim, each of which heads for the nearest leading coast.
void addOceanPlates(Key key, int extra, const Waters& waters, Plates& plates) {
    for (int index = 0; index < extra; ++index) {
        std::pair<double, int> best{0, -1};
        for (int attempt = 0; attempt < 40; ++attempt) {
            const Vec3 at = key(index)(attempt).point();
            double room = plates.continental.nearest(at) != 0
                              ? 0
                              : std::min(0.25, 2.0 * waters.offshore_rad.nearest(at));
            for (const Plate& other : plates.plates) {
                room = std::min(room, 0.35 * angleBetween(at, other.centre));
            }
            // In mid-ocean a faster neighbour would close round it.
            room *= smoothstep(0.4, 0.18, waters.offshore_rad.nearest(at));
            best =
                std::max(best, {room * (1.1 + waters.ahead.nearest(at) - waters.young.nearest(at)),
                                attempt});
        }
        if (best.first < 0.06) {
            continue;
        }
        const Vec3 at = key(index)(best.second).point();
        const Vec3 inshore = -gradient(waters.offshore_rad, waters.offshore_rad.grid().cellAt(at));
        const Vec3 direction = inshore.normalized() + 0.4 * key(index)("heading").direction(at);
        const double speed_mm_per_yr = key(index)("speed").uniform(40, 85);
        plates.plates.push_back(
            {-1, at, at.cross(direction.normalized()) * (speed_mm_per_yr / plates.radius_km)});
    }
}

} // namespace

void fillOceans(Key key, std::span<const Nucleus> nuclei, int extra, const Field<Flag>& rifted,
                Plates& plates) {
    const Grid grid(kFillSize);
    const Waters waters = watersOf(plates, rifted, grid);
    const auto first_extra = std::ssize(plates.plates);
    addOceanPlates(key("plates"), extra, waters, plates);

    // A piece has a pace of 0. A large oceanic nucleus spreads faster than a small one.
    std::vector<double> pace(plates.plates.size());
    using Offer = std::tuple<float, Cell, Label>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    for (Label index = 0; index < static_cast<Label>(plates.plates.size()); ++index) {
        const bool painted = index < std::ssize(nuclei);
        if (painted ? nuclei[index].crust == Crust::Oceanic : index >= first_extra) {
            pace[index] = painted ? 0.9 + 2.2 * nuclei[index].radius_km / plates.radius_km
                                  : key("pace")(index).uniform(0.85, 1.4);
            offers.emplace(0, grid.cellAt(plates.plates[index].centre), index);
        }
    }
    for (Cell cell = 0; cell < rifted.size(); ++cell) {
        const auto sea = [&](Cell next) { return plates.plate[next] == kNoLabel; };
        if (!sea(cell) && std::ranges::any_of(rifted.grid().neighbours(cell), sea)) {
            offers.emplace(0, grid.cellAt(rifted.grid().place(cell)), plates.plate[cell]);
        }
    }

    const Noise drag(key("drag"), 0.7, 0.17);
    Field<Label> label(grid, kNoLabel);
    while (!offers.empty()) {
        const auto [time, cell, plate] = offers.top();
        offers.pop();
        if (label[cell] != kNoLabel) {
            continue;
        }
        label[cell] = plate;
        const Vec3 point = grid.centre(cell);
        if (plates.continental.nearest(point) != 0 && time > 0) {
            continue;
        }
        const double young = waters.young[cell];
        const double mean_wait =
            portable::exp(0.7 * drag(point)) *
            (pace[plate] > 0 ? mix(1.0, kOceanInRiftWait, young) / pace[plate]
                             : mix(2.2, 1.0, young) + kLeadingCoastWait * waters.ahead[cell]);
        for (const Cell next : grid.neighbours(cell)) {
            if (label[next] == kNoLabel) {
                const double luck = -portable::log(1 - key(cell)(next).uniform());
                const double step_rad = (grid.centre(next) - point).norm();
                offers.emplace(time + mean_wait * step_rad * (luck + 1e-3), next, plate);
            }
        }
    }
    checkCancelled();
    forEachCell(rifted.grid(), [&](Cell cell) {
        if (plates.plate[cell] == kNoLabel) {
            plates.plate[cell] = label.nearest(rifted.grid().place(cell));
        }
    });
    if (std::ranges::count(plates.plate.values(), kNoLabel) > 0) {
        fillFromNearest(plates.plate);
    }
}

} // namespace craton
