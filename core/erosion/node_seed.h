#pragma once

#include <cstdint>

namespace craton {

/// Every world's nodes stand at the same places in their cells. So kept ground drains the same way
/// under any seed.
inline constexpr std::uint64_t kNodeSeed = 1;

} // namespace craton
