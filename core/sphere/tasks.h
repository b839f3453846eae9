#pragma once

#include "core/sphere/parallel.h"

#include <array>

namespace craton {

/// Runs independent pieces of work side by side, and returns when all are done. Each may hold
/// parallel loops of its own, which fill the gaps that another's serial parts leave.
template <typename... Work>
void together(const Work&... work) {
    const std::array<std::function<void()>, sizeof...(Work)> tasks{std::cref(work)...};
    parallelFor(static_cast<int>(tasks.size()), [&](int index) { tasks[index](); });
}

} // namespace craton
