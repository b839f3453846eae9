#pragma once

#include "core/pipeline/pipeline.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace craton {

/// Keeps a world up with an author's edits, on a thread of its own: a draft first, then the final.
/// A draft goes on until it has something new to show, so a long drag keeps showing results: to its
/// relief if that has changed, and otherwise to its end. Then it gives way to the edits that have
/// arrived meanwhile, which merge into one next run. A final gives way to an edit at once.
class Runner {
public:
    /// Called on the runner's thread.
    struct Listener {
        /// A draft, which may be of an earlier request than the latest, or the final.
        std::function<void(std::shared_ptr<const World>)> finished;
        std::function<void(std::exception_ptr)> failed;
        /// Nothing is left to do, whether the work was finished, failed or was cancelled.
        std::function<void()> idle;
        /// A draft under way, which has its results up to this stage and null after it.
        std::function<void(Stage, std::shared_ptr<const World>)> arrived{};
        /// Why the CPU is standing in for the GPU.
        std::function<void(const InputError&)> fell_back{};
    };

    enum class Phase : std::uint8_t { Idle, Draft, Final };

    struct Status {
        Phase phase = Phase::Idle;
        Stage stage = Stage::Plates;
        double share = 0;
    };

    /// `threads` of 0 uses every core.
    explicit Runner(Listener listener, int threads = 0);
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// As `Pipeline::adopt`, before the next request.
    void adopt(std::shared_ptr<const World> world);
    /// Returns at once.
    void request(Recipe recipe);
    /// Says that the last request ended an edit, so a draft of an earlier one gives way at once.
    void hurry();
    /// Stops the current run and forgets any waiting request. Returns at once.
    void cancel();
    Status status() const;
    /// For the requests that follow.
    void useDevice(Device device) { device_ = device; }

private:
    void serve();
    void generate(const Recipe& recipe);
    /// Whether it ended as a draft that a final should follow.
    bool makeDraft(const Recipe& recipe);
    void makeFinal(const Recipe& recipe);
    /// The job for the next phase. Throws `Cancelled` if the request has been dropped or replaced.
    Job& begin(Phase phase);
    /// With the mutex held.
    void stop();
    void noteRelief(const std::shared_ptr<const Relief>& relief);

    Listener listener_;
    int threads_;
    std::atomic<Device> device_ = Device::Cpu;
    Pipeline pipeline_;
    Progress progress_;
    std::shared_ptr<const Relief> last_relief_;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Recipe> waiting_;
    std::shared_ptr<const World> to_adopt_;
    std::unique_ptr<Job> job_;
    Phase phase_ = Phase::Idle;
    /// Whether the run under way stops for a new request.
    bool gives_way_ = false;
    /// Whether it has been stopped, which may happen between its jobs.
    bool stopped_ = false;
    bool dropped_ = false;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace craton
