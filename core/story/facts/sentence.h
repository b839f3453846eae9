#pragma once

#include "core/model/facts.h"

#include <QString>

namespace craton {

/// What the studio calls a big river and a great one. The Seine brings about 500 m³/s to the sea,
/// and the Nile and the Rhine each about 2,500.
inline constexpr double kBigRiverM3s = 500;
inline constexpr double kGreatRiverFactM3s = 2500;

/// Its name, or such as "a nameless town".
QString calledIn(const Place& place);

/// The fact in plain words, given what its two places are called.
QString sentenceOf(const Fact& fact, const QString& place, const QString& other);
QString sentenceOf(const Fact& fact, std::span<const Place> places);

/// Such as "on horseback".
QString meansPhrase(Travel by);
/// Such as "a big river".
QString riverPhrase(double least_m3s);
/// Such as "2.4 days". Whole days from ten up, unless `is_fine`.
QString dayCount(double days, bool is_fine = false);

/// Whether that kind of fact is meaningless without its other place.
bool needsOther(Fact::Kind kind);

} // namespace craton
