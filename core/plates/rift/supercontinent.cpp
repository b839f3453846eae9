#include "core/plates/rift/supercontinent.h"

#include "core/plates/continents.h"
#include "core/plates/provinces.h"
#include "core/plates/torn_margins.h"
#include "core/sphere/distance.h"
#include "core/sphere/noise.h"

#include <utility>

namespace craton {
namespace {

/// However much is painted, some ocean is left for the pieces to move into.
constexpr double kMostCrustShare = 0.85;

double crustOf(const Disc& disc) {
    return capArea(disc.radius_rad) * kCrustPerLand;
}

/// The distance from a point to the nearest rim of some of the discs; negative inside.
double rimDistance(const Vec3& point, std::span<const Disc> discs, std::span<const int> which) {
    double least = 1e9;
    for (const int index : which) {
        least = std::min(least, (point - discs[index].ancient).norm() - discs[index].radius_rad);
    }
    return least;
}

/// Joins neighbours into ever larger parts. Those that have drifted least apart split last, so they
/// are joined first.
std::vector<Part> familyOf(std::span<const Disc> discs) {
    std::vector<Part> parts;
    std::vector<int> part_of;
    std::vector<std::tuple<double, int, int>> pairs;
    for (int a = 0; a < std::ssize(discs); ++a) {
        parts.push_back({{a}, crustOf(discs[a])});
        part_of.push_back(a);
        for (int b = 0; b < a; ++b) {
            const double then = (discs[a].ancient - discs[b].ancient).norm();
            const double gap = std::max(0.0, then - discs[a].radius_rad - discs[b].radius_rad);
            pairs.emplace_back((discs[a].today - discs[b].today).norm() - then + 8 * gap, a, b);
        }
    }
    std::ranges::sort(pairs);
    for (const auto& [parting, a, b] : pairs) {
        if (part_of[a] == part_of[b]) {
            continue;
        }
        Part both{.halves = {part_of[a], part_of[b]}};
        std::ranges::sort(both.halves, {},
                          [&](int half) { return std::pair(-parts[half].area_sr, half); });
        for (const int half : both.halves) {
            both.area_sr += parts[half].area_sr;
            std::ranges::copy(parts[half].pieces, std::back_inserter(both.pieces));
        }
        for (const int piece : both.pieces) {
            part_of[piece] = static_cast<int>(parts.size());
        }
        parts.push_back(std::move(both));
    }
    return parts;
}

/// How many of the first cells it takes to cover an area.
std::size_t cellsCovering(const Grid& grid, const std::vector<std::pair<float, Cell>>& cells,
                          double area_sr) {
    std::size_t count = 0;
    for (; count < cells.size() && area_sr > 0; ++count) {
        area_sr -= grid.area(cells[count].second);
    }
    return count;
}

/// The terranes that lie nearest the discs, give or take belts that are eager or reluctant.
Field<Flag> weldCrust(Key key, const Mosaic& terranes, std::span<const Disc> discs,
                      const Part& whole) {
    const Grid& grid = terranes.label.grid();
    const Noise belts(key, 0.9, 0.14, 0.72);
    const double reach = std::min(0.2, 0.22 * capRadius(std::min(kPi, whole.area_sr)));
    std::vector<double> cost;
    for (const Vec3& centre : terranes.centre) {
        // A soft minimum, which fills the gaps between the discs first.
        double nearness = 1e-30;
        for (const int piece : whole.pieces) {
            nearness += portable::exp(-rimDistance(centre, discs, std::array{piece}) / 0.12);
        }
        cost.push_back(-0.12 * portable::log(nearness) + 1.3 * reach * belts(centre));
    }
    // The last terrane is taken from its middle outwards, as far as it is needed.
    std::vector<std::pair<float, Cell>> cells;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const Label terrane = terranes.label[cell];
        const double out = (grid.centre(cell) - terranes.centre[terrane]).norm();
        cells.emplace_back(cost[terrane] + 0.002 * out, cell);
    }
    std::ranges::sort(cells);
    const double wanted_sr = std::min(whole.area_sr, 4 * kPi * kMostCrustShare);
    Field<Flag> crust(grid);
    for (const auto& [rank, cell] : std::span(cells).first(cellsCovering(grid, cells, wanted_sr))) {
        crust[cell] = 1;
    }
    return crust;
}

/// Cuts parts in two. While it works, `piece` holds the index of each cell's smallest part so far.
class Cutter {
public:
    Cutter(Key key, std::span<const Disc> discs, const Mosaic& provinces, const Mosaic& terranes,
           double following, Supercontinent& land)
        : discs_(discs), provinces_(provinces), terranes_(terranes), following_(following),
          land_(land), grid_(land.piece.grid()) {
        const Warp fractal(key, 0.3, 0.85, 3 * grid_.spacing(), 0.5);
        warped_ = tabulate<Vec3f>(grid_, [&](Cell cell, const Vec3& point) {
            return (land.piece[cell] == kNoLabel ? point : fractal(point)).cast<float>().eval();
        });
    }

