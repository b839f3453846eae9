#include "core/erosion/gpu/opencl.h"

#include "core/erosion/hardware.h"

#include <tuple>

namespace craton {
namespace {

auto meritOf(const cl::Device& device) {
    return std::tuple(!isSoftware(device), !isBuiltIn(device),
                      device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>());
}

bool isUsable(const cl::Device& device) {
    return device.getInfo<CL_DEVICE_AVAILABLE>() != CL_FALSE &&
           device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() != CL_FALSE &&
           device.getInfo<CL_DEVICE_VERSION>() >= "OpenCL 1.2";
}

} // namespace

std::optional<cl::Device> bestDevice() {
    std::vector<cl::Platform> platforms;
    try {
        cl::Platform::get(&platforms);
    } catch (const cl::Error&) {
        return {};
    }
    std::optional<cl::Device> best;
    for (const cl::Platform& platform : platforms) {
        try {
            std::vector<cl::Device> devices;
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
            for (const cl::Device& device : devices) {
                if (isUsable(device) && (!best || meritOf(device) > meritOf(*best))) {
                    best = device;
                }
            }
        } catch (const cl::Error&) {
            // One broken driver must not hide the others.
            continue;
        }
    }
    return best;
}

bool isSoftware(const cl::Device& device) {
    return (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) == 0;
}

bool isBuiltIn(const cl::Device& device) {
    return device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != CL_FALSE;
}

std::string gpuName() {
    try {
        const std::optional<cl::Device> device = bestDevice();
        return device && !isSoftware(*device) ? device->getInfo<CL_DEVICE_NAME>() : "";
    } catch (const cl::Error&) {
        return {};
    }
}

} // namespace craton
