#pragma once

#include "core/erosion/gpu/opencl.h"

#include <map>
#include <span>
#include <string_view>

namespace craton {

/// Work on one OpenCL device: its memory, its kernels and a queue that runs them in order. Errors
/// are thrown as `cl::Error`.
class GpuSession {
public:
    /// A source is compiled once for all sessions, unless the last one was `abandon`ed.
    GpuSession(const cl::Device& device, const std::string& source);
    /// Waits for the device.
    ~GpuSession();
    GpuSession(const GpuSession&) = delete;
    GpuSession& operator=(const GpuSession&) = delete;

    /// After a failure, makes the next session start afresh.
    static void abandon();

    template <typename T>
    cl::Buffer room(std::size_t count) {
        return {context_, CL_MEM_READ_WRITE, std::max<std::size_t>(count, 1) * sizeof(T)};
    }
    template <typename T>
    cl::Buffer copyOf(const std::vector<T>& values) {
        cl::Buffer buffer = room<T>(values.size());
        write(buffer, values);
        return buffer;
    }
    template <typename T>
    void write(const cl::Buffer& buffer, const std::vector<T>& values) {
        if (!values.empty()) {
            queue_.enqueueWriteBuffer(buffer, CL_TRUE, 0, values.size() * sizeof(T), values.data());
        }
    }
    /// Waits for all earlier work.
    template <typename T, std::size_t Extent>
    void read(const cl::Buffer& buffer, std::span<T, Extent> values) {
        queue_.enqueueReadBuffer(buffer, CL_TRUE, 0, values.size_bytes(), values.data());
    }
    void clear(const cl::Buffer& buffer);

    /// Runs a kernel whose first argument is its number of items.
    template <typename... Arguments>
    void forItems(const char* name, int items, const Arguments&... arguments) {
        Kernel& kernel = prepared(name, items, arguments...);
        launch(kernel, (items + kernel.group_size - 1) / kernel.group_size);
    }
    /// Runs a kernel in which each work group has a job of its own.
    template <typename... Arguments>
    void forGroups(const char* name, int groups, const Arguments&... arguments) {
        launch(prepared(name, arguments...), groups);
    }

private:
    struct Kernel {
        cl::Kernel kernel;
        int group_size;
    };

    template <typename... Arguments>
    Kernel& prepared(const char* name, const Arguments&... arguments) {
        Kernel& kernel = kernelNamed(name);
        cl_uint index = 0;
        (kernel.kernel.setArg(index++, arguments), ...);
        return kernel;
    }
    Kernel& kernelNamed(const char* name);
    void launch(const Kernel& kernel, int groups);

    cl::Device device_;
    cl::Program program_;
    cl::Context context_;
    cl::CommandQueue queue_;
    std::map<std::string_view, Kernel> kernels_;
};

} // namespace craton
