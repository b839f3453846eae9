#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace craton {

/// Tables that depend only on a grid's size are kept for grids up to this side, where making them
/// would cost more than using them.
inline constexpr int kLargestKeptSide = 256;

/// The table that `make()` gives. If `keep`, it is made once for each `key` at each call site.
template <typename Make>
auto keptTable(int key, bool keep, const Make& make) {
    using Table = const decltype(make());
    static std::mutex mutex;
    static std::map<int, std::shared_ptr<Table>> kept;
    std::unique_lock lock(mutex);
    if (const auto found = kept.find(key); found != kept.end()) {
        return found->second;
    }
    // `make` may run a parallel loop, in which this thread may pick up another caller's work.
    lock.unlock();
    auto table = std::make_shared<Table>(make());
    if (keep) {
        lock.lock();
        kept.try_emplace(key, table);
    }
    return table;
}

} // namespace craton
