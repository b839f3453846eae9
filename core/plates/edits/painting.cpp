#include "core/plates/edits/painting.h"

#include "core/plates/edits/patchwork.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

#include <set>
#include <utility>

namespace craton {
namespace {

/// Passes of a mean over each cell's ring. Six blur by two cells.
constexpr int kRoundingPasses = 6;
constexpr int kRoundingRings = 3;
// How much of a cell's surroundings the plate must hold to gain it.
constexpr float kShareIfPainted = 0.3F;
constexpr float kShareIfNot = 0.56F;
/// Half a terrane.
constexpr double kCrumbSr = 0.006;

/// One anchor answers for this much ground round it.
constexpr double kAnchorGapKm = 900;
/// How far a torn coast strays from the line of its tear.
constexpr double kTornCoastKm = 210;
/// Each piece of a seaway that is about this long gets an anchor.
constexpr double kSeawayPieceKm = 600;

/// `cells`, then each ring of cells round them.
std::vector<Cell> widened(const Grid& grid, std::vector<Cell> cells, int rings) {
    Field<Flag> seen(grid);
    for (const Cell cell : cells) {
        seen[cell] = 1;
    }
    std::size_t done = 0;
    for (int ring = 0; ring < rings; ++ring) {
        for (const std::size_t end = cells.size(); done < end; ++done) {
            for (const Cell next : grid.ring(cells[done])) {
                if (std::exchange(seen[next], 1) == 0) {
                    cells.push_back(next);
                }
            }
        }
    }
    return cells;
}

/// For each cell of `band`, how much of its surroundings a plate would hold with the first
/// `painted` of them.
std::vector<float> sharesAfterJoining(const Plates& plates, Label plate,
                                      const std::vector<Cell>& band, std::size_t painted) {
    const Grid& grid = plates.plate.grid();
    Field<float> share(grid);
    std::vector<Ring> rings;
    rings.reserve(band.size());
    for (const Cell cell : band) {
        rings.push_back(grid.ring(cell));
        for (const Cell next : rings.back()) {
            share[next] = plates.plate[next] == plate ? 1 : 0;
        }
    }
    for (std::size_t k = 0; k < painted; ++k) {
        share[band[k]] = 1;
    }
    std::vector<float> mean(band.size());
    for (int pass = 0; pass < kRoundingPasses; ++pass) {
        for (std::size_t k = 0; k < band.size(); ++k) {
            float sum = share[band[k]];
            for (const Cell next : rings[k]) {
                sum += share[next];
            }
            mean[k] = sum / static_cast<float>(rings[k].count + 1);
        }
        for (std::size_t k = 0; k < band.size(); ++k) {
            share[band[k]] = mean[k];
        }
    }
    return mean;
}

/// Spreads a plate from its `edge` over the flagged cells, which join the terranes beside them.
void absorb(Plates& plates, Label plate, std::vector<Cell> edge, const Field<Flag>& loose) {
    for (std::size_t done = 0; done < edge.size(); ++done) {
        const Cell cell = edge[done];
        for (const Cell next : loose.grid().neighbours(cell)) {
            if (loose[next] != 0 && plates.plate[next] != plate && plates.plate[cell] == plate) {
                plates.plate[next] = plate;
                plates.terrane[next] = plates.terrane[cell];
                plates.province[next] = plates.province[cell];
                edge.push_back(next);
            }
        }
    }
}

/// The small scraps of the `donors` that reach into `band`.
Field<Flag> crumbsIn(const Plates& plates, const std::vector<Cell>& band,
                     const std::set<Label>& donors) {
    const Grid& grid = plates.plate.grid();
    const std::size_t most = cellsIn(grid, kCrumbSr);
    Field<Flag> crumb(grid);
    Field<Flag> judged(grid);
    for (const Cell start : band) {
        if (judged[start] != 0 || !donors.contains(plates.plate[start])) {
            continue;
        }
        const std::vector<Cell> cells = floodFrom(start, crumb, most, [&](Cell cell) {
            return plates.plate[cell] == plates.plate[start];
        });
        for (const Cell cell : cells) {
            judged[cell] = 1;
            crumb[cell] = cells.size() <= most ? 1 : 0;
        }
    }
    return crumb;
}

/// The centre of the piece's cell that is nearest to its middle.
Vec3 middleOf(const Grid& grid, const std::vector<Cell>& piece) {
    Vec3 sum = Vec3::Zero();
    for (const Cell cell : piece) {
        sum += grid.centre(cell);
    }
    return grid.centre(*std::ranges::max_element(
        piece, {}, [&](Cell cell) { return grid.centre(cell).dot(sum); }));
}

void setCrust(Plates& plates, Crust crust, std::span<const std::vector<Cell>> pieces) {
    const Grid& grid = plates.plate.grid();
    const Flag land = crust == Crust::Continental ? 1 : 0;
    std::vector<Vec3>& anchors = land != 0 ? plates.land_anchors : plates.sea_anchors;
    Field<Flag> painted(grid);
    for (const std::vector<Cell>& piece : pieces) {
        bool changed = false;
        for (const Cell cell : piece) {
            changed = std::exchange(plates.continental[cell], land) != land || changed;
            painted[cell] = 1;
        }
        if (!changed) {
            continue;
        }
        const Vec3 middle = middleOf(grid, piece);
        const auto answers = [&](const Vec3& anchor) {
            // A sea anchor keeps only its own sea open, and that may lie beyond an isthmus.
            return (anchor - middle).norm() * plates.radius_km < kAnchorGapKm &&
                   std::ranges::all_of(
                       respaced(Polyline{anchor, middle}, grid.spacing() / 2),
                       [&](const Vec3& point) {
                           return plates.continental.nearest(point) == land;
                       });
        };
        if (std::ranges::none_of(anchors, answers)) {
            anchors.push_back(middle);
        }
    }
    std::erase_if(land != 0 ? plates.sea_anchors : plates.land_anchors,
                  [&](const Vec3& anchor) { return painted.nearest(anchor) != 0; });
}

} // namespace

void joinPlate(Plates& plates, Label plate, std::span<const std::vector<Cell>> pieces) {
    const Grid& grid = plates.plate.grid();
    std::vector<Cell> painted;
    std::set<Label> donors;
    for (const std::vector<Cell>& piece : pieces) {
        if (plates.plate[piece.front()] != plate) {
            donors.insert(plates.plate[piece.front()]);
            painted.insert(painted.end(), piece.begin(), piece.end());
        }
    }
    const std::vector<Cell> band = widened(grid, painted, kRoundingRings);
    const std::vector<float> share = sharesAfterJoining(plates, plate, band, painted.size());
    Field<Flag> notch(grid);
    for (std::size_t k = 0; k < band.size(); ++k) {
        if (k < painted.size() && share[k] > kShareIfPainted) {
            plates.plate[band[k]] = plate;
        } else if (share[k] > kShareIfNot) {
            notch[band[k]] = 1;
        }
    }
    absorb(plates, plate, band, notch);
    absorb(plates, plate, band, crumbsIn(plates, band, donors));
}

void paintCrust(Plates& plates, Crust crust, std::vector<std::vector<Cell>> pieces,
                const Vec3& pressed) {
    const Flag land = crust == Crust::Continental ? 1 : 0;
    std::erase_if(pieces, [&](const std::vector<Cell>& piece) {
        return std::ranges::all_of(piece,
                                   [&](Cell cell) { return plates.continental[cell] == land; });
    });
    if (pieces.empty()) {
        return;
    }
    // Relief rounds a coast, and would lose a terrane's thin tongues.
    for (std::vector<Cell>& piece : pieces) {
        piece = widened(plates.plate.grid(), std::move(piece), 1);
    }
    const bool turns_over = plates.continental.nearest(pressed) != land;
    setCrust(plates, crust, pieces);
    if (turns_over) {
        (land != 0 ? plates.land_anchors : plates.sea_anchors).push_back(pressed);
    }
}

void openSeaway(Plates& plates, std::uint64_t seed, const Polyline& line,
                std::vector<float> half_width_km, const std::function<bool(Cell)>& may_sink) {
    const double km = 1 / plates.radius_km;
    const Noise torn(Key(seed)("torn seaway"), 1500 * km, 300 * km, 0.62);
    std::vector<float> stray_km;
    for (std::size_t k = 0; k < line.size(); ++k) {
        // A seaway comes to a point where it would be too narrow to last.
        const double lasting =
            smoothstep(0.28 * kNarrowestSeawayKm, 0.48 * kNarrowestSeawayKm, half_width_km[k]);
        half_width_km[k] *= static_cast<float>(lasting);
        stray_km.push_back(static_cast<float>(kTornCoastKm * lasting * torn(line[k])));
    }
    const double reach_km = *std::ranges::max_element(half_width_km) + 1.5 * kTornCoastKm;

    std::map<int, std::vector<Cell>> stretches;
    Sweep sweep(plates.plate.grid());
    for (const Offset& offset : sweep.beside(line, std::min(0.45, reach_km * km))) {
        const double across_km = offset.across_rad / km - valueAt(stray_km, offset.index);
        if (std::abs(across_km) < valueAt(half_width_km, offset.index) && may_sink(offset.cell)) {
            stretches[static_cast<int>(offset.along_rad / km / kSeawayPieceKm)].push_back(
                offset.cell);
        }
    }
    std::vector<std::vector<Cell>> pieces;
    pieces.reserve(stretches.size());
    for (auto& [number, cells] : stretches) {
        pieces.push_back(std::move(cells));
    }
    setCrust(plates, Crust::Oceanic, pieces);
}

} // namespace craton
