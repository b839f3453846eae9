#include "core/detail/patches/patch_store.h"

namespace craton {

PatchDelivery buildPatches(const PatchOrder& order) {
    PatchDelivery delivery;
    delivery.patches.resize(order.patches.size());
    delivery.skins.resize(order.skins.size());
    const auto skins = static_cast<int>(order.skins.size());
    parallelFor(skins + static_cast<int>(order.patches.size()), [&](int index) {
        if (index < skins) {
            delivery.skins[index] =
                std::make_shared<const PatchSkin>(order.surface, order.skins[index], order.month);
        } else {
            delivery.patches[index - skins] =
                std::make_shared<const GroundPatch>(order.surface, order.patches[index - skins]);
        }
    });
    return delivery;
}

void PatchStore::take(const PatchDelivery& delivery) {
    for (const auto& patch : delivery.patches) {
        patches.add(patch->quad(), patch);
    }
    for (const auto& skin : delivery.skins) {
        skins.add(skin->quad, skin);
    }
}

const QuadCache<GroundPatch>::Entry* PatchStore::usePatch(const Quad& quad) {
    const auto* entry = patches.use(quad);
    if (entry != nullptr || surface.ground) {
        return entry;
    }
    patches.add(quad, std::make_shared<const GroundPatch>(surface, quad), 1);
    return patches.use(quad);
}

} // namespace craton
