#include "core/story/facts/audit.h"

#include "core/atlas/names/features.h"

#include <QStringList>

#include <set>

namespace craton {
namespace {

template <typename Item>
std::map<int, const Item*> byId(const std::vector<Item>& items) {
    std::map<int, const Item*> index;
    for (const Item& item : items) {
        index[item.id] = &item;
    }
    return index;
}

std::vector<std::vector<LatLon>> roadsOf(const Authored& authored) {
    std::vector<std::vector<LatLon>> roads;
    for (const Place& place : authored.places) {
        if (!place.points.empty() && kindOf(place) == PlaceKind::Road) {
            roads.push_back(place.points);
        }
    }
    return roads;
}

/// The verdicts of `earlier` that still stand, by their facts' ids.
std::map<int, const Verdict*> standing(const Audit& earlier, const Audit& now) {
    std::map<int, const Verdict*> verdicts;
    if (earlier.world != now.world || earlier.authored.paces != now.authored.paces ||
        roadsOf(earlier.authored) != roadsOf(now.authored)) {
        return verdicts;
    }
    const auto places_then = byId(earlier.authored.places);
    const auto places_now = byId(now.authored.places);
    const auto is_same = [&](const PlaceRef& ref) {
        return ref.isEmpty() || (places_then.contains(ref.id) && places_now.contains(ref.id) &&
                                 *places_then.at(ref.id) == *places_now.at(ref.id));
    };
    const auto facts_now = byId(now.authored.facts);
    for (std::size_t k = 0; k < earlier.verdicts.size(); ++k) {
        const Fact& fact = earlier.authored.facts[k];
        if (facts_now.contains(fact.id) && *facts_now.at(fact.id) == fact && is_same(fact.place) &&
            is_same(fact.other)) {
            verdicts[fact.id] = &earlier.verdicts[k];
        }
    }
    return verdicts;
}

/// Whether the author still asks the same, though a place may have been renamed or deleted.
bool asksTheSame(Fact then, const Fact& now) {
    for (const auto member : {&Fact::place, &Fact::other}) {
        const PlaceRef& ref = now.*member;
        if (ref.id == (then.*member).id || (ref.id == PlaceRef::kNone && !ref.isEmpty())) {
            then.*member = ref;
        }
    }
    then.note = now.note;
    return then == now;
}

} // namespace

const Verdict* Audit::verdictOn(int fact_id) const {
    const auto found = std::ranges::find(verdicts, fact_id, &Verdict::fact);
    return found == verdicts.end() ? nullptr : &*found;
}

int Audit::brokenCount() const {
    return static_cast<int>(std::ranges::count_if(verdicts, &Verdict::isBroken));
}

Audit auditOf(std::shared_ptr<const World> world, Authored authored, const Audit* earlier) {
    Audit audit{std::move(world), std::move(authored)};
    const auto known = earlier ? standing(*earlier, audit) : std::map<int, const Verdict*>();
    Authored open = audit.authored;
    std::erase_if(open.facts, [&](const Fact& fact) { return known.contains(fact.id); });
    const std::vector<Verdict> fresh = checkFacts(audit.world, open);
    for (std::size_t next = 0; const Fact& fact : audit.authored.facts) {
        audit.verdicts.push_back(known.contains(fact.id) ? *known.at(fact.id) : fresh[next++]);
    }

    if (earlier && earlier->world == audit.world &&
        earlier->authored.places == audit.authored.places) {
        audit.flags = earlier->flags;
        audit.traced = earlier->traced;
        return audit;
    }
    audit.flags = flagPlaces(audit.world, audit.authored.places);
    for (const Place& place : audit.authored.places) {
        if (formOf(place) == PlaceForm::Feature && !hasTraces(place)) {
            checkCancelled();
            if (const auto feature = featureOf(audit.world, place)) {
                audit.traced.emplace_back(place).traces = tracesOf(place, *feature);
            }
        }
    }
    return audit;
}

Breakage breakageBetween(const Audit& before, const Audit& after) {
    std::map<int, const Fact*> held;
    for (std::size_t k = 0; k < before.verdicts.size(); ++k) {
        if (before.verdicts[k].holds) {
            held[before.verdicts[k].fact] = &before.authored.facts[k];
        }
    }
    Breakage breakage;
    for (std::size_t k = 0; k < after.verdicts.size(); ++k) {
        const Fact& fact = after.authored.facts[k];
        if (after.verdicts[k].isBroken() && held.contains(fact.id) &&
            asksTheSame(*held.at(fact.id), fact)) {
            breakage.facts.push_back(fact.id);
        }
    }
    std::set<int> sound;
    for (const Place& place : before.authored.places) {
        if (!place.says_so) {
            sound.insert(place.id);
        }
    }
    for (const PlaceFlag& flag : before.flags) {
        sound.erase(flag.place);
    }
    for (const PlaceFlag& flag : after.flags) {
        if (sound.contains(flag.place)) {
            breakage.places.push_back(flag.place);
        }
    }
    return breakage;
}

QStringList sentencesOf(const Breakage& breakage, const Audit& after) {
    const std::set<int> facts(breakage.facts.begin(), breakage.facts.end());
    const std::set<int> places(breakage.places.begin(), breakage.places.end());
    QStringList sentences;
    for (const Verdict& verdict : after.verdicts) {
        if (facts.contains(verdict.fact)) {
            sentences << verdict.sentence;
        }
    }
    for (const PlaceFlag& flag : after.flags) {
        if (places.contains(flag.place)) {
            sentences << flag.sentence;
        }
    }
    return sentences;
}

} // namespace craton
