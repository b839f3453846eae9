#pragma once

#include "core/model/parameters.h"
#include "core/model/patch.h"

#include <optional>

namespace craton {

/// The grid of the draft, and of the stages that do not depend on the world's size.
inline constexpr int kDraftSize = 512;
inline constexpr int kDefaultSize = 4096;
inline constexpr int kSmallestSize = 64;
inline constexpr int kLargestSize = 8192;

/// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::uint64_t kLargestSeed = (std::uint64_t{1} << 53) - 1;

inline constexpr int kMostNuclei = 200;
inline constexpr double kDefaultNucleusKm = 2500;
inline constexpr double kSmallestNucleusKm = 100;
inline constexpr double kLargestNucleusKm = 10000;
inline constexpr double kFastestPlateMmPerYr = 200;

enum class Crust : std::uint8_t { Continental, Oceanic };

/// The seed of one plate, and of the continent or ocean that it carries.
struct Nucleus {
    /// Keys its randomness, so that it survives edits to the others. Unique in a recipe.
    int id = 0;
    LatLon at;
    Crust crust = Crust::Continental;
    double radius_km = kDefaultNucleusKm;
    /// Where these are missing, the seed chooses.
    std::optional<double> heading_deg{};
    std::optional<double> speed_mm_per_yr{};

    bool operator==(const Nucleus&) const = default;
};

/// A brush stroke. It is kept with the world; no stage reads it.
struct Stroke {
    std::string tool;
    double radius_km = 150;
    double strength = 1;
    std::vector<LatLon> points;

    bool operator==(const Stroke&) const = default;
};

/// An area framed for finer simulation. It is kept with the world; no stage reads it.
struct CloseUp {
    std::string name;
    LatLon at;
    double width_km = 600;

    bool operator==(const CloseUp&) const = default;
};

/// Everything that generation reads.
struct Recipe {
    std::uint64_t seed = 1;
    /// Cells round the equator in the final world.
    int size = kDefaultSize;
    Parameters parameters;
    /// With none, the seed places them.
    std::vector<Nucleus> nuclei;
    std::vector<Stroke> strokes;
    std::vector<CloseUp> closeups;
    /// By name, such as `kGroundPatch`.
    std::map<std::string, std::shared_ptr<const Patch>, std::less<>> patches;

    /// The named patch, or null.
    const Patch* patch(std::string_view name) const;
    /// An id that no nucleus has.
    int freeNucleusId() const;

    /// Patches are compared by identity.
    bool operator==(const Recipe&) const = default;
};

/// Throws `InputError` when the seed, the size or a nucleus is out of range.
void validate(const Recipe& recipe);

} // namespace craton
