#include "core/pipeline/runner.h"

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

void Runner::request(Recipe recipe) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(recipe);
    if (phase_ == Phase::Final) {
        job_->cancel();
    }
    wake_.notify_one();
}

void Runner::cancel() {
    const std::scoped_lock lock(mutex_);
    // `idle` must follow even a request that never began.
    dropped_ = dropped_ || waiting_.has_value();
    waiting_.reset();
    if (job_) {
        job_->cancel();
    }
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
            job_ = std::make_unique<Job>(threads_);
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
        job_->run([&] {
            pipeline_.use({device_, listener_.fell_back});
            progress_.arrived = [&](Stage stage, const World& world) {
                if (listener_.arrived) {
                    listener_.arrived(stage, std::make_shared<const World>(world));
                }
            };
            const auto draft = std::make_shared<const World>(pipeline_.draft(recipe, &progress_));
            progress_.arrived = nullptr;
            checkCancelled();
            listener_.finished(draft);
            if (draft->isDraft() && beginFinal()) {
                auto final = std::make_shared<const World>(pipeline_.run(recipe, &progress_));
                checkCancelled();
                listener_.finished(std::move(final));
            }
        });
    } catch (const Cancelled&) {
        return;
    } catch (...) {
        listener_.failed(std::current_exception());
    }
}

bool Runner::beginFinal() {
    const std::scoped_lock lock(mutex_);
    if (waiting_) {
        return false;
    }
    phase_ = Phase::Final;
    progress_.share = 0;
    return true;
}

} // namespace craton
