#pragma once

#include "core/detail/patches/ground_patch.h"
#include "core/detail/patches/patch_skin.h"

#include <unordered_map>

namespace craton {

/// One kind of thing by its quad. Past its capacity it forgets what was used longest ago.
template <typename Item>
class QuadCache {
public:
    struct Entry {
        std::shared_ptr<const Item> item;
        std::int64_t used = 0;
        /// Rises from 0 to 1 after it arrives, so that it can ease in.
        float growth = 0;
    };

    explicit QuadCache(std::size_t capacity) : capacity_(capacity) {}

    std::size_t size() const { return entries_.size(); }
    /// Null if it is missing. It lasts until `trim`.
    const Entry* use(const Quad& quad) {
        const auto found = entries_.find(quad.id());
        if (found == entries_.end()) {
            return nullptr;
        }
        found->second.used = round_;
        return &found->second;
    }
    void add(const Quad& quad, std::shared_ptr<const Item> item, float growth = 0) {
        entries_[quad.id()] = {std::move(item), round_, growth};
    }

    /// Says whether anything was still growing.
    bool grow(float share) {
        bool was_growing = false;
        for (auto& [id, entry] : entries_) {
            was_growing = was_growing || entry.growth < 1;
            entry.growth = std::min(entry.growth + share, 1.0F);
        }
        return was_growing;
    }

    /// Keeps all that was used or added since the last call.
    void trim() {
        if (entries_.size() > capacity_) {
            std::vector<std::int64_t> uses;
            uses.reserve(entries_.size());
            for (const auto& [id, entry] : entries_) {
                uses.push_back(entry.used);
            }
            const auto last_to_go = uses.end() - static_cast<std::ptrdiff_t>(capacity_) - 1;
            std::ranges::nth_element(uses, last_to_go);
            const std::int64_t stale = std::min(*last_to_go, round_ - 1);
            std::erase_if(entries_, [&](const auto& kept) { return kept.second.used <= stale; });
        }
        ++round_;
    }

private:
    std::size_t capacity_;
    std::int64_t round_ = 0;
    std::unordered_map<std::uint64_t, Entry> entries_;
};

/// Patches and skins to be built for one store.
struct PatchOrder {
    GlobeSurface surface;
    int month = -1;
    std::vector<Quad> patches;
    std::vector<Quad> skins;

    bool empty() const { return patches.empty() && skins.empty(); }
};

struct PatchDelivery {
    std::vector<std::shared_ptr<const GroundPatch>> patches;
    std::vector<std::shared_ptr<const PatchSkin>> skins;
};

/// Runs on the workers, and can be cancelled inside a `Job`.
PatchDelivery buildPatches(const PatchOrder& order);

/// What has been built of one surface in one month. Only one thread may use it.
struct PatchStore {
    /// About 23 MB and 102 MB.
    static constexpr std::size_t kMostPatches = 2048;
    static constexpr std::size_t kMostSkins = 768;

    GlobeSurface surface;
    int month = -1;
    QuadCache<GroundPatch> patches{kMostPatches};
    QuadCache<PatchSkin> skins{kMostSkins};

    void take(const PatchDelivery& delivery);
    /// Null if it is still to be built. A bare sphere's patches cost nothing, so they never are.
    const QuadCache<GroundPatch>::Entry* usePatch(const Quad& quad);
};

} // namespace craton
