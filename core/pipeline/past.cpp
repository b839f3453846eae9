#include "core/pipeline/past.h"

#include "core/pipeline/past/past_cover.h"
#include "core/pipeline/past/past_plates.h"

#include <deque>
#include <mutex>

namespace craton {
namespace {

/// A timeline alternates between a coarse size for moving and a fine one for resting.
constexpr std::size_t kPackedSizes = 3;

/// All that the frames of one world and size have in common.
struct Packed {
    std::weak_ptr<const World> world;
    int size = 0;
    Claims claims;
    Cargo cargo;
    Zones zones;
};

std::shared_ptr<const Packed> packed(const std::shared_ptr<const World>& today, int size) {
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const Packed>> kept;
    {
        const std::scoped_lock lock(mutex);
        std::erase_if(kept, [](const auto& entry) { return entry->world.expired(); });
        for (const auto& entry : kept) {
            if (entry->size == size && entry->world.lock() == today) {
                return entry;
            }
        }
    }
    auto fresh = std::make_shared<const Packed>(
        Packed{today, size, claimsOf(*today), cargoOf(*today, Grid(size)), zonesOf(*today)});
    const std::scoped_lock lock(mutex);
    kept.push_front(fresh);
    kept.resize(std::min(kept.size(), kPackedSizes));
    return fresh;
}

} // namespace

Past::Past(std::shared_ptr<const World> today) : today_(std::move(today)) {
    if (!today_->history || !today_->plates || !today_->relief) {
        throw InputError(
            translatable("Core", "this world has no past, because its ground was imported"));
    }
}

double Past::durationMyr() const {
    return today_->history->duration_myr;
}

std::shared_ptr<const World> Past::at(double myr_ago, int size) const {
    if (std::isnan(myr_ago) || myr_ago < 0 || myr_ago > durationMyr()) {
        throw InputError(
            translatable("Core", "this world's history runs from %1 million years ago to 0, so it "
                                 "has no map for %2"),
            {toText(durationMyr()), toText(myr_ago)});
    }
    if (myr_ago == 0) {
        return today_;
    }
    const World& today = *today_;
    const auto common = packed(today_, size);
    const Moment moment = momentOf(today, myr_ago);
    auto [plates, history] = pastPlates(today, common->claims, common->cargo, moment);
    PastGround ground = pastGround(today, common->cargo, moment, history);

    plates.province = carried(today.plates->province, ground);
    plates.terrane = carried(today.plates->terrane, ground);
    plates.craton = carried(today.plates->craton, ground);
    history.continental = ground.continental;
    history.thickening_km = std::move(ground.thickening_km);
    history.active_thickening_km = std::move(ground.active_thickening_km);

    World world = today;
    world.recipe.size = size;
    world.closeups.clear();
    world.closeups_are_drafts = false;
    world.finest_water = nullptr;
    world.surface = shared(
        Surface{pastCover(today, common->zones, moment, ground), pastWater(today, moment, ground)});
    world.relief = shared(Relief{ground.height_m, carried(today.relief->uplift_m_per_myr, ground),
                                 carried(today.relief->hardness, ground)});
    world.erosion = shared(Erosion{ground.height_m, carried(today.erosion->sediment_m, ground)});
    world.plates = shared(std::move(plates));
    world.history = shared(std::move(history));
    return shared(std::move(world));
}

} // namespace craton
