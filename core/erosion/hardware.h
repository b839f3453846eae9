#pragma once

#include "core/model/text.h"

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace craton {

enum class Device : std::uint8_t {
    Cpu,
    Gpu, ///< Any OpenCL device, even a software driver.
    Auto ///< The GPU where it is faster.
};

/// Where the rivers' run takes place.
struct Hardware {
    Device device = Device::Cpu;
    /// Told why, when the CPU has had to stand in for the GPU. May be empty.
    std::function<void(const InputError&)> fell_back{};
    /// Once that has happened, this value and its copies stay on the CPU, so it is said only once.
    std::shared_ptr<std::atomic<bool>> has_fallen_back = std::make_shared<std::atomic<bool>>();
};

/// The graphics card that `Device::Auto` would use, or nothing. A software driver is not one. The
/// first call loads the drivers, which can take a few tenths of a second; later calls are quick.
std::string gpuName();

} // namespace craton
