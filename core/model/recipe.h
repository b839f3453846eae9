#pragma once

#include "core/model/parameters.h"
#include "core/model/patch.h"

#include <algorithm>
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

/// A brush stroke.
struct Stroke {
    /// Keys its randomness, so that it keeps its shape when moved. Unique among the strokes.
    int id = 0;
    std::string tool;
    double radius_km = 150;
    double strength = 1;
    std::vector<LatLon> points;
    /// The pen's at each point, from 0 to 1. Empty means 1 all along.
    std::vector<double> pressures{};
    /// It stays in the recipe, and no stage reads it.
    bool hidden = false;

    bool operator==(const Stroke&) const = default;
};

/// A change by hand to the plates that the method made. Plates are named by a point on them, so an
/// edit outlasts any renumbering.
struct PlateEdit {
    enum class Kind : std::uint8_t {
        Join,      ///< The crust under `points` goes to the plate at `plate`.
        Continent, ///< The crust under `points` becomes continent.
        Ocean,     ///< It becomes ocean floor.
        Merge,     ///< The plates under `points` become part of the plate at `plate`.
        Split,     ///< The line through `points` cuts the plate at `plate` in two.
        Motion     ///< The plate at `plate` takes the given motion.
    };

    /// Unique among the plate edits.
    int id = 0;
    Kind kind = Kind::Join;
    LatLon plate{};
    std::vector<LatLon> points{};
    /// Half the width of the brush along `points`.
    double radius_km = 0;
    /// Whether the brush takes whole provinces, or single terranes.
    bool provinces = false;
    /// The motion at `plate`. For a split, that of the new plate against the old.
    double heading_deg = 0;
    double speed_mm_per_yr = 0;
    /// Anticlockwise, about `plate` or about the `hinge`.
    double spin_deg_per_myr = 0;
    /// The point at which a split's two sides stay together.
    std::optional<LatLon> hinge{};

    bool operator==(const PlateEdit&) const = default;
};

/// As a recipe spells each `PlateEdit::Kind`.
inline constexpr std::array<std::string_view, 6> kPlateEditNames{"join",  "continent", "ocean",
                                                                 "merge", "split",     "motion"};

/// A part of the globe that the author has drawn round.
struct Area {
    /// Unique in its list.
    int id = 0;
    /// It closes by itself, and its inside is the smaller side.
    std::vector<LatLon> outline;

    bool operator==(const Area&) const = default;
};

inline constexpr int kMostCloseUps = 16;
inline constexpr double kNarrowestCloseUpKm = 50;
inline constexpr double kWidestCloseUpKm = 2000;

/// A square of the ground that is simulated again, more finely.
struct CloseUp {
    std::string name;
    LatLon at;
    double width_km = 600;
    /// The compass heading of its top, on the unturned ground.
    double heading_deg = 0;

    bool operator==(const CloseUp&) const = default;
};

/// Everything that generation reads. Its coordinates are the ground's own, before any `Turn`.
struct Recipe {
    std::uint64_t seed = 1;
    /// Cells round the equator in the final world.
    int size = kDefaultSize;
    Parameters parameters;
    /// With none, the seed places them.
    std::vector<Nucleus> nuclei;
    /// In the order in which they apply, as are the strokes.
    std::vector<PlateEdit> plate_edits;
    std::vector<Stroke> strokes;
    /// Where the land is rolled afresh, by each area's id.
    std::vector<Area> rerolls;
    /// Where it stays as it was. Each area's ground is the patch `keptPatchName(area)`.
    std::vector<Area> kept;
    std::vector<CloseUp> closeups;
    /// By name, such as `kGroundPatch`.
    std::map<std::string, std::shared_ptr<const Patch>, std::less<>> patches;

    /// The named patch, or null.
    const Patch* patch(std::string_view name) const;
    int freeNucleusId() const;

    /// Patches are compared by identity.
    bool operator==(const Recipe&) const = default;
};

/// An id that none of the items has.
template <typename Item>
int freeId(const std::vector<Item>& items) {
    int id = 0;
    for (const Item& item : items) {
        id = std::max(id, item.id + 1);
    }
    return id;
}

std::string keptPatchName(const Area& area);

/// Throws `InputError` when the seed, the size or a nucleus is out of range, or an id is repeated.
void validate(const Recipe& recipe);

} // namespace craton
