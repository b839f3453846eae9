#pragma once

#include "core/story/facts/audit.h"

#include <QStringList>

namespace craton {

/// One way to mend a fact. It has been tried: the fact holds after it.
struct Remedy {
    struct Move {
        int place = 0;
        Vec3 from = Vec3::UnitZ();
        Vec3 to = Vec3::UnitZ();
    };

    /// Such as "Move Vael 120 km to the west".
    QString title{};
    /// It is one or the other.
    std::optional<Move> move{};
    std::optional<Stroke> stroke{};
    /// How far the place moves, or how long the stroke is.
    double size_km = 0;

    /// Everything as it would then be.
    Audit after{};
    /// The sentences of what it would break.
    QStringList breaks{};
};

/// For each of the fact's sites, its shortest move that breaks none of its other facts, and any
/// move of under half that length that does. The best comes first. No place moves that a published
/// book has locked.
std::vector<Remedy> movesThatMend(const Audit& audit, int fact_id);

/// The slightest of a few strokes that mends the fact, and touches no locked ground. Each is tried
/// on a quick world and then at the full size, so this takes as long as making the world does, and
/// at worst `kMostFullTrials` times as long.
std::optional<Remedy> strokeThatMends(const Audit& audit, int fact_id);

inline constexpr int kMostFullTrials = 3;

/// Whether there is any stroke to try for such a fact.
bool canPaintFor(const Fact& fact);

} // namespace craton
