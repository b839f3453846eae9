#include "core/plates/mosaic.h"

#include "core/sphere/noise.h"

#include <queue>

namespace craton {
namespace {

/// About as many microplates as Earth has (Li and others 2018).
constexpr int kTerranes = 1000;

/// The cell that holds a point or, if that is taken, the closest free one.
Cell freeCellNear(const Field<Label>& label, const Vec3& point) {
    const Grid& grid = label.grid();
    Cell best = grid.cellAt(point);
    if (label[best] != kNoLabel) {
        double closest = -2;
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (label[cell] == kNoLabel && grid.centre(cell).dot(point) > closest) {
                closest = grid.centre(cell).dot(point);
                best = cell;
            }
        }
    }
    return best;
}

} // namespace

Mosaic mosaicOf(Field<Label> label, int count) {
    const Grid grid = label.grid();
    Mosaic mosaic{.centre = std::vector<Vec3>(count, Vec3::Zero()),
                  .area_sr = labelAreas(label, count),
                  .neighbours = std::vector<std::vector<Label>>(count)};
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        mosaic.centre[label[cell]] += grid.centre(cell) * grid.area(cell);
        auto& neighbours = mosaic.neighbours[label[cell]];
        for (const Cell next : grid.neighbours(cell)) {
            if (label[next] != label[cell] &&
                std::ranges::find(neighbours, label[next]) == neighbours.end()) {
                neighbours.push_back(label[next]);
            }
        }
    }
    for (int region = 0; region < count; ++region) {
        mosaic.centre[region].normalize();
        std::ranges::sort(mosaic.neighbours[region]);
    }
    mosaic.label = std::move(label);
    return mosaic;
}

std::vector<Vec3> seedPoints(Key key, int count, int tries, std::span<const Nucleus> nuclei) {
    std::vector<Vec3> keyed;
    for (int index = 0; index < count; ++index) {
        Vec3 best = Vec3::Zero();
        double least_crowded = 2;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Vec3 point = key(index)(attempt).point();
            double crowding = -1;
            for (const Vec3& other : keyed) {
                crowding = std::max(crowding, other.dot(point));
            }
            if (crowding < least_crowded) {
                least_crowded = crowding;
                best = point;
            }
        }
        keyed.push_back(best);
    }
    std::vector<Vec3> points;
    for (const Nucleus& nucleus : nuclei) {
        const Vec3 at = pointAt(nucleus.at);
        points.push_back(at);
        if (!keyed.empty()) {
            keyed.erase(
                std::ranges::max_element(keyed, {}, [&](const Vec3& p) { return p.dot(at); }));
        }
    }
    points.insert(points.end(), keyed.begin(), keyed.end());
    return points;
}

Field<Label> floodFill(const Field<Vec3f>& warped, std::span<const Vec3> seeds,
                       std::span<const double> vigour) {
    const Grid& grid = warped.grid();
    using Offer = std::tuple<float, Cell, Label>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    Field<Label> label(grid, kNoLabel);
    Field<float> best_offer(grid, std::numeric_limits<float>::max());
    std::vector<Cell> origins;

    const auto claim = [&](Cell cell, Label region) {
        label[cell] = region;
        for (const Cell next : grid.neighbours(cell)) {
            const auto cost = static_cast<float>((warped[next] - warped[origins[region]]).norm() /
                                                 vigour[region]);
            if (label[next] == kNoLabel && cost < best_offer[next]) {
                best_offer[next] = cost;
                offers.emplace(cost, next, region);
            }
        }
    };
    for (const Vec3& seed : seeds) {
        origins.push_back(freeCellNear(label, seed));
        claim(origins.back(), static_cast<Label>(origins.size() - 1));
    }
    while (!offers.empty()) {
        const auto [cost, cell, region] = offers.top();
        offers.pop();
        if (label[cell] == kNoLabel) {
            claim(cell, region);
        }
    }
    checkCancelled();
    return label;
}

Mosaic makeTerranes(std::uint64_t seed, std::span<const Nucleus> nuclei, int at_least) {
    const Key key = Key(seed)("terranes");
    const Grid grid(kDraftSize);
    // The long warp draws the terranes out into strips, and the short one frays their edges.
    const Warp stretch(key("stretch"), 0.2, 0.9, 0.4, 0.55);
    const Warp fray(key("fray"), 0.032, 0.16, 0.035, 0.6);
    const auto warped = tabulate<Vec3f>(grid, [&](Cell /*cell*/, const Vec3& point) {
        return stretch(fray(point)).cast<float>().eval();
    });
    const std::vector<Vec3> seeds = seedPoints(key, std::max(kTerranes, at_least), 2, nuclei);
    std::vector<double> vigour;
    vigour.reserve(seeds.size());
    for (const Vec3& point : seeds) {
        const bool nucleus = vigour.size() < nuclei.size();
        vigour.push_back(nucleus ? 1.2 : key("vigour")(grid.cellAt(point)).uniform(0.85, 1.2));
    }
    return mosaicOf(floodFill(warped, seeds, vigour), static_cast<int>(seeds.size()));
}

} // namespace craton
