#pragma once

#include "core/sphere/parallel.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace craton {

/// Does one piece of work at a time off the GUI thread, inside a `Job`. Only the GUI thread calls
/// it. Work must own what it reads; its result and every signal arrive on the GUI thread.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker();
    ~Worker() override;

    /// Calls `done(work())`. Work that is under way goes on, and work that still waits is replaced.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        submit([work = std::move(work), done = std::move(done)]() -> Delivery {
            return [done, result = work()] { done(result); };
        });
    }

    /// Returns at once. Work that ends before it notices still delivers its result.
    void cancel();
    /// Until the last result has been delivered.
    bool isBusy() const { return unfinished_ > 0; }

Q_SIGNALS:
    void failed(const QString& cause);
    void idle();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery()>;

    void submit(Task task);
    void serve();
    Delivery perform(const Task& task, Job& job);
    void deliver(const Delivery& delivery);

    int unfinished_ = 0;

    std::mutex mutex_;
    std::condition_variable wake_;
    Task waiting_;
    Job* job_ = nullptr;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace craton
