#pragma once

// The vector kernels of `RiverWork`. They use only exact operations, so every instruction set
// gives the same bytes.

#include "core/erosion/landscape.h"
#include "core/erosion/river_laws.h"
#include "core/flow/basin_tracer.h"

namespace craton {

/// One worker's room for the reaches of a `BasinList`, by place in the list.
struct Reaches {
    explicit Reaches(std::size_t most)
        : stride(most + BasinTracer::kOverrun), carried(stride), space(stride),
          level_m(stride * kStepsPerRouting) {}

    std::size_t stride;
    /// First the discharge in km², and then the load in m km².
    Room<float> carried;
    /// The load that the reach's floodplain could take.
    Room<float> space;
    /// The ground, or the lake above it, after each step. Steps lie `stride` apart.
    Room<float> level_m;
};

/// One block's heights after `myr` of hillslope creep.
void creep(const CellGraph& graph, Node begin, Node end, const Landscape& ground, float myr,
           float* crept_m);

/// What stays the same at a node, gathered so that one read from memory brings it all.
struct Bedrock {
    float erodibility_per_myr;
    float grade_m_per_km;
    /// The length of an estuary as a share of √A. It is 0 off the land.
    float estuary_share;
    float area_km2;
};

/// What `incise` needs besides the ground.
struct Incision {
    int steps;
    float deposition;
    /// By node.
    const Bedrock* bedrock;
    const float* per_km;
};

/// Lifts and cuts a list's nodes for up to `kStepsPerRouting`, from the mouths up. It turns the
/// reaches' discharge into the coarse load that each yields, and sets their `space`.
void incise(const Incision& incision, const BasinList& list, const Reaches& reaches,
            Landscape& ground);

} // namespace craton
