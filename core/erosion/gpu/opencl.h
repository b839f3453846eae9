#pragma once

// Version 1.2 is the last that every vendor's driver has in full.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <optional>

namespace craton {

/// The best that OpenCL offers here: a card of its own before a built-in one, and either before a
/// software driver.
std::optional<cl::Device> bestDevice();

bool isSoftware(const cl::Device& device);
/// It shares the CPU's memory.
bool isBuiltIn(const cl::Device& device);

} // namespace craton
