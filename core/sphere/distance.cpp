#include "core/sphere/distance.h"

#include "core/sphere/cluster.h"

#include <cmath>
#include <numeric>

namespace craton {
namespace {

/// Narrows the sources from a face down to its smallest blocks, keeping only those that can be the
/// closest somewhere in the block.
class NearestSearch {
public:
    /// A block whose cells are all `unwanted` is skipped.
    NearestSearch(const Grid& grid, std::span<const Vec3> sources, double reach_rad,
                  const Field<Flag>* unwanted = nullptr)
        : grid_(grid), sources_(sources), unwanted_(unwanted), reach_rad_(reach_rad),
          reach_chord_(2.0001 * portable::sin(std::min(reach_rad, kPi) / 2)),
          nearest_{Field<std::int32_t>(grid, -1),
                   Field<float>(grid, static_cast<float>(reach_rad))} {}

    Nearest run() && {
        std::vector<int> all(sources_.size());
        std::iota(all.begin(), all.end(), 0);
        if (!all.empty()) {
            parallelFor(kFaces, [&](int face) { search(wholeFace(grid_, face), all); });
        }
        return std::move(nearest_);
    }

private:
    bool isWanted(const CellBlock& block) const {
        bool wanted = block.width > 0 && block.height > 0;
        if (wanted && unwanted_ && block.width <= kBlockSide) {
            wanted = false;
            forCellsOf(grid_, block,
                       [&](Cell cell, int /*slot*/) { wanted |= (*unwanted_)[cell] == 0; });
        }
        return wanted;
    }

    std::vector<int> contenders(const CellBlock& block, std::span<const int> candidates) const {
        double least2 = std::numeric_limits<double>::max();
        int closest = candidates.front();
        for (const int source : candidates) {
            const double distance2 = (sources_[source] - block.middle).squaredNorm();
            closest = distance2 < least2 ? source : closest;
            least2 = std::min(least2, distance2);
        }
        const double limit2 = square(reach_chord_ + block.radius);
        if (least2 > limit2) {
            return {};
        }
        std::vector<int> kept(candidates.size());
        std::size_t count = 0;
        for (const int source : candidates) {
            const double distance2 = (sources_[source] - block.middle).squaredNorm();
            // The difference of two squared distances is linear in the point.
            const double catch_up2 =
                square(2 * block.radius) * (sources_[source] - sources_[closest]).squaredNorm();
            kept[count] = source;
            count += distance2 <= limit2 && square(distance2 - least2) <= catch_up2 ? 1 : 0;
        }
        kept.resize(count);
        return kept;
    }

    void search(const CellBlock& block, std::span<const int> candidates) {
        if (!isWanted(block)) {
            return;
        }
        const std::vector<int> kept = contenders(block, candidates);
        if (kept.empty()) {
            return;
        }
        if (fitsCluster(block)) {
            measure(block, kept);
            return;
        }
        const std::array<CellBlock, 4> quarters = quartersOf(grid_, block);
        if (block.width > kBlockSide) {
            parallelFor(4, [&](int index) { search(quarters[index], kept); });
        } else {
            for (const CellBlock& quarter : quarters) {
                search(quarter, kept);
            }
        }
    }

    void measure(const CellBlock& block, std::span<const int> candidates) {
        // Each one's squared distance less the first's, which is small enough for floats.
        const Vec3& first = sources_[candidates.front()];
        const double first2 = (first - block.middle).squaredNorm();
        std::vector<kernels::Plane> planes(candidates.size());
        std::ranges::transform(candidates, planes.begin(), [&](int source) {
            return kernels::Plane{
                asFloats(2 * (first - sources_[source])),
                static_cast<float>((sources_[source] - block.middle).squaredNorm() - first2)};
        });
        const std::vector<Vec3> centres = centresOf(grid_, block);
        const kernels::Choices closest = lowestPlanes(clusterOf(centres, block.middle), planes);
        int k = 0;
        forCellsOf(grid_, block, [&](Cell cell, int /*slot*/) {
            const int source = candidates[closest[k]];
            const double chord = (centres[k++] - sources_[source]).norm();
            if (chord <= reach_chord_) {
                nearest_.source[cell] = source;
                nearest_.distance_rad[cell] =
                    static_cast<float>(std::min(reach_rad_, 2 * portable::asin(chord / 2)));
            }
        });
    }

    Grid grid_;
    std::span<const Vec3> sources_;
    const Field<Flag>* unwanted_;
    double reach_rad_;
    double reach_chord_;
    Nearest nearest_;
};

/// What `add(cell, found)` adds for each cell, in the order of the cells.
template <typename T, typename Add>
std::vector<T> collect(const Grid& grid, const Add& add) {
    constexpr int kCellsInPart = 8192;
    std::vector<std::vector<T>> parts(grid.cellCount() / kCellsInPart + 1);
    parallelBlocks(grid.cellCount(), kCellsInPart, [&](std::int64_t begin, std::int64_t end) {
        for (auto cell = static_cast<Cell>(begin); cell < end; ++cell) {
            add(cell, parts[begin / kCellsInPart]);
        }
    });
    std::vector<T> all;
    for (const std::vector<T>& part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

} // namespace

Nearest nearestPoint(const Grid& grid, std::span<const Vec3> sources, double reach_rad) {
    return NearestSearch(grid, sources, reach_rad).run();
}

Nearest nearestCell(const Field<Flag>& sources, double reach_rad) {
    const Grid& grid = sources.grid();
    // Only the sources' rim can be closest to a cell that is not one.
    const auto rim = collect<Cell>(grid, [&](Cell cell, std::vector<Cell>& found) {
        if (sources[cell] != 0 &&
            std::ranges::any_of(grid.ring(cell), [&](Cell next) { return sources[next] == 0; })) {
            found.push_back(cell);
        }
    });
    std::vector<Vec3> centres(rim.size());
    std::ranges::transform(rim, centres.begin(), [&](Cell cell) { return grid.centre(cell); });
    Nearest nearest = NearestSearch(grid, centres, reach_rad, &sources).run();
    forEachCell(grid, [&](Cell cell) {
        if (sources[cell] != 0) {
            nearest.source[cell] = cell;
            nearest.distance_rad[cell] = 0;
        } else if (nearest.source[cell] >= 0) {
            nearest.source[cell] = rim[nearest.source[cell]];
        }
    });
    return nearest;
}

Field<float> signedDistance(const Field<Flag>& inside, double reach_rad) {
    const Grid& grid = inside.grid();
    const auto outline = collect<Vec3>(grid, [&](Cell cell, std::vector<Vec3>& found) {
        if (inside[cell] == 0) {
            return;
        }
        for (const Cell next : grid.neighbours(cell)) {
            if (inside[next] == 0) {
                found.push_back((grid.centre(cell) + grid.centre(next)).normalized());
            }
        }
    });
    Field<float> distance = nearestPoint(grid, outline, reach_rad).distance_rad;
    forEachCell(grid, [&](Cell cell) { distance[cell] *= inside[cell] != 0 ? 1.0F : -1.0F; });
    return distance;
}

} // namespace craton
