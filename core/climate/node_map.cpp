#include "core/climate/node_map.h"

#include <map>
#include <mutex>
#include <utility>

namespace craton {
namespace {

struct Spares {
    std::mutex mutex;
    int recyclers = 0;
    /// By their size in bytes.
    std::map<std::size_t, std::vector<void*>> blocks;
};

Spares& spares() {
    static Spares shared;
    return shared;
}

} // namespace

MapRecycler::MapRecycler() {
    const std::scoped_lock lock(spares().mutex);
    ++spares().recyclers;
}

MapRecycler::~MapRecycler() {
    const std::scoped_lock lock(spares().mutex);
    if (--spares().recyclers == 0) {
        for (auto& [bytes, blocks] : spares().blocks) {
            for (void* block : std::exchange(blocks, {})) {
                ::operator delete(block);
            }
        }
    }
}

void* MapRecycler::take(std::size_t bytes) {
    const std::scoped_lock lock(spares().mutex);
    std::vector<void*>& blocks = spares().blocks[bytes];
    if (blocks.empty()) {
        return ::operator new(bytes);
    }
    void* const block = blocks.back();
    blocks.pop_back();
    return block;
}

void MapRecycler::giveBack(void* block, std::size_t bytes) {
    const std::scoped_lock lock(spares().mutex);
    if (spares().recyclers > 0) {
        spares().blocks[bytes].push_back(block);
    } else {
        ::operator delete(block);
    }
}

} // namespace craton
