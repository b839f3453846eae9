#include "ui/document/worker.h"

#include "core/story/wording.h"

#include <utility>

namespace craton {

Worker::Worker() : thread_([this] { serve(); }) {}

Worker::~Worker() {
    cancel();
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Worker::submit(Task task) {
    const std::scoped_lock lock(mutex_);
    unfinished_ += waiting_ ? 0 : 1;
    waiting_ = std::move(task);
    wake_.notify_one();
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    if (waiting_) {
        // An empty task stands in, so that `idle` still follows.
        waiting_ = [] { return Delivery(); };
    }
    if (job_) {
        job_->cancel();
    }
}

void Worker::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return closing_ || waiting_; });
        if (closing_) {
            return;
        }
        Job job;
        job_ = &job;
        Task task = std::exchange(waiting_, nullptr);
        lock.unlock();
        Delivery delivery = perform(task, job);
        task = nullptr;
        QMetaObject::invokeMethod(
            this, [this, delivery = std::move(delivery)] { deliver(delivery); },
            Qt::QueuedConnection);
        lock.lock();
        job_ = nullptr;
    }
}

Worker::Delivery Worker::perform(const Task& task, Job& job) {
    Delivery delivery;
    try {
        job.run([&] { delivery = task(); });
    } catch (const Cancelled&) {
        return delivery;
    } catch (...) {
        return [this, error = std::current_exception()] { Q_EMIT failed(describe(error)); };
    }
    return delivery;
}

void Worker::deliver(const Delivery& delivery) {
    --unfinished_;
    if (delivery) {
        delivery();
    }
    if (!isBusy()) {
        Q_EMIT idle();
    }
}

} // namespace craton