    void cut(int index) {
        Part& part = land_.parts[index];
        const Part& first = land_.parts[part.halves[0]];
        const Part& second = land_.parts[part.halves[1]];
        const auto side = [&](const Vec3& point) {
            return rimDistance(point, discs_, first.pieces) -
                   rimDistance(point, discs_, second.pieces);
        };
        // The side that a province is on jumps at its border, so a level line clings to sutures.
        std::vector<double> province_side(provinces_.count());
        std::ranges::transform(provinces_.centre, province_side.begin(), side);
        std::vector<std::pair<float, Cell>> cells;
        double area_sr = 0;
        for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
            if (land_.piece[cell] == index) {
                const Vec3 point = mix<Vec3>(warped_[cell].cast<double>(),
                                             terranes_.centre[terranes_.label[cell]], 0.15);
                cells.emplace_back(
                    mix(side(point), province_side[provinces_.label[cell]], 0.9 * following_),
                    cell);
                area_sr += grid_.area(cell);
            }
        }
        std::ranges::sort(cells);
        std::size_t count = cellsCovering(grid_, cells, area_sr * first.area_sr / part.area_sr);
        count = std::min(count, cells.size() - std::min(cells.size(), second.pieces.size()));
        for (std::size_t k = 0; k < cells.size(); ++k) {
            land_.piece[cells[k].second] = static_cast<Label>(part.halves[k < count ? 0 : 1]);
        }
        for (int turn = 0; turn < 2; ++turn) {
            giveUpStrays(part.halves[turn], part.halves[1 - turn], cells);
        }
        traceLine(part, cells);
    }

private:
    /// A scrap of one half that lies against the other, cut off from its own, changes sides.
    void giveUpStrays(int half, int other, const std::vector<std::pair<float, Cell>>& cells) {
        std::vector<std::vector<Cell>> scraps;
        Field<Flag> seen(grid_);
        std::size_t total = 0;
        for (const auto& [rank, start] : cells) {
            if (land_.piece[start] != half || std::exchange(seen[start], 1) != 0) {
                continue;
            }
            std::vector<Cell> scrap{start};
            bool touches = false;
            for (std::size_t k = 0; k < scrap.size(); ++k) {
                for (const Cell next : grid_.neighbours(scrap[k])) {
                    touches = touches || land_.piece[next] == other;
                    if (land_.piece[next] == half && std::exchange(seen[next], 1) == 0) {
                        scrap.push_back(next);
                    }
                }
            }
            total += scrap.size();
            if (touches) {
                scraps.push_back(std::move(scrap));
            }
        }
        for (const std::vector<Cell>& scrap : scraps) {
            for (const Cell cell : scrap) {
                land_.piece[cell] = static_cast<Label>(8 * scrap.size() < total ? other : half);
            }
        }
    }

    void traceLine(Part& part, const std::vector<std::pair<float, Cell>>& cells) const {
        for (const auto& [rank, cell] : cells) {
            const Ring ring = grid_.ring(cell);
            const auto across = [&](Cell next) { return land_.piece[next] == part.halves[1]; };
            const auto outside = [&](Cell next) {
                return !across(next) && land_.piece[next] != part.halves[0];
            };
            if (land_.piece[cell] == part.halves[0] && std::ranges::any_of(ring, across)) {
                part.line.push_back(grid_.centre(cell));
                if (std::ranges::any_of(ring, outside)) {
                    part.line_ends.push_back(grid_.centre(cell));
                }
            }
        }
    }

    std::span<const Disc> discs_;
    const Mosaic& provinces_;
    const Mosaic& terranes_;
    double following_;
    Supercontinent& land_;
    Grid grid_;
    Field<Vec3f> warped_;
};

std::vector<Vec3> heartsOf(const Field<Label>& piece, std::span<const Disc> discs) {
    const Grid& grid = piece.grid();
    const auto outer = tabulate<Flag>(grid, [&](Cell cell) {
        return piece[cell] == kNoLabel ||
               std::ranges::any_of(grid.neighbours(cell),
                                   [&](Cell next) { return piece[next] != piece[cell]; });
    });
    const Field<float> depth_rad = nearestCell(outer).distance_rad;
    std::vector<Vec3> middles(discs.size(), Vec3::Zero());
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (piece[cell] != kNoLabel) {
            middles[piece[cell]] += grid.centre(cell) * grid.area(cell);
        }
    }
    std::vector<Vec3> hearts;
    for (std::size_t index = 0; index < discs.size(); ++index) {
        middles[index].normalize();
        hearts.push_back(discs[index].ancient);
    }
    std::vector<double> best(discs.size(), -1e9);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (const Label own = piece[cell]; own != kNoLabel) {
            const double merit =
                3 * std::min<double>(depth_rad[cell], 0.4 * discs[own].radius_rad) -
                (grid.centre(cell) - middles[own]).norm();
            if (merit > best[own]) {
                best[own] = merit;
                hearts[own] = grid.centre(cell);
            }
        }
    }
    return hearts;
}

} // namespace

Supercontinent cutSupercontinent(const Recipe& recipe, std::span<const Disc> discs) {
    const Key key = Key(recipe.seed)("supercontinent");
    const int count = recipe.parameters.integer("plates.provinces");
    const Mosaic terranes = makeTerranes(recipe.seed, {}, 2 * count);
    const Mosaic provinces = mosaicOf(
        spreadOver(terranes.label, groupTerranes(recipe.seed, terranes, {}, count,
                                                 recipe.parameters.number("plates.evenness"))),
        count);
    const Grid& grid = terranes.label.grid();
    Supercontinent land{Field<Label>(grid, kNoLabel), provinces.label, terranes.label,
                        familyOf(discs)};
    if (discs.empty()) {
        return land;
    }
    Field<Flag> crust = weldCrust(key("belts"), terranes, discs, land.parts.back());
    tearMargins(recipe.seed, {}, crust);
    const auto whole = static_cast<Label>(land.parts.size() - 1);
    forEachCell(grid, [&](Cell cell) { land.piece[cell] = crust[cell] != 0 ? whole : kNoLabel; });

    Cutter cutter(key("cuts"), discs, provinces, terranes,
                  recipe.parameters.number("plates.suture_following"), land);
    for (int index = whole; index >= std::ssize(discs); --index) {
        cutter.cut(index);
        checkCancelled();
    }
    land.hearts = heartsOf(land.piece, discs);
    return land;
}

} // namespace craton
