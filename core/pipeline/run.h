#pragma once

#include "core/pipeline/pipeline.h"
#include "core/sphere/random.h"

#include <chrono>
#include <set>

namespace craton {

/// The last result of one step.
template <typename Result>
struct Slot {
    std::uint64_t key = 0;
    std::shared_ptr<const Result> result;
    double seconds = 0;
};

/// One call of the pipeline: fills slots, adds up the time and reports progress.
class Run {
public:
    /// `work` is the sum of the weights of the steps to come.
    Run(World& world, Progress* progress, double work)
        : world_(world), progress_(progress), work_(work) {}

    template <typename Result, typename Compute>
    std::shared_ptr<const Result> step(Stage stage, Slot<Result>& slot, Key key, double weight,
                                       const Compute& compute) {
        if (!slot.result || slot.key != key.bits()) {
            checkCancelled();
            slot.result.reset();
            if (progress_) {
                progress_->stage = stage;
            }
            weight_ = weight;
            const auto start = std::chrono::steady_clock::now();
            slot.result = std::make_shared<const Result>(compute());
            slot.key = key.bits();
            slot.seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        if (counted_.insert(&slot).second) {
            world_.seconds[indexOf(stage)] += slot.seconds;
            done_ += weight;
            report(0);
        }
        return slot.result;
    }

    /// Tells the watcher that the world now holds a stage's result.
    void announce(Stage stage) const {
        if (progress_ && progress_->arrived) {
            progress_->arrived(stage, world_);
        }
    }

    /// `share` is of the current step.
    void report(double share) const {
        if (progress_) {
            progress_->share = std::min(1.0, (done_ + share * weight_) / work_);
        }
    }

private:
    World& world_;
    Progress* progress_;
    double work_;
    std::set<const void*> counted_;
    double done_ = 0;
    double weight_ = 0;
};

// The steps' rough shares of the time, for the progress bar. Those that depend on the grid are
// given for the draft's.
inline constexpr double kFixedStepWeight = 1;
inline constexpr double kReliefWeight = 0.5;
inline constexpr double kErosionWeight = 2.5;
inline constexpr double kSurfaceWeight = 0.3;
inline constexpr double kCloseUpWeight = 70;

inline double draftsIn(int size) {
    return square(static_cast<double>(size) / kDraftSize);
}

} // namespace craton
