#include "core/surface/kept_water.h"

#include <unordered_map>

namespace craton {
namespace {

void copyPoint(const River& from, std::size_t index, River& to) {
    to.points.push_back(from.points[index]);
    to.level_m.push_back(from.level_m[index]);
    to.discharge_m3s.push_back(from.discharge_m3s[index]);
    to.cells.push_back(from.cells[index]);
}

/// The stretches of the rivers that lie in cells whose flag is `wanted`.
std::vector<RiverReach> reachesOf(std::span<const River> rivers, const Field<Flag>& flags,
                                  Flag wanted) {
    std::vector<RiverReach> reaches;
    for (const River& river : rivers) {
        checkCancelled();
        const std::size_t mouth = river.points.size() - 1;
        for (std::size_t k = 0; k < mouth; ++k) {
            if (flags[river.cells[k]] != wanted) {
                continue;
            }
            River part{.basin_km2 = river.basin_km2, .order = river.order, .ends = river.ends};
            for (; k < mouth && flags[river.cells[k]] == wanted; ++k) {
                copyPoint(river, k, part);
            }
            copyPoint(river, k, part);
            reaches.push_back({std::move(part), k == mouth});
        }
    }
    return reaches;
}

void restoreLakes(const KeptWater& kept, Water& water) {
    const auto first_kept = static_cast<std::int32_t>(water.lakes.size());
    water.lakes.insert(water.lakes.end(), kept.lakes.begin(), kept.lakes.end());
    for (const auto& [cell, drainage_km2, lake] : kept.cells) {
        water.drainage_km2[cell] = drainage_km2;
        const std::int32_t found = water.lake[cell];
        // A lake that came out the same stays one lake with its part outside.
        if (lake < 0 || found < 0 || water.lakes[found].level_m != kept.lakes[lake].level_m ||
            water.lakes[found].salt != kept.lakes[lake].salt) {
            water.lake[cell] = lake < 0 ? -1 : first_kept + lake;
        }
    }

    std::vector<std::int32_t> renumbered(water.lakes.size(), -1);
    for (const std::int32_t lake : water.lake.values()) {
        if (lake >= 0) {
            renumbered[lake] = 0;
        }
    }
    std::vector<Lake> left;
    for (std::size_t lake = 0; lake < renumbered.size(); ++lake) {
        if (renumbered[lake] == 0) {
            renumbered[lake] = static_cast<std::int32_t>(left.size());
            left.push_back(water.lakes[lake]);
        }
    }
    water.lakes = std::move(left);
    for (std::int32_t& lake : water.lake.values()) {
        lake = lake < 0 ? lake : renumbered[lake];
    }
}

/// Strings reaches, kept and new, into whole rivers.
class Splice {
public:
    Splice(std::vector<RiverReach> reaches, const Field<Flag>& inside, const Waterways& ways,
           const Water& water)
        : reaches_(std::move(reaches)), inside_(inside), ways_(ways), water_(water) {
        for (std::size_t reach = 0; reach < reaches_.size(); ++reach) {
            checkCancelled();
            const std::vector<Cell>& cells = reaches_[reach].river.cells;
            for (std::size_t k = 0; k + 1 < cells.size(); ++k) {
                places_.try_emplace(cells[k], Place{reach, k});
            }
        }
    }

    std::vector<River> rivers();

private:
    struct Place {
        std::size_t reach;
        std::size_t index;
    };

    /// The reach that carries on from each, or -1.
    std::vector<int> sequels() const;
    bool endsInStillWater(River& river) const;
    bool joinsRiver(River& river) const;
    /// Ends a river whose last point is where it would have flowed on, or joined another.
    void findMouth(River& river) const;
    void keepDownhill(River& river) const;

