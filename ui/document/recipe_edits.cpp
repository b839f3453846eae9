#include "ui/document/recipe_edits.h"

#include "core/plates/drawing/drawn_plates.h"
#include "core/plates/drift/drift_patch.h"
#include "core/plates/nuclei.h"
#include "ui/document/seed_dice.h"

#include <QCoreApplication>

namespace craton {
namespace {

struct RecipeEdits {
    Q_DECLARE_TR_FUNCTIONS(craton::RecipeEdits)
};

constexpr const char* kPlateCountKey = "plates.count";
/// Within this share of a new nucleus's radius, land and sea could not both be honoured.
constexpr double kPaintedOverShare = 0.35;

void makeAuthored(Recipe& recipe, int id) {
    if (std::ranges::find(recipe.nuclei, id, &Nucleus::id) == recipe.nuclei.end()) {
        recipe.nuclei = effectiveNuclei(recipe);
    }
}

} // namespace

Recipe withParameter(Recipe recipe, std::string_view key, const ParameterValue& value) {
    if (value == recipe.parameters.value(key)) {
        return recipe;
    }
    if (value == parameterSpec(key).fallback) {
        recipe.parameters.reset(key);
    } else {
        recipe.parameters.set(key, value);
    }
    return recipe;
}

Recipe withoutPatch(Recipe recipe, const char* name) {
    recipe.patches.erase(name);
    return recipe;
}

Recipe withNewNucleus(Recipe recipe, Nucleus nucleus) {
    // An empty ocean's nuclei stay automatic, so that they make way for what is painted.
    if (recipe.nuclei.empty() && recipe.parameters.number(kLandShareKey) > 0) {
        recipe.nuclei = effectiveNuclei(recipe);
    }
    nucleus.id = recipe.freeNucleusId();
    const double reach_rad =
        kPaintedOverShare * nucleus.radius_km / recipe.parameters.number(kRadiusKey);
    std::erase_if(recipe.nuclei, [&](const Nucleus& other) {
        return other.crust != nucleus.crust &&
               angleBetween(pointAt(other.at), pointAt(nucleus.at)) < reach_rad;
    });
    recipe.nuclei.push_back(nucleus);
    return recipe;
}

Recipe withChangedNucleus(Recipe recipe, const Nucleus& nucleus) {
    const std::vector<Nucleus> shown = effectiveNuclei(recipe);
    if (std::ranges::find(shown, nucleus) != shown.end()) {
        return recipe;
    }
    makeAuthored(recipe, nucleus.id);
    std::ranges::replace_if(
        recipe.nuclei, [&](const Nucleus& old) { return old.id == nucleus.id; }, nucleus);
    return recipe;
}

Recipe withoutNucleus(Recipe recipe, int id) {
    makeAuthored(recipe, id);
    std::erase_if(recipe.nuclei, [&](const Nucleus& old) { return old.id == id; });
    if (recipe.nuclei.empty()) {
        return withParameter(std::move(recipe), kLandShareKey, 0.0);
    }
    // Its plate goes with it, or an automatic ocean would spring up somewhere else.
    const auto left = static_cast<double>(recipe.nuclei.size());
    if (left + 1 == recipe.parameters.number(kPlateCountKey)) {
        return withParameter(std::move(recipe), kPlateCountKey,
                             std::max(left, parameterSpec(kPlateCountKey).low));
    }
    return recipe;
}

Recipe withAutomaticNuclei(Recipe recipe) {
    recipe.nuclei.clear();
    if (recipe.parameters.number(kLandShareKey) == 0) {
        recipe.parameters.reset(kLandShareKey);
    }
    return recipe;
}

QString whyPlatesAreFixed(const Recipe& recipe) {
    if (recipe.patch(kGroundPatch)) {
        return RecipeEdits::tr("The imported heights decide this.");
    }
    if (recipe.patch(kDrawingPatch)) {
        return RecipeEdits::tr("Your drawing decides this.");
    }
    if (recipe.patch(kDriftPatch) && recipe.parameters.choice(kMethodKey) == "drift") {
        return RecipeEdits::tr("The moment that you made today decides this.");
    }
    return {};
}

QString whyNoEffect(const Recipe& recipe, const ParameterSpec& spec) {
    const std::string_view key = spec.key;
    if (const Patch* const drawing = recipe.patch(kDrawingPatch);
        drawing && !recipe.patch(kGroundPatch)) {
        return drawingOverrides(*drawing, spec) ? whyPlatesAreFixed(recipe) : QString();
    }
    const bool shapes_ground = spec.stage != Stage::Climate && spec.stage != Stage::Surface;
    const bool is_fixed = recipe.patch(kGroundPatch)
                              ? shapes_ground
                              : spec.stage == Stage::Plates && key != kMethodKey;
    if (QString why = whyPlatesAreFixed(recipe); is_fixed && key != kRadiusKey && !why.isEmpty()) {
        return why;
    }
    if (key == kLandShareKey && !recipe.nuclei.empty()) {
        return RecipeEdits::tr("Your own continents decide this.");
    }
    return {};
}

QRandomGenerator& seedDice() {
    static QRandomGenerator dice = QRandomGenerator::securelySeeded();
    return dice;
}

std::uint64_t freshSeed() {
    return seedDice().bounded(1, 1000000);
}

} // namespace craton
