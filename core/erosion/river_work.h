#pragma once

#include "core/erosion/incision.h"
#include "core/flow/flow_router.h"

namespace craton {

/// Uplift, hillslope creep, incision and floodplains on any graph of cells.
///
/// Incision follows the stream power law, E = K A^0.5 (S - G), where G is the graded slope. The
/// step is implicit (Braun and Willett 2013), so it is stable however large the river.
class RiverWork {
public:
    /// `deposition` is the share of the eroded rock that is coarse enough to settle. Only the
    /// ground's heights, outlets and lift may be changed from outside after this.
    RiverWork(const CellGraph& graph, Landscape& ground, double deposition);

    /// Routes the water once, and runs `steps` of `kStepMyr` along those routes: from 1 to
    /// `kStepsPerRouting`. It allocates nothing.
    void advance(int steps);

    /// The coarse sediment that has reached the outlets.
    double deliveredKm3() const;

private:
    const CellGraph& graph_;
    Landscape& ground_;
    float deposition_;
    Room<Bedrock> bedrock_;
    FlowRouter router_;
    BasinTracer basins_;
    std::vector<Reaches> reaches_;
    std::vector<float> crept_m_;
    /// By batch, so that the sum has a fixed order.
    std::vector<double> delivered_km3_;
};

} // namespace craton
