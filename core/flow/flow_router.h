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
/// Pools rise side by side, in rounds, as in Borůvka's spanning tree. Their cost is in proportion
/// to the nodes that they flood. Routing allocates nothing.
class FlowRouter {
public:
    /// Passes of one height are ranked by the bits of their `per_km` times this. That favours no
    /// direction, does not depend on the numbering, is the same from either side and is never 0.
    static constexpr std::uint32_t kPassScramble = 0x9e3779b1;

    explicit FlowRouter(const CellGraph& graph);

    /// Water leaves the graph at the flagged `outlets`. With a `budget`, a pool stops rising when
    /// it loses all that it gets, and its pit stays a root.
    void route(std::span<const float> height_m, std::span<const Flag> outlets,
               const WaterBudget* budget = nullptr);

    /// A root, which is an outlet or the pit of a closed pool, is its own receiver.
    std::span<const Node> receivers() const { return receiver_.all(); }
    /// The `per_km` of the link from each node but a root to its receiver.
    std::span<const float> perKm() const { return per_km_.all(); }

    /// The pool that a flooded node belongs to, from 1 to `poolCount()` - 1. Threads may ask
    /// at once about different river basins.
    std::int32_t poolOf(Node node);
    std::int32_t poolCount() const { return pool_count_; }
    /// The height of a pool's surface. A dry pool's is that of its pit.
    float levelOf(std::int32_t pool) const { return pools_[pool].level_m; }
    bool overflows(std::int32_t pool) const { return pools_[pool].spills_into != kNone; }

private:
    static constexpr std::int32_t kNone = -1;
    /// Stands for all the outlets.
    static constexpr std::int32_t kAway = 0;

    /// A step by which a pool could grow, as an item of a skew heap.
    struct Shore {
        /// The height, and then a number that settles ties.
        std::uint64_t rank;
        Node from;
        /// `kNone` for the step onto the pit itself.
        std::int32_t link;
        std::int32_t left;
        std::int32_t right;
    };
    /// A pool that has not spilled heads a chain: all the pools whose overflow ends in it. While it
    /// rises, its thread alone touches that chain.
    struct Pool {
        /// Union-find links: to the pool that absorbed it, and to the head of its chain.
        std::int32_t merged_into;
        std::int32_t ends_in;
        std::int32_t spills_into;
        std::int32_t shore;
        /// The pass that it has reached, and the catchment beyond, or `kNone`.
        Node pass_from;
        std::int32_t pass_link;
        std::int32_t beyond;
        float level_m;
        double surplus;
        bool is_queued;
    };
    /// The shores that one worker may hand out.
    struct alignas(64) Stock {
        std::int32_t next = 0;
        std::int32_t end = 0;
    };
    enum class Wetness : std::uint8_t { Dry, OnShore, Flooded };

    void findPits(std::span<const Flag> outlets);
    void startPools();
    void gatherYields();
    /// One worker's share of a round: places `begin` up to `end` of the queue.
    void serve(std::int32_t begin, std::int32_t end, Stock& stock);
    /// Raises a pool until it reaches a pass into another chain, or has no more water.
    void raise(std::int32_t pool, Stock& stock);
    void flood(std::int32_t pool, Node node, Stock& stock);
    void absorb(std::int32_t pool, std::int32_t first);
    /// Lets the first `count` pools of the queue over their passes, and queues the next round.
    /// Returns its length.
    std::int32_t joinChains(std::int32_t count);
    void reverseWayOut(const Pool& pool);

    [[gnu::always_inline]] inline void prefetchNode(Node node) const;
    /// `kNone` if the way down falls below `floor_m` before the answer is known.
    std::int32_t catchmentOf(Node node, float floor_m);
    bool endsIn(std::int32_t catchment, std::int32_t pool) const;
    std::int32_t find(std::int32_t pool, std::int32_t Pool::* link);
    std::int32_t meld(std::int32_t a, std::int32_t b);

    const CellGraph& graph_;
    std::span<const float> height_m_;
    const WaterBudget* budget_ = nullptr;
    Room<Node> receiver_;
    Room<float> per_km_;
    /// The pool at the foot of each node's steepest way down, or `kNone` until it is needed.
    Room<std::int32_t> catchment_;
    Room<Wetness> wetness_;
    /// The number of the first pool in each block of nodes.
    std::vector<std::int32_t> first_pool_;
    std::int32_t pool_count_ = 0;
    Room<Pool> pools_;
    Room<std::int32_t> queue_;
    Room<std::int32_t> next_queue_;
    std::vector<Stock> stocks_;
    Room<Shore> shores_;
    std::atomic<std::int32_t> shores_taken_ = 0;
};

} // namespace craton
