#pragma once

#include "core/story/facts/verdict.h"

namespace craton {

/// Everything checked, in one world.
struct Audit {
    std::shared_ptr<const World> world;
    Authored authored;
    /// In the order of `authored.facts`.
    std::vector<Verdict> verdicts{};
    std::vector<PlaceFlag> flags{};
    /// The named features that have no traces, with those that this world gives them.
    std::vector<Place> traced{};

    /// Null if it has no fact of that id.
    const Verdict* verdictOn(int fact_id) const;
    int brokenCount() const;
};

/// What `earlier` found is kept wherever nothing that it rests on has changed.
Audit auditOf(std::shared_ptr<const World> world, Authored authored,
              const Audit* earlier = nullptr);

/// What went wrong between two audits.
struct Breakage {
    /// The ids of facts that stand as they stood, and held before.
    std::vector<int> facts;
    /// The ids of places that were there before, and had no flag.
    std::vector<int> places;

    bool isEmpty() const { return facts.empty() && places.empty(); }
    bool operator==(const Breakage&) const = default;
};

Breakage breakageBetween(const Audit& before, const Audit& after);
/// The sentences of those facts and flags.
QStringList sentencesOf(const Breakage& breakage, const Audit& after);

} // namespace craton
