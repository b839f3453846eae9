#pragma once

#include "core/erosion/landscape.h"
#include "core/flow/flow_router.h"

#include <memory>

namespace craton {

/// Uplift, hillslope creep, incision and floodplains on any graph of cells.
///
/// Incision follows the stream power law, E = K A^0.5 (S - G), where G is the graded slope. The
/// step is implicit (Braun and Willett 2013), so it is stable however large the river.
class RiverWork {
public:
    /// `deposition` is the share of the eroded rock that is coarse enough to settle.
    RiverWork(const CellGraph& graph, Landscape& ground, double deposition);
    ~RiverWork();
    RiverWork(const RiverWork&) = delete;
    RiverWork& operator=(const RiverWork&) = delete;

    /// Routes the water once, and runs `steps` of `kStepMyr` along those routes. Each basin takes
    /// all its steps in one go, while it is in the processor's cache.
    void advance(int steps);

    /// The coarse sediment that has reached the outlets.
    double deliveredKm3() const;

private:
    void creep(int steps);

    const CellGraph& graph_;
    Landscape& ground_;
    float deposition_;
    FlowRouter router_;
    std::vector<float> spare_m_;
    /// By block of roots, so that the sum has a fixed order.
    std::vector<double> delivered_km3_;
    struct Benches;
    std::unique_ptr<Benches> benches_;
};

} // namespace craton
