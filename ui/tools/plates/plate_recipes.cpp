#include "ui/tools/plates/plate_recipes.h"

#include "core/plates/edits/motion.h"
#include "core/plates/nuclei.h"
#include "ui/document/recipe_edits.h"

namespace craton {
namespace {

/// In `drift` the nuclei are the start, and their arrows say nothing of today's plates.
bool editsSteerNuclei(const Recipe& recipe) {
    return !recipe.plate_edits.empty() && recipe.parameters.choice(kMethodKey) != "drift";
}

bool isMotionAt(const PlateEdit& edit, LatLon place) {
    return edit.kind == PlateEdit::Kind::Motion && edit.plate == place;
}

const PlateEdit* lastMotionAt(const Recipe& recipe, LatLon place) {
    const PlateEdit* last = nullptr;
    for (const PlateEdit& edit : recipe.plate_edits) {
        last = isMotionAt(edit, place) ? &edit : last;
    }
    return last;
}

/// The motion of the plate under a nucleus. Until the recipe's world has come, it is that of the
/// last edit made at the nucleus.
std::optional<PlateEdit> motionUnder(const Nucleus& nucleus, const Recipe& recipe,
                                     const World* world) {
    if (world && world->plates && world->recipe.plate_edits == recipe.plate_edits &&
        world->recipe.nuclei == recipe.nuclei && world->recipe.seed == recipe.seed) {
        const Plates& plates = *world->plates;
        const Vec3& spin =
            plates.plates[plates.plate.nearest(pointAt(nucleus.at))].spin_rad_per_myr;
        if (spin == spinOf(nucleus, plates.radius_km)) {
            return std::nullopt;
        }
        return motionEdit(nucleus.at, spin, plates.radius_km);
    }
    const PlateEdit* const edit = lastMotionAt(recipe, nucleus.at);
    return edit ? std::optional(*edit) : std::nullopt;
}

Nucleus movingAs(Nucleus nucleus, const std::optional<PlateEdit>& motion) {
    if (motion) {
        nucleus.heading_deg = motion->heading_deg;
        nucleus.speed_mm_per_yr = motion->speed_mm_per_yr;
    }
    return nucleus;
}

std::optional<Nucleus> nucleusOf(const Recipe& recipe, int id) {
    const std::vector<Nucleus> nuclei = effectiveNuclei(recipe);
    const auto found = std::ranges::find(nuclei, id, &Nucleus::id);
    return found == nuclei.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Recipe withPlateEdits(Recipe recipe, std::span<const PlateEdit> edits, const Plates* plates) {
    if (!edits.empty() && recipe.nuclei.empty() && whyPlatesAreFixed(recipe).isEmpty()) {
        recipe.nuclei = effectiveNuclei(recipe);
    }
    for (const PlateEdit& edit : edits) {
        addPlateEdit(recipe.plate_edits, edit, plates);
    }
    return recipe;
}

std::vector<Nucleus> nucleiAsTheyMove(const Recipe& recipe, const World* world) {
    std::vector<Nucleus> nuclei = effectiveNuclei(recipe);
    if (editsSteerNuclei(recipe)) {
        for (Nucleus& nucleus : nuclei) {
            nucleus = movingAs(nucleus, motionUnder(nucleus, recipe, world));
        }
    }
    return nuclei;
}

Recipe withSteeredNucleus(Recipe recipe, const Nucleus& nucleus, const World* world) {
    const std::optional<Nucleus> own = nucleusOf(recipe, nucleus.id);
    if (!own || !editsSteerNuclei(recipe)) {
        return withChangedNucleus(std::move(recipe), nucleus);
    }
    Nucleus placed = nucleus;
    placed.heading_deg = own->heading_deg;
    placed.speed_mm_per_yr = own->speed_mm_per_yr;
    if (placed != *own) {
        for (PlateEdit& edit : recipe.plate_edits) {
            edit.plate = isMotionAt(edit, own->at) ? placed.at : edit.plate;
        }
        return withChangedNucleus(std::move(recipe), placed);
    }
    if (nucleus == movingAs(*own, motionUnder(*own, recipe, world))) {
        return recipe;
    }
    const PlateEdit* const last = lastMotionAt(recipe, own->at);
    const PlateEdit motion{.kind = PlateEdit::Kind::Motion,
                           .plate = own->at,
                           .heading_deg = nucleus.heading_deg.value_or(0),
                           .speed_mm_per_yr = nucleus.speed_mm_per_yr.value_or(0),
                           .spin_deg_per_myr = last ? last->spin_deg_per_myr : 0};
    addPlateEdit(recipe.plate_edits, motion, nullptr);
    return recipe;
}

Recipe withoutSteeredNucleus(Recipe recipe, int id) {
    if (const std::optional<Nucleus> own = nucleusOf(recipe, id); own && editsSteerNuclei(recipe)) {
        std::erase_if(recipe.plate_edits,
                      [&](const PlateEdit& edit) { return isMotionAt(edit, own->at); });
    }
    return withoutNucleus(std::move(recipe), id);
}

} // namespace craton
