#include "core/sphere/parallel.h"

#include "core/sphere/right_of_way.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace craton {
namespace {

using Clock = std::chrono::steady_clock;

/// Who has the right of way, in the whole program.
struct Crossing {
    std::mutex mutex;
    std::condition_variable cleared;
    std::atomic<int> holders = 0;
    Clock::time_point lapses;
} crossing;

thread_local int rights_held = 0;
/// TBB's own workers never pause: they must stay free to move to the urgent job.
thread_local bool runs_a_job = false;

void giveWay() {
    if (crossing.holders > 0 && runs_a_job && rights_held == 0) {
        std::unique_lock lock(crossing.mutex);
        // A copy, so that a stream of urgent work still lets a block through now and then.
        const Clock::time_point lapses = crossing.lapses;
        crossing.cleared.wait_until(lock, lapses, [] {
            return crossing.holders == 0 || tbb::is_current_task_group_canceling();
        });
    }
}

/// Makes the threads that are giving way look again.
void wakeWaiters() {
    const std::scoped_lock lock(crossing.mutex);
    crossing.cleared.notify_all();
}

} // namespace

RightOfWay::RightOfWay(int patience_ms) {
    const std::scoped_lock lock(crossing.mutex);
    ++rights_held;
    ++crossing.holders;
    crossing.lapses = Clock::now() + std::chrono::milliseconds(patience_ms);
}

RightOfWay::~RightOfWay() {
    --rights_held;
    --crossing.holders;
    wakeWaiters();
}

void checkCancelled() {
    if (tbb::is_current_task_group_canceling()) {
        throw Cancelled();
    }
}

void parallelBlocks(std::int64_t count, std::int64_t block,
                    const std::function<void(std::int64_t, std::int64_t)>& body) {
    const std::int64_t blocks = (count + block - 1) / block;
    tbb::parallel_for(tbb::blocked_range<std::int64_t>(0, blocks), [&](const auto& range) {
        for (std::int64_t index = range.begin(); index != range.end(); ++index) {
            giveWay();
            if (tbb::is_current_task_group_canceling()) {
                return;
            }
            body(index * block, std::min(count, (index + 1) * block));
        }
    });
    checkCancelled();
}

void parallelFor(int count, const std::function<void(int)>& body) {
    parallelBlocks(
        count, 1, [&](std::int64_t index, std::int64_t /*end*/) { body(static_cast<int>(index)); });
}

struct Job::Pool {
    std::optional<tbb::global_control> extra_threads;
    tbb::task_arena arena;
    tbb::task_group_context context{tbb::task_group_context::isolated};
    std::atomic<bool> cancelled = false;
};

Job::Job(int threads) : pool_(std::make_unique<Pool>()) {
    // TBB starts no more threads than there are cores unless it is told to.
    if (threads > tbb::info::default_concurrency()) {
        pool_->extra_threads.emplace(tbb::global_control::max_allowed_parallelism, threads);
    }
    pool_->arena.initialize(threads > 0 ? threads : tbb::task_arena::automatic, 1,
                            rights_held > 0 ? tbb::task_arena::priority::high
                                            : tbb::task_arena::priority::normal);
}

Job::~Job() = default;

void Job::run(const std::function<void()>& work) {
    struct Running {
        bool before = std::exchange(runs_a_job, true);
        ~Running() { runs_a_job = before; }
    };
    if (!pool_->cancelled) {
        const Running running;
        pool_->arena.execute([&] {
            tbb::task_group group(pool_->context);
            group.run_and_wait(work);
        });
    }
    if (pool_->cancelled) {
        throw Cancelled();
    }
}

void Job::cancel() {
    pool_->cancelled = true;
    pool_->context.cancel_group_execution();
    wakeWaiters();
}

} // namespace craton
