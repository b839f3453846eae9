#include "core/pipeline/runner.h"

#include "core/sphere/right_of_way.h"

#include <utility>

namespace craton {

Runner::Runner(Listener listener, int threads)
    : listener_(std::move(listener)), threads_(threads), thread_([this] { serve(); }) {}

Runner::~Runner() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    cancel();
    wake_.notify_one();
    thread_.join();
}

void Runner::adopt(std::shared_ptr<const World> world) {
    const std::scoped_lock lock(mutex_);
    to_adopt_ = std::move(world);
}

void Runner::request(Recipe recipe) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(recipe);
    if (gives_way_) {
        stop();
    }
    wake_.notify_one();
}

void Runner::hurry() {
    const std::scoped_lock lock(mutex_);
    if (waiting_) {
        stop();
    }
}

void Runner::stop() {
    stopped_ = true;
    if (job_) {
        job_->cancel();
    }
}

void Runner::cancel() {
    const std::scoped_lock lock(mutex_);
    // `idle` must follow even a request that never began.
    dropped_ = dropped_ || waiting_.has_value();
    waiting_.reset();
    stop();
}

Runner::Status Runner::status() const {
    const std::scoped_lock lock(mutex_);
    if (waiting_ && phase_ != Phase::Draft) {
        return {.phase = Phase::Draft};
    }
    return {phase_, progress_.stage, progress_.share};
}

void Runner::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return closing_ || dropped_ || waiting_; });
        dropped_ = false;
        while (waiting_ && !closing_) {
            const Recipe recipe = std::move(*waiting_);
            waiting_.reset();
            gives_way_ = false;
            stopped_ = false;
            phase_ = Phase::Draft;
            progress_.stage = Stage::Plates;
            progress_.share = 0;
            lock.unlock();
            generate(recipe);
            lock.lock();
            phase_ = Phase::Idle;
            job_.reset();
        }
        if (closing_) {
            return;
        }
        lock.unlock();
        listener_.idle();
        lock.lock();
    }
}

void Runner::generate(const Recipe& recipe) {
    try {
        pipeline_.use({device_, listener_.fell_back});
        std::unique_lock lock(mutex_);
        const auto adopted = std::exchange(to_adopt_, nullptr);
        lock.unlock();
        if (adopted) {
            pipeline_.adopt(*adopted);
        }
        if (makeDraft(recipe)) {
            makeFinal(recipe);
        }
    } catch (const Cancelled&) {
        return;
    } catch (...) {
        listener_.failed(std::current_exception());
    }
}

bool Runner::makeDraft(const Recipe& recipe) {
    // Nothing else is as pressing as the new coasts.
    std::optional<RightOfWay> right_of_way(std::in_place);
    progress_.arrived = [&](Stage stage, const World& world) {
        if (listener_.arrived) {
            listener_.arrived(stage, std::make_shared<const World>(world));
        }
        if (stage >= Stage::Relief) {
            right_of_way.reset();
        }
        if (stage == Stage::Relief && world.relief) {
            noteRelief(world.relief);
        }
    };
    std::shared_ptr<const World> draft;
    begin(Phase::Draft).run([&] {
        draft = std::make_shared<const World>(pipeline_.draft(recipe, &progress_));
    });
    listener_.finished(draft);
    return draft->isDraft();
}

void Runner::makeFinal(const Recipe& recipe) {
    progress_.arrived = nullptr;
    std::shared_ptr<const World> final;
    begin(Phase::Final).run([&] {
        final = std::make_shared<const World>(pipeline_.run(recipe, &progress_));
    });
    listener_.finished(std::move(final));
}

Job& Runner::begin(Phase phase) {
    const std::scoped_lock lock(mutex_);
    gives_way_ = phase == Phase::Final;
    if (stopped_ || (gives_way_ && waiting_)) {
        throw Cancelled();
    }
    phase_ = phase;
    progress_.share = 0;
    job_ = std::make_unique<Job>(threads_);
    return *job_;
}

void Runner::noteRelief(const std::shared_ptr<const Relief>& relief) {
    const auto last = std::exchange(last_relief_, relief);
    if (last && last->height_m != relief->height_m) {
        const std::scoped_lock lock(mutex_);
        gives_way_ = true;
        if (waiting_) {
            stop();
        }
    }
}

} // namespace craton
