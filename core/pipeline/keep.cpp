#include "core/pipeline/keep.h"

#include "core/areas/kept_area.h"

namespace craton {

Recipe withKeptArea(const World& world, std::vector<LatLon> outline) {
    Recipe recipe = world.recipe;
    const Area& area = recipe.kept.emplace_back(Area{freeId(recipe.kept), std::move(outline)});
    validate(recipe);
    const Keepsake keepsake{world.recipe, world.relief ? &world.relief->height_m : nullptr,
                            *world.erosion, world.surface->water};
    recipe.patches[keptPatchName(area)] = std::make_shared<const Patch>(keptPatch(area, keepsake));
    return recipe;
}

Recipe withoutKeptArea(Recipe recipe, int id) {
    recipe.patches.erase(keptPatchName({.id = id}));
    std::erase_if(recipe.kept, [&](const Area& area) { return area.id == id; });
    return recipe;
}

} // namespace craton
