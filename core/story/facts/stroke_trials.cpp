#include "core/pipeline/pipeline.h"
#include "core/story/drafts.h"
#include "core/story/facts/remedy.h"
#include "core/story/facts/sketches.h"
#include "core/story/facts/upkeep.h"
#include "core/strokes/stroke_shape.h"

namespace craton {
namespace {

using namespace checking;

bool holdsIn(World world, const Authored& authored, const Fact& fact) {
    const Judge judge(std::make_shared<const World>(std::move(world)), authored);
    return judge.holds(judge.caseOf(fact));
}

} // namespace

bool canPaintFor(const Fact& fact) {
    return fact.kind != Fact::Kind::Direction &&
           (fact.kind != Fact::Kind::River || fact.other.isEmpty());
}

std::optional<Remedy> strokeThatMends(const Audit& audit, int fact_id) {
    const auto fact = std::ranges::find(audit.authored.facts, fact_id, &Fact::id);
    if (fact == audit.authored.facts.end() || audit.verdictOn(fact_id)->holds) {
        return std::nullopt;
    }
    const Judge judge(audit.world, audit.authored);
    std::vector<Sketch> sketches =
        sketchesFor(judge, judge.caseOf(*fact), *audit.verdictOn(fact_id));

    Authored after = audit.authored;
    addTraces(audit.traced, after.places);
    const int stroke_id = freeId(after.recipe.strokes);
    Stroke& painted = after.recipe.strokes.emplace_back();
    Pipeline pipeline;
    pipeline.adopt(*audit.world);
    int full_trials = 0;
    for (int index = 0; index < std::ssize(sketches) && full_trials < kMostFullTrials; ++index) {
        painted = sketches[index].stroke;
        painted.id = stroke_id;
        if (!whyLocked(audit.authored, after).isEmpty()) {
            continue;
        }
        // The quick world is too coarse to judge a narrow stroke, so the last few need not pass it.
        const bool is_among_last = after.recipe.size > kDraftSize &&
                                   std::ssize(sketches) - index <= kMostFullTrials - full_trials;
        if (!is_among_last && !holdsIn(pipeline.draft(after.recipe), after, *fact)) {
            continue;
        }
        ++full_trials;
        Audit tried = auditOf(std::make_shared<const World>(pipeline.run(after.recipe)), after);
        if (tried.verdictOn(fact_id)->holds) {
            QStringList breaks = sentencesOf(breakageBetween(audit, tried), tried);
            return Remedy{.title = sketches[index].title,
                          .stroke = painted,
                          .size_km = lengthOf(lineOf(painted)) * audit.world->radiusKm() +
                                     2 * painted.radius_km,
                          .after = std::move(tried),
                          .breaks = std::move(breaks)};
        }
    }
    return std::nullopt;
}

} // namespace craton
