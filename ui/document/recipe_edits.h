#pragma once

#include "core/model/recipe.h"

#include <QString>

// What the author's acts do to a recipe. None of them lets the world on the screen vanish: an
// automatic nucleus that an edit would displace is written into the recipe first.

namespace craton {

inline constexpr const char* kMethodKey = "plates.method";
inline constexpr const char* kLandShareKey = "plates.land_share";
inline constexpr const char* kRadiusKey = "planet.radius_km";

/// A value equal to the default is left unset.
Recipe withParameter(Recipe recipe, std::string_view key, const ParameterValue& value);
Recipe withoutPatch(Recipe recipe, const char* name);

/// Gives `nucleus` a free id and puts it last. It paints over any nucleus of the other crust that
/// lies near its centre.
Recipe withNewNucleus(Recipe recipe, Nucleus nucleus);
/// Replaces the nucleus, authored or automatic, that has the same id.
Recipe withChangedNucleus(Recipe recipe, const Nucleus& nucleus);
/// No automatic continent takes its place.
Recipe withoutNucleus(Recipe recipe, int id);
/// Hands the nuclei back to the seed.
Recipe withAutomaticNuclei(Recipe recipe);

/// Why editing nuclei would change nothing, or an empty string.
QString whyPlatesAreFixed(const Recipe& recipe);
/// Why a parameter would change nothing, or an empty string.
QString whyNoEffect(const Recipe& recipe, const ParameterSpec& spec);

/// Short enough to note down.
std::uint64_t freshSeed();

} // namespace craton
