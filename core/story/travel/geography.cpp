#include "core/story/travel/geography.h"

namespace craton::wayfinding {

std::shared_ptr<const Geography> Geography::of(const std::shared_ptr<const World>& world) {
    using Kept = std::pair<std::weak_ptr<const World>, std::shared_ptr<const Geography>>;
    static std::mutex mutex;
    static std::vector<Kept> kept;
    const std::scoped_lock lock(mutex);
    std::erase_if(kept, [](const Kept& entry) { return entry.first.expired(); });
    for (const auto& [known, geography] : kept) {
        if (known.lock() == world) {
            return geography;
        }
    }
    return kept.emplace_back(world, std::make_shared<const Geography>(*world)).second;
}

} // namespace craton::wayfinding
