#pragma once

#include "core/flow/cell_graph.h"

namespace craton {

/// A year's water at each node, in any one unit of volume.
struct WaterBudget {
    /// What runs off the node.
    std::span<const float> yield;
    /// How much less that is when the node lies under a lake.
    std::span<const float> lake_loss;
};

/// Gives every node a receiver: the neighbour to which its water goes. That is the steepest way
/// down, except in a depression. There a pool rises from each pit until it spills over its lowest
/// pass, or merges with the pool beyond and rises on. The path from the pass down to the pit is
/// then reversed, so the rest of the depression keeps its natural pattern of streams. The idea is
/// that of Fill-Spill-Merge (Barnes, Callaghan and Wickert 2021), with yearly flows in place of
/// volumes.
///
/// The cost of depressions is in proportion to the nodes that they flood. A router keeps its
/// working room from call to call.
class FlowRouter {
public:
    explicit FlowRouter(const CellGraph& graph);

    /// Water leaves the graph at the flagged `outlets`. With a `budget`, a pool stops rising when
    /// it loses all that it gets, and its pit stays a root.
    void route(std::span<const float> height_m, std::span<const Flag> outlets,
               const WaterBudget* budget = nullptr);

    /// A root, which is an outlet or the pit of a closed pool, is its own receiver.
    std::span<const Node> receivers() const { return receiver_; }

    /// The pool that a flooded node belongs to, from 1 to `poolCount()` - 1.
    std::int32_t poolOf(Node node);
    std::int32_t poolCount() const { return static_cast<std::int32_t>(pools_.size()); }
    /// The height of a pool's surface. A dry pool's is that of its pit.
    float levelOf(std::int32_t pool) const { return pools_[pool].level_m; }
    bool overflows(std::int32_t pool) const { return pools_[pool].spills_into != kNone; }

private:
    static constexpr std::int32_t kNone = -1;
    /// Stands for all the outlets.
    static constexpr std::int32_t kAway = 0;

    /// A step by which a pool could grow, as an item of a skew heap.
    struct Shore {
        float height_m;
        Node from;
        Node to;
        std::int32_t left = kNone;
        std::int32_t right = kNone;
    };
    struct Pool {
        /// Union-find links: to the pool that absorbed it, and to where its overflow ends up.
        std::int32_t merged_into;
        std::int32_t ends_in;
        std::int32_t spills_into = kNone;
        std::int32_t shore = kNone;
        float level_m = 0;
        double surplus = 0;
    };
    enum class Wetness : std::uint8_t { Dry, OnShore, Flooded };

    void descend(std::span<const Flag> outlets);
    void startPools(std::span<const Flag> outlets);
    /// Raises a pool as far as it will go. Returns the pool that its surplus reaches, or `kAway`.
    std::int32_t raise(std::int32_t pool);
    void flood(std::int32_t pool, Node node);
    void absorb(std::int32_t pool, std::int32_t first);
    void spill(Node from, Node to);

    std::int32_t find(std::int32_t pool, std::int32_t Pool::* link);
    void addShore(std::int32_t pool, Node from, Node to);
    std::int32_t meld(std::int32_t a, std::int32_t b);

    const CellGraph& graph_;
    std::span<const float> height_m_;
    const WaterBudget* budget_ = nullptr;
    std::vector<Node> receiver_;
    /// The pool at the foot of each node's steepest way down, or `kNone` until it is needed.
    std::vector<std::int32_t> catchment_;
    std::vector<Wetness> wetness_;
    std::vector<Pool> pools_;
    std::vector<Shore> shores_;
};

} // namespace craton
