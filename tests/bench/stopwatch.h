#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace craton {

/// The median clock time of `runs` calls.
inline double medianSeconds(int runs, const std::function<void()>& work) {
    std::vector<double> seconds;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        seconds.push_back(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(seconds);
    return seconds[runs / 2];
}

} // namespace craton
