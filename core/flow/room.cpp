#include "core/flow/room.h"

#include <tbb/task_arena.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace craton {

void askForLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t kLargePage = 2 << 20;
    if (std::align(kLargePage, kLargePage, start, bytes)) {
        // It is only advice, so a refusal does not matter.
        madvise(start, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
    }
#endif
}

int workerCount() {
    return tbb::this_task_arena::max_concurrency();
}

} // namespace craton
