#include "core/sphere/parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <optional>

namespace craton {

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
    pool_->arena.initialize(threads > 0 ? threads : tbb::task_arena::automatic);
}

Job::~Job() = default;

void Job::run(const std::function<void()>& work) {
    if (!pool_->cancelled) {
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
}

} // namespace craton
