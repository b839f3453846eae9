#include "core/plates/mosaic.h"

#include "core/sphere/cell_blocks.h"
#include "core/sphere/noise.h"
#include "core/sphere/tasks.h"

#include <bit>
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

/// Cells in the order of their costs, with ties to the lower cell. Those that are not due soon wait
/// in bins, which keeps the heap small.
class CellQueue {
public:
    void add(float cost, Cell cell) {
        const std::uint64_t entry = std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32 | cell;
        const int bin = static_cast<int>(std::min(cost * kBinsPerCost, kBins - 1.0F));
        if (bin <= bin_) {
            due_.push(entry);
        } else {
            waiting_.push_back({entry, first_[bin]});
            first_[bin] = static_cast<int>(waiting_.size()) - 1;
        }
    }

    /// The cheapest cell that is still `open`, or `kNoCell`.
    template <typename Open>
    Cell take(const Open& open) {
        const auto cell_of = [](std::uint64_t entry) { return static_cast<Cell>(entry); };
        while (!due_.empty() || bin_ + 1 < kBins) {
            if (due_.empty()) {
                for (int k = first_[++bin_]; k >= 0; k = waiting_[k].next) {
                    if (open(cell_of(waiting_[k].entry))) {
                        due_.push(waiting_[k].entry);
                    }
                }
                continue;
            }
            const Cell cell = cell_of(due_.top());
            due_.pop();
            if (open(cell)) {
                return cell;
            }
        }
        return kNoCell;
    }

private:
    /// A terrane's costs run to about 0.1, so a bin holds two or three cells.
    static constexpr int kBins = 1 << 16;
    static constexpr float kBinsPerCost = kBins / 0.2F;

    struct Waiting {
        std::uint64_t entry;
        int next;
    };
    int bin_ = -1;
    std::vector<int> first_ = std::vector<int>(kBins, -1);
    std::vector<Waiting> waiting_;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> due_;
};

/// What one face holds of each region.
struct FacePart {
    std::vector<Vec3> moment;
    std::vector<double> area_sr;
    std::vector<std::pair<Label, Label>> touching;
};

FacePart measureFace(const Field<Label>& label, int count, int face) {
    const Grid& grid = label.grid();
    FacePart part{std::vector<Vec3>(count, Vec3::Zero()), std::vector<double>(count)};
    // The last two neighbours noted for each region, which are most of the repeats.
    std::vector<std::array<Label, 2>> noted(count, {kNoLabel, kNoLabel});
    const Cell cells_on_face = square(grid.side());
    for (Cell cell = face * cells_on_face; cell < (face + 1) * cells_on_face; ++cell) {
        const Label own = label[cell];
        const double area_sr = grid.area(cell);
        part.moment[own] += grid.centre(cell) * area_sr;
        part.area_sr[own] += area_sr;
        for (const Cell next : grid.neighbours(cell)) {
            const Label other = label[next];
            if (other > own && other != noted[own][0] && other != noted[own][1]) {
                noted[own] = {other, noted[own][0]};
                part.touching.emplace_back(own, other);
            }
        }
    }
    return part;
}

} // namespace

Mosaic mosaicOf(Field<Label> label, int count) {
    std::array<FacePart, kFaces> parts;
    parallelFor(kFaces, [&](int face) { parts[face] = measureFace(label, count, face); });
    Mosaic mosaic{std::move(label), std::vector<Vec3>(count, Vec3::Zero()),
                  std::vector<double>(count), std::vector<std::vector<Label>>(count)};
    for (const FacePart& part : parts) {
        for (int region = 0; region < count; ++region) {
            mosaic.centre[region] += part.moment[region];
            mosaic.area_sr[region] += part.area_sr[region];
        }
        for (const auto& [a, b] : part.touching) {
            if (std::ranges::find(mosaic.neighbours[a], b) == mosaic.neighbours[a].end()) {
                mosaic.neighbours[a].push_back(b);
                mosaic.neighbours[b].push_back(a);
            }
        }
    }
    for (int region = 0; region < count; ++region) {
        mosaic.centre[region].normalize();
        std::ranges::sort(mosaic.neighbours[region]);
    }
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
    Field<Label> label(grid, kNoLabel);
    Field<float> best_offer(grid, std::numeric_limits<float>::max());
    Field<Label> bidder(grid, kNoLabel);
    CellQueue offers;
    std::vector<Vec3f> origins;

    const auto open = [&](Cell cell) { return label[cell] == kNoLabel; };
    const auto claim = [&](Cell cell, Label region) {
        label[cell] = region;
        for (const Cell next : grid.neighbours(cell)) {
            // A region's offer for a cell is always the same.
            if (!open(next) || bidder[next] == region) {
                continue;
            }
            const auto cost =
                static_cast<float>((warped[next] - origins[region]).norm() / vigour[region]);
            if (cost < best_offer[next]) {
                best_offer[next] = cost;
                bidder[next] = region;
                offers.add(cost, next);
            }
        }
    };
    for (const Vec3& seed : seeds) {
        const Cell cell = freeCellNear(label, seed);
        origins.push_back(warped[cell]);
        claim(cell, static_cast<Label>(origins.size() - 1));
    }
    for (Cell cell = offers.take(open); cell != kNoCell; cell = offers.take(open)) {
        claim(cell, bidder[cell]);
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
    const auto warp = [&](std::vector<Vec3> centres) {
        std::vector<Vec3f> moved(centres.size());
        std::ranges::transform(stretch.atEach(fray.atEach(std::move(centres))), moved.begin(),
                               [](const Vec3& point) { return point.cast<float>().eval(); });
        return moved;
    };
    Field<Vec3f> warped;
    std::vector<Vec3> seeds;
    together([&] { seeds = seedPoints(key, std::max(kTerranes, at_least), 2, nuclei); },
             [&] { warped = tabulateBlocks<Vec3f>(grid, warp); });
    std::vector<double> vigour;
    vigour.reserve(seeds.size());
    for (const Vec3& point : seeds) {
        const bool nucleus = vigour.size() < nuclei.size();
        vigour.push_back(nucleus ? 1.2 : key("vigour")(grid.cellAt(point)).uniform(0.85, 1.2));
    }
    return mosaicOf(floodFill(warped, seeds, vigour), static_cast<int>(seeds.size()));
}

} // namespace craton
