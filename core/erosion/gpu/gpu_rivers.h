#pragma once

#include "core/erosion/hardware.h"
#include "core/erosion/rock_uplift.h"

#include <memory>

namespace craton {

/// `RockUplift::plan` and `RiverWork::advance` on an OpenCL device, which keeps its own copy of
/// the ground. Every call throws `InputError` if the device is missing, too small or failing.
class GpuRivers {
public:
    GpuRivers(const CellGraph& graph, Landscape& ground, RisingCrust& crust, double deposition);
    ~GpuRivers();
    GpuRivers(const GpuRivers&) = delete;
    GpuRivers& operator=(const GpuRivers&) = delete;

    /// Sends the ground's outlets to the device again.
    void sendOutlets();
    void plan(int steps);
    void advance(int steps);
    /// Brings the ground and the crust up to date, wholly or not at all. Returns the km³ of coarse
    /// sediment that have reached the outlets since the last call.
    double collect();

private:
    struct OnDevice;
    std::unique_ptr<OnDevice> device_;
};

/// Whether there is a graphics card that should beat the surrounding `Job`'s threads.
bool gpuIsFaster(const CellGraph& graph);

} // namespace craton
