#pragma once

#include "core/model/text.h"

#include <cstdint>
#include <functional>
#include <string>

namespace craton {

enum class Device : std::uint8_t {
    Cpu,
    Gpu,
    Auto ///< The GPU where it is faster.
};

/// Where the rivers' run takes place.
struct Hardware {
    Device device = Device::Cpu;
    /// Told why, when the CPU has had to stand in for the GPU. May be empty.
    std::function<void(const InputError&)> fell_back{};
};

/// The graphics card that `Device::Auto` would use, or nothing. A software driver is not one. The
/// first call loads the drivers, which can take a few tenths of a second; later calls are free.
std::string gpuName();

} // namespace craton
