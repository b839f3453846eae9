#pragma once

#include "core/model/names.h"
#include "core/story/lore/traits.h"

#include <QStringList>

namespace craton::lore {

/// How a place should lie from one that has a name.
enum class Bond : std::uint8_t { At, Near, Far, North, East, South, West };

/// One thing that is wished for: a trait, or a bond to a named place.
struct Condition {
    /// Null for a bond.
    const Trait* trait = nullptr;
    /// The trait is to be absent.
    bool shunned = false;
    Bond bond = Bond::Near;
    int place_id = 0;

    bool operator==(const Condition&) const = default;
};

/// A wish is read no further than this.
inline constexpr int kLongestWish = 400;

struct PlaceWish {
    std::vector<Condition> conditions{};
    /// What is to stand there, if it says.
    std::optional<PlaceKind> kind{};
    /// The words that meant nothing, as they were typed.
    QStringList unknown{};

    bool operator==(const PlaceWish&) const = default;
};

/// Matches the longest phrases that it can, from the traits' words and the names in `places`,
/// whatever their case and accents. Every word that it knows is translatable.
PlaceWish readWish(const QString& text, std::span<const Place> places);

/// Such as "Mild winters", "Not: in desert" or "North of Harrow".
QString titleOf(const Condition& condition, std::span<const Place> places);

} // namespace craton::lore