    std::vector<RiverReach> reaches_;
    const Field<Flag>& inside_;
    const Waterways& ways_;
    const Water& water_;
    std::unordered_map<Cell, Place> places_;
};

std::vector<int> Splice::sequels() const {
    std::vector<int> sequel(reaches_.size(), -1);
    std::vector<Flag> is_taken(reaches_.size());
    // A river's own continuation has first claim, and then a tributary whose river has gone.
    for (const bool mouths : {false, true}) {
        for (std::size_t reach = 0; reach < reaches_.size(); ++reach) {
            const auto& [river, is_mouth] = reaches_[reach];
            const auto next = places_.find(river.cells.back());
            const bool crosses = inside_[river.cells.front()] != inside_[river.cells.back()];
            if (is_mouth != mouths || !crosses || (is_mouth && river.ends != RiverEnd::River) ||
                next == places_.end() || next->second.index != 0 ||
                is_taken[next->second.reach] != 0) {
                continue;
            }
            sequel[reach] = static_cast<int>(next->second.reach);
            is_taken[next->second.reach] = 1;
        }
    }
    return sequel;
}

bool Splice::endsInStillWater(River& river) const {
    const Cell cell = river.cells.back();
    const Node node = ways_.graph.node[cell];
    if (const std::int32_t lake = water_.lake[cell]; lake >= 0) {
        river.ends = RiverEnd::Lake;
        river.level_m.back() = static_cast<float>(water_.lakes[lake].level_m);
        return true;
    }
    river.ends = RiverEnd::Sea;
    return node == kNoNode || ways_.ground.height_m[node] <= 0;
}

bool Splice::joinsRiver(River& river) const {
    const auto found = places_.find(river.cells.back());
    if (found == places_.end()) {
        return false;
    }
    const River& joined = reaches_[found->second.reach].river;
    river.points.back() = joined.points[found->second.index];
    river.level_m.back() = joined.level_m[found->second.index];
    river.ends = RiverEnd::River;
    return true;
}

void Splice::findMouth(River& river) const {
    while (!joinsRiver(river) && !endsInStillWater(river)) {
        const Node node = ways_.graph.node[river.cells.back()];
        if (inside_[river.cells.back()] != 0 || ways_.drainage.order.isRoot(node)) {
            river.ends = RiverEnd::Sink;
            return;
        }
        const Node below = ways_.drainage.order.receiver(node);
        river.points.push_back(ways_.graph.point(below));
        river.level_m.push_back(ways_.drainage.level_m[below]);
        river.discharge_m3s.push_back(river.discharge_m3s.back());
        river.cells.push_back(ways_.graph.cell[below]);
    }
}

void Splice::keepDownhill(River& river) const {
    for (std::size_t k = 1; k < river.cells.size(); ++k) {
        if (inside_[river.cells[k]] == 0) {
            river.level_m[k] = std::min(river.level_m[k], river.level_m[k - 1]);
        }
    }
    for (std::size_t k = river.cells.size() - 1; k-- > 0;) {
        if (inside_[river.cells[k]] == 0) {
            river.level_m[k] = std::max(river.level_m[k], river.level_m[k + 1]);
        }
    }
}

std::vector<River> Splice::rivers() {
    const std::vector<int> sequel = sequels();
    std::vector<Flag> is_source(reaches_.size(), 1);
    for (const int reach : sequel) {
        if (reach >= 0) {
            is_source[reach] = 0;
        }
    }
    std::vector<River> rivers;
    for (std::size_t first = 0; first < reaches_.size(); ++first) {
        checkCancelled();
        if (is_source[first] == 0) {
            continue;
        }
        River river;
        std::size_t last = first;
        for (auto reach = static_cast<int>(first); reach >= 0; reach = sequel[reach]) {
            last = reach;
            const River& part = reaches_[reach].river;
            for (std::size_t k = 0; k < part.points.size() - (sequel[reach] >= 0 ? 1 : 0); ++k) {
                copyPoint(part, k, river);
            }
        }
        const auto& [end, is_mouth] = reaches_[last];
        river.basin_km2 = end.basin_km2;
        river.order = end.order;
        river.ends = end.ends;
        if (!is_mouth || inside_[end.cells.front()] != inside_[end.cells.back()]) {
            const bool was_still = is_mouth && end.ends != RiverEnd::River;
            if (!was_still || !endsInStillWater(river)) {
                findMouth(river);
            }
        }
        keepDownhill(river);
        river.length_km = lengthOf(river.points) * ways_.radius_km;
        rivers.push_back(std::move(river));
    }
    std::ranges::sort(rivers, {}, [](const River& river) {
        return std::pair(-river.discharge_m3s.back(), river.cells[river.cells.size() - 2]);
    });
    return rivers;
}

} // namespace

KeptWater keptWaterOf(const Water& water, const Field<Flag>& inside) {
    KeptWater kept{.reaches = reachesOf(water.rivers, inside, 1)};
    std::vector<std::int32_t> renumbered(water.lakes.size(), -1);
    for (Cell cell = 0; cell < inside.size(); ++cell) {
        if (inside[cell] == 0) {
            continue;
        }
        const std::int32_t lake = water.lake[cell];
        if (lake >= 0 && renumbered[lake] < 0) {
            renumbered[lake] = static_cast<std::int32_t>(kept.lakes.size());
            kept.lakes.push_back(water.lakes[lake]);
        }
        kept.cells.push_back({cell, water.drainage_km2[cell], lake < 0 ? -1 : renumbered[lake]});
    }
    return kept;
}

std::vector<float> keptDischarges(const GlobeGraph& graph, std::span<const KeptWater> kept) {
    std::vector<float> least_m3s(kept.empty() ? 0 : graph.size());
    for (const KeptWater& area : kept) {
        for (const auto& [river, is_mouth] : area.reaches) {
            for (std::size_t k = 0; k + 1 < river.cells.size(); ++k) {
                if (const Node node = graph.node[river.cells[k]]; node != kNoNode) {
                    least_m3s[node] = river.discharge_m3s[k];
                }
            }
        }
    }
    return least_m3s;
}

void restoreWater(const KeptWater& kept, const Waterways& ways, Water& water) {
    restoreLakes(kept, water);
    Field<Flag> inside(water.lake.grid());
    for (const KeptWater::Ground& ground : kept.cells) {
        inside[ground.cell] = 1;
    }
    std::vector<RiverReach> reaches = reachesOf(water.rivers, inside, 0);
    reaches.insert(reaches.end(), kept.reaches.begin(), kept.reaches.end());
    water.rivers = Splice(std::move(reaches), inside, ways, water).rivers();
}

} // namespace craton
