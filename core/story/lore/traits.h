#pragma once

#include <QString>

#include <cstdint>
#include <span>
#include <string_view>

namespace craton::lore {

class Locality;

enum class TraitGroup : std::uint8_t { Water, Land, Cover, Climate };

/// Where the places that have a trait are to be looked for.
enum class Haunt : std::uint8_t {
    Anywhere,
    Summit, ///< On a spot so small that it must be climbed to.
    River,
    LakeShore,
    Coast,
    Fork,
    Mouth
};

/// A score of this or more meets a condition.
inline constexpr double kMet = 0.5;

/// Something that an author can wish of a place.
struct Trait {
    /// For programs and tests.
    std::string_view name;
    TraitGroup group;
    Haunt haunt;
    /// Both are `translatable`. `words` holds the phrases that ask for it, with `|` between them.
    /// A `*` at the end of a word stands for any ending.
    const char* title;
    const char* words;
    /// From 0 to 1.
    double (*score)(const Locality&);
    /// How the place stands, whether or not that is enough, such as "winters of 7 °C". Null where
    /// the title says it all.
    QString (*measure)(const Locality&) = nullptr;
};

std::span<const Trait> traitTable();
/// Throws `std::out_of_range` if there is none.
const Trait& traitNamed(std::string_view name);

} // namespace craton::lore
