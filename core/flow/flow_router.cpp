#include "core/flow/flow_router.h"

#include <utility>

namespace craton {

FlowRouter::FlowRouter(const CellGraph& graph)
    : graph_(graph), receiver_(graph.size()), catchment_(graph.size()), wetness_(graph.size()) {}

void FlowRouter::route(std::span<const float> height_m, std::span<const Flag> outlets,
                       const WaterBudget* budget) {
    height_m_ = height_m;
    budget_ = budget;
    descend(outlets);
    startPools(outlets);
    for (std::int32_t first = 1; first < poolCount(); ++first) {
        std::int32_t pool = pools_[first].ends_in == first ? first : kAway;
        while (pool != kAway) {
            pool = raise(pool);
        }
    }
}

void FlowRouter::descend(std::span<const Flag> outlets) {
    forEachNode(graph_, [&](Node node) {
        const float here_m = height_m_[node];
        Node receiver = node;
        float steepest = 0;
        for (std::int32_t link = graph_.first[node]; link < graph_.first[node + 1]; ++link) {
            const Node next = graph_.neighbours[link];
            const float slope = (here_m - height_m_[next]) * graph_.per_km[link];
            // Arithmetic, because a branch here could not be predicted.
            receiver += (next - receiver) * static_cast<Node>(slope > steepest);
            steepest = std::max(steepest, slope);
        }
        receiver_[node] = outlets[node] != 0 ? node : receiver;
        catchment_[node] = outlets[node] != 0 ? kAway : kNone;
        wetness_[node] = Wetness::Dry;
    });
}

void FlowRouter::startPools(std::span<const Flag> outlets) {
    pools_.assign(1, {.merged_into = kAway, .ends_in = kAway});
    shores_.clear();
    for (Node node = 0; node < graph_.size(); ++node) {
        if (receiver_[node] == node && outlets[node] == 0) {
            const std::int32_t pool = poolCount();
            pools_.push_back({.merged_into = pool, .ends_in = pool, .level_m = height_m_[node]});
            catchment_[node] = pool;
            addShore(pool, node, node);
        }
    }
    if (budget_) {
        for (Node node = 0; node < graph_.size(); ++node) {
            checkCancelledAt(node);
            pools_[poolOf(node)].surplus += budget_->yield[node];
        }
    }
}

std::int32_t FlowRouter::raise(std::int32_t pool) {
    Pool& rising = pools_[pool];
    while (rising.shore != kNone) {
        const Shore lowest = shores_[rising.shore];
        const std::int32_t beyond = poolOf(lowest.to);
        if (beyond != pool) {
            rising.level_m = std::max(rising.level_m, lowest.height_m);
            const std::int32_t end = find(beyond, &Pool::ends_in);
            if (end == pool) {
                absorb(pool, beyond);
                continue;
            }
            spill(lowest.from, lowest.to);
            rising.spills_into = beyond;
            rising.ends_in = end;
            pools_[end].surplus += std::exchange(rising.surplus, 0);
            return end;
        }
        const bool is_new = wetness_[lowest.to] != Wetness::Flooded;
        if (is_new && budget_) {
            if (rising.surplus < budget_->lake_loss[lowest.to]) {
                if (lowest.from != lowest.to) {
                    rising.level_m = std::max(rising.level_m, lowest.height_m);
                }
                break;
            }
            rising.surplus -= budget_->lake_loss[lowest.to];
        }
        rising.shore = meld(lowest.left, lowest.right);
        if (is_new) {
            flood(pool, lowest.to);
        }
    }
    return kAway;
}

void FlowRouter::flood(std::int32_t pool, Node node) {
    wetness_[node] = Wetness::Flooded;
    pools_[pool].level_m = std::max(pools_[pool].level_m, height_m_[node]);
    for (const Node next : graph_.around(node)) {
        if (poolOf(next) != pool) {
            addShore(pool, node, next);
        } else if (wetness_[next] == Wetness::Dry) {
            wetness_[next] = Wetness::OnShore;
            addShore(pool, node, next);
        }
    }
}

/// The pools from `first` on spill one into the next and back into `pool`, so all stand level.
void FlowRouter::absorb(std::int32_t pool, std::int32_t first) {
    for (std::int32_t other = first; other != pool;) {
        pools_[other].merged_into = pool;
        pools_[pool].shore = meld(pools_[pool].shore, pools_[other].shore);
        other = find(pools_[other].spills_into, &Pool::merged_into);
    }
}

void FlowRouter::spill(Node from, Node to) {
    while (true) {
        const Node below = std::exchange(receiver_[from], to);
        if (below == from) {
            return;
        }
        to = std::exchange(from, below);
    }
}

std::int32_t FlowRouter::poolOf(Node node) {
    // A spill reverses only nodes whose catchment is known, so this walk is the steepest way down.
    Node known = node;
    while (catchment_[known] == kNone) {
        known = receiver_[known];
    }
    for (; node != known; node = receiver_[node]) {
        catchment_[node] = catchment_[known];
    }
    return find(catchment_[known], &Pool::merged_into);
}

std::int32_t FlowRouter::find(std::int32_t pool, std::int32_t Pool::* link) {
    while (pools_[pool].*link != pool) {
        pools_[pool].*link = pools_[pools_[pool].*link].*link;
        pool = pools_[pool].*link;
    }
    return pool;
}

void FlowRouter::addShore(std::int32_t pool, Node from, Node to) {
    checkCancelledAt(shores_.size());
    shores_.push_back({std::max(height_m_[from], height_m_[to]), from, to});
    pools_[pool].shore = meld(pools_[pool].shore, static_cast<std::int32_t>(shores_.size()) - 1);
}

std::int32_t FlowRouter::meld(std::int32_t a, std::int32_t b) {
    std::int32_t top = kNone;
    std::int32_t* slot = &top;
    while (a != kNone && b != kNone) {
        if (shores_[b].height_m < shores_[a].height_m) {
            std::swap(a, b);
        }
        Shore& lower = shores_[a];
        *slot = a;
        a = std::exchange(lower.right, lower.left);
        slot = &lower.left;
    }
    *slot = a != kNone ? a : b;
    return top;
}

} // namespace craton
