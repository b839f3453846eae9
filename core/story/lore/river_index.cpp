#include "core/story/lore/river_index.h"

#include <mutex>
#include <numeric>

namespace craton::lore {
namespace {

/// At the end of the reach, a river must carry e to this power times the water of one at hand.
constexpr double kNearnessWeight = 5;

} // namespace

std::shared_ptr<const RiverIndex> RiverIndex::of(const std::shared_ptr<const World>& world) {
    static std::mutex mutex;
    static std::vector<std::pair<std::weak_ptr<const World>, std::shared_ptr<const RiverIndex>>>
        kept;
    const std::scoped_lock lock(mutex);
    std::erase_if(kept, [](const auto& entry) { return entry.first.expired(); });
    for (const auto& [owner, index] : kept) {
        if (owner.lock() == world) {
            return index;
        }
    }
    return kept.emplace_back(world, std::make_shared<const RiverIndex>(*world)).second;
}

RiverIndex::RiverIndex(const World& world)
    : rivers_(world.rivers()), planet_km_(world.radiusKm()),
      grid_(std::min(kDraftSize, world.size() / 8 * 4)), starts_(grid_.cellCount() + 1) {
    std::vector<Cell> cells;
    for (const River& river : rivers_) {
        for (const Vec3& point : river.points) {
            cells.push_back(grid_.cellAt(point));
            ++starts_[cells.back() + 1];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::vector<int> next = starts_;
    entries_.resize(cells.size());
    auto cell = cells.begin();
    for (int river = 0; river < std::ssize(rivers_); ++river) {
        for (int index = 0; index < std::ssize(rivers_[river].points); ++index) {
            entries_[next[*cell++]++] = {river, index};
        }
    }
}

std::vector<RiverIndex::Entry> RiverIndex::entriesRound(const Vec3& point) const {
    const Cell middle = grid_.cellAt(point);
    std::vector<Entry> entries(entries_.begin() + starts_[middle],
                               entries_.begin() + starts_[middle + 1]);
    for (const Cell cell : grid_.ring(middle)) {
        entries.insert(entries.end(), entries_.begin() + starts_[cell],
                       entries_.begin() + starts_[cell + 1]);
    }
    return entries;
}

std::optional<Riverside> RiverIndex::beside(const Vec3& point, double reach_km) const {
    const std::vector<Entry> entries = entriesRound(point);
    const double reach = reach_km / planet_km_;
    std::optional<Riverside> best;
    double most = -std::numeric_limits<double>::infinity();
    for (const auto [river, index] : entries) {
        const Polyline& points = rivers_[river].points;
        if (index + 1 == std::ssize(points)) {
            continue;
        }
        const Vec3 step = points[index + 1] - points[index];
        const double share =
            (point - points[index]).dot(step) / std::max(step.squaredNorm(), 1e-30);
        const Vec3 nearest = (points[index] + step * std::clamp(share, 0.0, 1.0)).normalized();
        const double gap = (nearest - point).norm();
        if (gap > reach) {
            continue;
        }
        const double discharge_m3s = rivers_[river].discharge_m3s[index];
        if (const double merit = std::log(discharge_m3s + 1e-3) - kNearnessWeight * gap / reach;
            merit > most) {
            most = merit;
            best = Riverside{river, index, nearest, gap * planet_km_, discharge_m3s};
        }
    }
    if (!best) {
        return best;
    }
    const River& chosen = rivers_[best->river];
    best->at_mouth =
        chosen.ends == RiverEnd::Sea && (chosen.points.back() - point).norm() < 2 * reach;
    for (const auto [river, index] : entries) {
        const River& other = rivers_[river];
        // The greatest rivers come first in the list.
        if (river != best->river && (best->tributary < 0 || river < best->tributary) &&
            other.ends == RiverEnd::River && index + 1 == std::ssize(other.points) &&
            (other.points.back() - point).norm() < reach && joinedBy(river) == best->river) {
            best->tributary = river;
        }
    }
    return best;
}

int RiverIndex::joinedBy(int tributary) const {
    const Vec3& mouth = rivers_[tributary].points.back();
    int joined = -1;
    double least = INFINITY;
    for (const auto [river, index] : entriesRound(mouth)) {
        const River& other = rivers_[river];
        const bool ends_too =
            other.ends == RiverEnd::River && index + 1 == std::ssize(other.points);
        if (const double gap = (other.points[index] - mouth).squaredNorm();
            river != tributary && !ends_too && gap < least) {
            least = gap;
            joined = river;
        }
    }
    return joined;
}

} // namespace craton::lore
