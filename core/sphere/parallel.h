#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>

namespace craton {

/// Thrown out of cancelled work.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Throws `Cancelled` if the surrounding `Job` was cancelled. A serial loop that can run for more
/// than about 20 ms calls this now and then; the parallel loops call it themselves.
void checkCancelled();

/// Calls `body(begin, end)` on the workers for blocks of `block` items that cover [0, count).
/// The blocks are the same for any number of threads, so sums kept by block are reproducible.
void parallelBlocks(std::int64_t count, std::int64_t block,
                    const std::function<void(std::int64_t, std::int64_t)>& body);

/// Calls `body(index)` on the workers for each index in [0, count). For large items.
void parallelFor(int count, const std::function<void(int)>& body);

/// Work in its own pool of threads that another thread can cancel.
class Job {
public:
    /// `threads` of 0 uses every core.
    explicit Job(int threads = 0);
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// Runs `work` on the calling thread, which is one of the pool. Throws `Cancelled` if
    /// `cancel` was called before or during the run.
    void run(const std::function<void()>& work);
    void cancel();

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

/// Receives the finished share of a piece of work, from 0 to 1, on any thread.
using ProgressReport = std::function<void(double)>;

} // namespace craton
