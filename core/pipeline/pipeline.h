#pragma once

#include "core/erosion/hardware.h"
#include "core/pipeline/world.h"

#include <atomic>

namespace craton {

/// How far a run has come. Any thread may read it.
struct Progress {
    std::atomic<Stage> stage = Stage::Plates;
    /// Of the whole run, from 0 to 1.
    std::atomic<double> share = 0;
    /// Called on the run's thread after each stage but the last, with the world so far.
    std::function<void(Stage, const World&)> arrived{};
};

/// The sizes at which erosion runs for a world of `size`, coarse to fine.
std::vector<int> erosionLevels(int size);

/// Runs the six stages, and keeps each one's last result under the hash of its input, so that only
/// what an edit touched runs again. One thread uses it at a time, inside a `Job` to be cancellable.
class Pipeline {
public:
    Pipeline();
    ~Pipeline();
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    void use(Hardware hardware);

    /// Takes a finished world, such as one from a file, as if it had just been made. Edits that
    /// only its close-ups read then leave the rest of it as it is.
    void adopt(const World& world);

    /// The world at `recipe.size`. Throws `InputError` or `Cancelled`.
    World run(const Recipe& recipe, Progress* progress = nullptr);
    /// The world at `kDraftSize`, or at `recipe.size` if that is smaller. `run` refines it.
    /// After an edit to close-ups alone, it is the finished world with drafts of those.
    World draft(const Recipe& recipe, Progress* progress = nullptr);

private:
    World runTo(const Recipe& recipe, bool is_draft, Progress* progress);

    struct Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace craton
