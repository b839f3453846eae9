#include "core/pipeline/closeup_stage.h"

#include "core/closeup/maker.h"
#include "core/pipeline/kept_closeup.h"
#include "core/pipeline/stage_keys.h"

#include <chrono>

namespace craton {
namespace {

/// One close-up's inputs.
struct Order {
    CloseUpFrame frame;
    std::vector<Stroke> strokes;
    /// The wider ones near it.
    std::vector<std::shared_ptr<const CloseUpGround>> beneath;
    Key bare{0};

    Key keyAt(int side) const { return keyWith(bare(side), strokes); }
};

/// `keys` are those of `world.closeups` so far.
Order orderFor(const World& world, int index, Key world_key, std::span<const Key> keys) {
    const Recipe& recipe = world.recipe;
    Order order{.frame = {recipe.closeups[index], world.radiusKm()},
                .bare = keyWith(world_key, recipe.closeups[index])};
    for (std::size_t k = 0; k < keys.size(); ++k) {
        if (world.closeups[k]->frame.isNear(order.frame)) {
            order.beneath.push_back(world.closeups[k]);
            order.bare = order.bare(static_cast<std::int64_t>(keys[k].bits()));
        }
    }
    std::ranges::copy_if(
        recipe.strokes, std::back_inserter(order.strokes), [&](const Stroke& stroke) {
            return !stroke.hidden && stroke.strength > 0 && ownerOf(recipe, stroke) == index;
        });
    return order;
}

void lay(const CloseUpGround& closeup, World& world) {
    world.finest_water = std::make_shared<const Water>(
        overlaid(world.finest_water ? *world.finest_water : world.surface->water, closeup));
}

} // namespace

template <typename T>
std::shared_ptr<T> CloseUpStage::find(std::map<std::uint64_t, std::shared_ptr<T>> Kept::* list,
                                      Key key) const {
    for (const Kept& kept : kept_) {
        if (const auto found = (kept.*list).find(key.bits()); found != (kept.*list).end()) {
            return found->second;
        }
    }
    return nullptr;
}

void CloseUpStage::run(Key world_key, Finish finish, const ProgressReport& report, World& world) {
    Kept& kept = kept_[static_cast<int>(finish)];
    Kept used;
    std::vector<Key> keys;
    const std::vector<int> indices = closeUpOrder(world.recipe);
    for (const int index : indices) {
        const Order order = orderFor(world, index, world_key, keys);
        const bool is_final =
            finish == Finish::Final || find(&Kept::grounds, order.keyAt(kFinalCloseUpSide));
        const int side = is_final ? kFinalCloseUpSide : kDraftCloseUpSide;
        const Key key = order.keyAt(side);
        std::shared_ptr<CloseUpMaker> maker = find(&Kept::makers, order.bare);
        std::shared_ptr<const CloseUpGround> ground = find(&Kept::grounds, key);
        ground = ground ? ground : keptCloseUp(world, index);
        if (!ground) {
            const auto start = std::chrono::steady_clock::now();
            const Underlay underlay{world.recipe,   world.relief.get(), *world.climate,
                                    world.ground(), *world.surface,     order.beneath,
                                    world.rivers()};
            if (!maker) {
                maker = std::make_shared<CloseUpMaker>(underlay, order.frame);
            }
            CloseUpGround made = maker->make(underlay, order.strokes, side, [&](double share) {
                report((static_cast<double>(keys.size()) + share) /
                       static_cast<double>(indices.size()));
            });
            made.seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            ground = std::make_shared<const CloseUpGround>(std::move(made));
        }
        if (maker) {
            used.makers[order.bare.bits()] = maker;
        }
        used.grounds[key.bits()] = ground;
        keys.push_back(key);
        world.closeups.push_back(ground);
        world.closeups_are_drafts = world.closeups_are_drafts || !is_final;
        lay(*ground, world);
    }
    kept = std::move(used);
}

void CloseUpStage::adopt(Key world_key, const World& world) {
    std::vector<Key> keys;
    for (const int index : closeUpOrder(world.recipe)) {
        const auto& ground = world.closeups[keys.size()];
        keys.push_back(orderFor(world, index, world_key, keys).keyAt(ground->height_m.side));
        kept_[static_cast<int>(Finish::Final)].grounds[keys.back().bits()] = ground;
    }
}

void gatherFinestWater(World& world) {
    world.finest_water = nullptr;
    for (const auto& closeup : world.closeups) {
        lay(*closeup, world);
    }
}

} // namespace craton
