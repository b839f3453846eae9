#include "core/atlas/names/claims.h"

#include "core/atlas/names/candidates.h"
#include "core/atlas/names/site_marks.h"
#include "core/atlas/names/type_case.h"

#include "core/pipeline/world.h"

#include <set>

namespace craton::naming {
namespace {

using Why = UnplacedName::Why;
using FeaturePointer = std::shared_ptr<const NamedFeature>;

/// More than any sheet has room for. The rest are listed, and not looked for.
constexpr int kMostFeatures = 1200;
constexpr std::size_t kMostCandidates = 160;
/// A feature whose point is off the map belongs on it if this much of it shows.
constexpr double kLeastShownPt = 70;
constexpr double kNeighbourhoodPt = 25;
/// A range, desert, forest or region narrower than this is left for a closer map.
constexpr double kSlightestPt = 11;
/// How much worse than its best an area's name may lie. Beyond that it would mislead.
constexpr double kWorstLie = 4;
/// A river's head is too slight to be drawn, and so to be named.
constexpr double kHeadShare = 0.25;

/// A place with what has been found of it.
struct Subject {
    Entry entry;
    FeaturePointer feature{};
    std::vector<QPolygonF> runs{};
    bool is_looked_for = false;
    Claim claim{};
};

bool isDragged(const Place& place) {
    return formOf(place) == PlaceForm::Site ? place.label_offset.has_value()
                                            : place.label_at.has_value();
}

/// Where a small scale packs the sites together, the lesser ones are left out even if they could
/// be squeezed in, so that the land still shows.
int mostNeighboursOf(PlaceKind kind) {
    if (kind == PlaceKind::Capital || kind == PlaceKind::City) {
        return 20;
    }
    return kind == PlaceKind::Town || kind == PlaceKind::Port ? 5 : 4;
}

/// Those that may be in sight, the most important first.
std::vector<Subject> subjectsOn(const Desk& desk) {
    const Shown& shown = desk.order().shown;
    const std::set<int> hidden(shown.hidden.begin(), shown.hidden.end());
    std::vector<Subject> subjects;
    for (const Place& place : desk.order().places) {
        const Vec3 point = pointAt(place.at);
        const PlaceKind kind = kindOf(place);
        const bool may_show =
            formOf(place) == PlaceForm::Site
                ? desk.positionOf(point).has_value()
                : isWay(kind) || desk.view().mayShow({point, 1.5 * farthestReachRad(kind)});
        if (may_show && !hidden.contains(place.id) && (shown.roads || !isWay(kind))) {
            subjects.push_back({{&place}});
        }
    }
    std::ranges::stable_sort(
        subjects, {}, [](const Subject& subject) { return rankOf(kindOf(*subject.entry.place)); });
    return subjects;
}

bool hasLabel(const Desk& desk, const Place& place) {
    return desk.order().shown.names && !shownName(place).isEmpty();
}

void findFeatures(const Desk& desk, const std::shared_ptr<const World>& world,
                  std::vector<Subject>& subjects) {
    std::vector<Subject*> sought;
    for (Subject& subject : subjects) {
        const Place& place = *subject.entry.place;
        if (formOf(place) != PlaceForm::Site && !isWay(kindOf(place)) && hasLabel(desk, place) &&
            std::ssize(sought) < kMostFeatures) {
            subject.is_looked_for = true;
            sought.push_back(&subject);
        }
    }
    parallelFor(static_cast<int>(sought.size()),
                [&](int k) { sought[k]->feature = featureOf(world, *sought[k]->entry.place); });
}

/// Puts its mark or its line on the desk.
void layDown(Desk& desk, Subject& subject, Claims& all) {
    const Place& place = *subject.entry.place;
    const PlaceKind kind = kindOf(place);
    const auto add = [&](const std::vector<QPolygonF>& runs, float weight) {
        for (const QPolygonF& run : runs) {
            desk.addLine(run, weight);
        }
    };
    if (const auto at =
            formOf(place) == PlaceForm::Site ? desk.positionOf(pointAt(place.at)) : std::nullopt) {
        PlacedMark mark =
            markOf(kind, *at, desk.scale(), desk.order().look, desk.frame().thinnest_pt);
        mark.id = place.id;
        const bool is_one_too_many =
            !isDragged(place) &&
            desk.marksWithin(*at, kNeighbourhoodPt * desk.scale()) >= mostNeighboursOf(kind);
        if (is_one_too_many) {
            return;
        }
        if (desk.addMark(mark.bounds, place.id)) {
            subject.entry.mark = std::move(mark);
        } else {
            subject.entry.complaint = Why::Covered;
        }
    } else if (isWay(kind)) {
        subject.runs = (kind == PlaceKind::Road ? all.roads : all.journeys)
                           .emplace_back(roadOf(desk, place))
                           .runs;
        add(subject.runs, 0.8F);
    } else if (kind == PlaceKind::Realm && desk.order().shown.borders) {
        add(all.borders.emplace_back(borderOf(desk, place)).runs, 1);
    } else if (subject.feature && subject.feature->river >= 0) {
        subject.runs = desk.runsOfRiver(subject.feature->river, kHeadShare);
        if (subject.runs.empty()) {
            subject.runs = desk.runsOfRiver(subject.feature->river);
        }
        for (const QPolygonF& run : subject.runs) {
            desk.addRiver(run, 1.2F);
        }
        if (!subject.runs.empty()) {
            all.rivers.push_back(subject.feature->river);
        }
    }
}

/// Its candidates, and how long the part of it that shows is.
std::pair<Candidates, double> ofArea(const Desk& desk, const Subject& subject,
                                     std::span<const Subject> subjects) {
    const NamedFeature& feature = *subject.feature;
    std::vector<const NamedFeature*> rivals;
    for (const Subject& other : subjects) {
        if (other.feature && other.feature->kind == feature.kind &&
            feature.kind != PlaceKind::Realm && &other != &subject &&
            angleBetween(other.feature->anchor, feature.anchor) <
                other.feature->chart.radiusRad() + feature.chart.radiusRad()) {
            rivals.push_back(other.feature.get());
        }
    }
    const std::optional<Footing> footing = footingOf(desk, feature, rivals);
    if (!footing) {
        return {};
    }
    const Place& place = *subject.entry.place;
    Candidates found = acrossArea(desk, place, feature, *footing);
    if (feature.kind == PlaceKind::Range) {
        for (Candidate& candidate : found) {
            candidate.cost += 0.8;
        }
        std::ranges::move(alongRange(desk, place, feature, *footing), std::back_inserter(found));
    }
    const bool is_shored = feature.kind == PlaceKind::Lake || feature.kind == PlaceKind::Island ||
                           feature.kind == PlaceKind::Sea;
    const double best = found.empty() ? 0 : std::ranges::min(found, {}, &Candidate::cost).cost;
    std::erase_if(found, [&](const Candidate& candidate) {
        return candidate.cost > best + kWorstLie ||
               (!is_shored && footing->span_pt < kSlightestPt * desk.scale());
    });
    // A corner of something great counts for less than the whole of something small.
    const double shown_km2 =
        footing->area_pt2 * square(desk.view().pixelRad() * desk.world().radiusKm());
    const double weight = shown_km2 > 0.2 * feature.area_km2 ? 1 : 0.55;
    return {std::move(found), weight * std::sqrt(footing->area_pt2)};
}

Candidates ofFeature(const Desk& desk, Subject& subject, std::span<const Subject> subjects) {
    const Place& place = *subject.entry.place;
    const std::optional<QPointF> at = desk.positionOf(pointAt(place.at));
    Candidates found;
    double shown_pt = 0;
    if (!subject.runs.empty()) {
        found = alongLine(desk, place, subject.runs);
        for (const QPolygonF& run : subject.runs) {
            shown_pt += lengthOf(run.last() - run.first());
        }
    } else if (subject.feature && subject.feature->river < 0) {
        std::tie(found, shown_pt) = ofArea(desk, subject, subjects);
    } else if (subject.is_looked_for && !subject.feature) {
        subject.entry.complaint = Why::NotFound;
    } else if (at && isWay(kindOf(place)) && place.points.empty()) {
        found = atPoint(desk, place, *at);
    }
    if (shown_pt > 0 && shown_pt < desk.order().elbow_room_pt * (subject.runs.empty() ? 0.3 : 2)) {
        found.clear();
    }
    if (!at && shown_pt < kLeastShownPt * desk.scale()) {
        subject.entry.complaint.reset();
        // Its name would only puzzle the reader, unless it is a sea's and lies well.
        std::erase_if(found, [&](const Candidate& candidate) {
            return candidate.cost > 1.5 || kindOf(place) != PlaceKind::Sea;
        });
    }
    return found;
}

Claim claimOf(const Desk& desk, Subject& subject, std::span<const Subject> subjects) {
    const Place& place = *subject.entry.place;
    const PlacedMark* mark = subject.entry.mark ? &*subject.entry.mark : nullptr;
    if (!hasLabel(desk, place)) {
        subject.entry.complaint.reset();
        return mark ? Claim{{Candidate{.cover = {quadOf(mark->bounds)}}}} : Claim();
    }
    if (formOf(place) == PlaceForm::Site && !mark) {
        return {};
    }
    Claim claim{mark ? besideMark(desk, place, *mark) : ofFeature(desk, subject, subjects)};
    if (isDragged(place)) {
        const Candidates dragged = whereDragged(desk, place, claim.candidates, mark);
        claim.is_fixed = !dragged.empty();
        claim.candidates.insert(claim.candidates.begin(), dragged.begin(), dragged.end());
    }
    std::ranges::stable_sort(claim.candidates, {}, &Candidate::cost);
    // The best, and every third of the rest.
    Candidates kept;
    for (std::size_t k = 0; k < claim.candidates.size() && kept.size() < kMostCandidates;
         k += k < kMostCandidates / 2 ? 1 : 3) {
        kept.push_back(std::move(claim.candidates[k]));
    }
    claim.candidates = std::move(kept);
    return claim;
}

} // namespace

Claims claimsOn(Desk& desk, const std::shared_ptr<const World>& world) {
    Claims all;
    std::vector<Subject> subjects = subjectsOn(desk);
    if (subjects.empty()) {
        return all;
    }
    findFeatures(desk, world, subjects);
    desk.addGreatRivers();
    for (Subject& subject : subjects) {
        checkCancelled();
        layDown(desk, subject, all);
    }
    // On this thread, because each thread that sets type must load the fonts for itself.
    for (Subject& subject : subjects) {
        checkCancelled();
        subject.claim = claimOf(desk, subject, subjects);
    }
    std::ranges::stable_partition(subjects,
                                  [](const Subject& subject) { return subject.claim.is_fixed; });
    for (Subject& subject : subjects) {
        all.entries.push_back(std::move(subject.entry));
        all.claims.push_back(std::move(subject.claim));
    }
    return all;
}

} // namespace craton::naming
