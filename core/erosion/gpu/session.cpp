#include "core/erosion/gpu/session.h"

#include <mutex>

namespace craton {
namespace {

/// About the width of a great basin, in nodes. A software driver runs a group's items in turn, so
/// its groups are small.
constexpr std::size_t kCardGroup = 256;
constexpr std::size_t kSoftwareGroup = 32;

struct Compiled {
    std::mutex mutex;
    cl_device_id device = nullptr;
    std::string source;
    cl::Program program;
};

Compiled& lastCompiled() {
    // Never destroyed, because a driver may have unloaded itself by then.
    static auto* const compiled = new Compiled;
    return *compiled;
}

cl::Program compiled(const cl::Device& device, const std::string& source) {
    Compiled& last = lastCompiled();
    const std::scoped_lock lock(last.mutex);
    if (last.device != device() || last.source != source) {
        const bool can_round = (device.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() &
                                CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
        const cl::Program program(cl::Context(device), source);
        // Some drivers print their warnings on the terminal.
        program.build(can_round ? "-cl-std=CL1.2 -w -cl-fp32-correctly-rounded-divide-sqrt"
                                : "-cl-std=CL1.2 -w");
        last.program = program;
        last.source = source;
        last.device = device();
    }
    return last.program;
}

} // namespace

GpuSession::GpuSession(const cl::Device& device, const std::string& source)
    : device_(device), program_(compiled(device, source)),
      context_(program_.getInfo<CL_PROGRAM_CONTEXT>()), queue_(context_, device) {}

GpuSession::~GpuSession() {
    clFinish(queue_());
}

void GpuSession::abandon() {
    Compiled& last = lastCompiled();
    const std::scoped_lock lock(last.mutex);
    last.device = nullptr;
}

void GpuSession::clear(const cl::Buffer& buffer) {
    queue_.enqueueFillBuffer(buffer, cl_int{0}, 0, buffer.getInfo<CL_MEM_SIZE>());
}

GpuSession::Kernel& GpuSession::kernelNamed(const char* name) {
    auto found = kernels_.find(name);
    if (found == kernels_.end()) {
        const cl::Kernel kernel(program_, name);
        const std::size_t size =
            std::min({isSoftware(device_) ? kSoftwareGroup : kCardGroup,
                      kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_),
                      device_.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>().front()});
        found = kernels_.emplace(name, Kernel{kernel, static_cast<int>(size)}).first;
    }
    return found->second;
}

void GpuSession::launch(const Kernel& kernel, int groups) {
    if (groups > 0) {
        const auto size = static_cast<std::size_t>(kernel.group_size);
        queue_.enqueueNDRangeKernel(kernel.kernel, cl::NullRange, groups * size, size);
    }
}

} // namespace craton
