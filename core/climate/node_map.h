#pragma once

#include "core/climate/year.h"

namespace craton {

// The climate is solved on rows of latitude, 2° apart, because its winds and currents run along
// them and a whole row can then be solved at once. Row 0 is the southernmost.
inline constexpr int kRows = 90;
inline constexpr int kColumns = 2 * kRows;
inline constexpr int kNodes = kRows * kColumns;

/// Calls `body(row)` for every row, on the workers.
template <typename Body>
void forEachRow(const Body& body) {
    constexpr int kRowsInBlock = 5;
    parallelBlocks(kRows, kRowsInBlock, [&](std::int64_t begin, std::int64_t end) {
        for (auto row = static_cast<int>(begin); row < end; ++row) {
            body(row);
        }
    });
}

/// While one of these lives, the memory of each map that ends is kept for the next. The allocator
/// would hand it back to the system, and asking for it again takes a fifth of the climate's time.
class MapRecycler {
public:
    MapRecycler();
    ~MapRecycler();
    MapRecycler(const MapRecycler&) = delete;
    MapRecycler& operator=(const MapRecycler&) = delete;

    static void* take(std::size_t bytes);
    static void giveBack(void* block, std::size_t bytes);
};

/// One value for each node, row by row. A climate makes some two hundred of these, so unlike a
/// vector it is filled on the workers, and only once.
template <typename T>
class NodeMap {
public:
    /// Zero everywhere.
    NodeMap() : NodeMap(T{}) {}
    explicit NodeMap(const T& everywhere) {
        forEachRow([&](int row) {
            std::uninitialized_fill_n(values_.get() + row * kColumns, kColumns, everywhere);
        });
    }
    /// For a caller that writes every node before it reads any.
    static NodeMap unset() { return NodeMap(Unset{}); }

    T& operator[](int at) { return values_.get()[at]; }
    const T& operator[](int at) const { return values_.get()[at]; }

private:
    static_assert(std::is_trivially_copyable_v<T>);
    struct Unset {};
    struct Release {
        void operator()(T* values) const { MapRecycler::giveBack(values, sizeof(T) * kNodes); }
    };
    explicit NodeMap(Unset /*tag*/) {}

    std::unique_ptr<T, Release> values_{static_cast<T*>(MapRecycler::take(sizeof(T) * kNodes))};
};

using YearMap = NodeMap<Year>;
/// For what is the same in every month.
using FixedMap = NodeMap<float>;

} // namespace craton
