#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace craton {

/// What has been worked out from immutable results, for as long as somebody holds it.
template <typename Work>
class SharedWork {
public:
    /// The work that was made from `source`, or else what `make` returns.
    std::shared_ptr<const Work> get(const std::shared_ptr<const void>& source, const auto& make) {
        {
            const std::scoped_lock lock(mutex_);
            for (const Entry& entry : entries_) {
                if (auto work = entry.work.lock(); work && entry.source.lock() == source) {
                    return work;
                }
            }
        }
        // It is made outside the lock, because a worker that waits here may take up another map.
        std::shared_ptr<const Work> work = make();
        const std::scoped_lock lock(mutex_);
        std::erase_if(entries_, [](const Entry& entry) { return entry.work.expired(); });
        entries_.push_back({source, work});
        return work;
    }

private:
    struct Entry {
        std::weak_ptr<const void> source;
        std::weak_ptr<const Work> work;
    };

    std::mutex mutex_;
    std::vector<Entry> entries_;
};

} // namespace craton
