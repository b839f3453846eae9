#include "core/story/facts/upkeep.h"

#include "core/atlas/names/features.h"
#include "core/atlas/names/snapping.h"
#include "core/story/facts/sentence.h"
#include "core/strokes/stroke_shape.h"

#include <QCoreApplication>

namespace craton {
namespace {

/// A stroke's feature reaches this many of its radii from its line, and a river bends this far.
constexpr double kMadeRadii = 2;
constexpr double kMeanderKm = 60;
/// This share of a feature must be the stroke's work. A painted river often goes on far beyond its
/// line, as one that was there before.
constexpr double kLeastMadeShare = 0.45;

using Shift = std::function<Vec3(const Vec3&)>;

/// Moves the name if enough of its feature is `made` by what has moved.
bool carry(Place& place, const std::function<bool(const Vec3&)>& made, const Shift& shift) {
    const std::vector<LatLon> points = hasTraces(place) ? place.traces : std::vector{place.at};
    const auto count =
        std::ranges::count_if(points, [&](LatLon point) { return made(pointAt(point)); });
    if (static_cast<double>(count) < kLeastMadeShare * static_cast<double>(points.size())) {
        return false;
    }
    const auto move = [&](LatLon& point) { point = roundedPlace(shift(pointAt(point))); };
    move(place.at);
    std::ranges::for_each(place.traces, move);
    if (place.label_at) {
        move(*place.label_at);
    }
    return true;
}

Vec3 pointAlong(const Polyline& line, double share) {
    const std::vector<double> along = distancesAlong(line);
    const double wanted = share * along.back();
    for (std::size_t k = 1; k < line.size(); ++k) {
        if (along[k] >= wanted && along[k] > along[k - 1]) {
            return mix<Vec3>(line[k - 1], line[k],
                             (wanted - along[k - 1]) / (along[k] - along[k - 1]))
                .normalized();
        }
    }
    return line.back();
}

bool carryWith(const Stroke& was, const Stroke& now, double planet_km, Place& place) {
    if (!isMadeBy(kindOf(place), was) || was.points.empty() || now.points.empty()) {
        return false;
    }
    const double meander_km = std::min(kMeanderKm, 4 * was.radius_km);
    const double reach_rad = std::max(kMadeRadii * was.radius_km, meander_km) / planet_km;
    const double length_rad = std::max(lengthOf(lineOf(was)), 1e-12);
    const Polyline line = lineOf(now);
    return carry(
        place, [&](const Vec3& point) { return touchOf(was, point).distance_rad <= reach_rad; },
        [&](const Vec3& point) -> Vec3 {
            const Touch touch = touchOf(was, point);
            const Vec3 to = pointAlong(line, touch.along_rad / length_rad);
            return (point + to - touch.at).normalized();
        });
}

bool carryWith(const Nucleus& was, const Nucleus& now, double planet_km, Place& place) {
    const Vec3 from = pointAt(was.at);
    const Vec3 axis = from.cross(pointAt(now.at));
    if (kindOf(place) != PlaceKind::Island || was.crust != Crust::Continental ||
        axis.norm() < 1e-12) {
        return false;
    }
    // An islet off the continent's coast is not the nucleus's work.
    const double reach_rad = was.radius_km / planet_km;
    if (hasTraces(place) && tracedLengthRad(place) < 0.7 * reach_rad) {
        return false;
    }
    const Rotation turn = rotationBy(axis.normalized() * angleBetween(from, pointAt(now.at)));
    return carry(
        place, [&](const Vec3& point) { return angleBetween(point, from) <= reach_rad; },
        [&](const Vec3& point) -> Vec3 { return turn * point; });
}

/// Each item that is in both lists and lies differently, before and after.
template <typename Item, typename Where>
std::vector<std::pair<Item, Item>> shifted(const std::vector<Item>& before,
                                           const std::vector<Item>& after, Where Item::* where) {
    std::vector<std::pair<Item, Item>> pairs;
    // A longer or shorter list is no move, and may give an old id to something new.
    for (std::size_t k = 0; before.size() == after.size() && k < before.size(); ++k) {
        if (before[k].id == after[k].id && before[k].*where != after[k].*where) {
            pairs.emplace_back(before[k], after[k]);
        }
    }
    return pairs;
}

} // namespace

void addTraces(std::span<const Place> traced, std::vector<Place>& places) {
    std::map<int, const Place*> twins;
    for (const Place& place : traced) {
        twins[place.id] = &place;
    }
    for (Place& place : places) {
        const auto twin = twins.find(place.id);
        if (twin != twins.end() && !hasTraces(place) && twin->second->at == place.at &&
            twin->second->kind == place.kind) {
            place.traces = twin->second->traces;
        }
    }
}

void carryNames(const Recipe& before, Authored& after) {
    const auto strokes = shifted(before.strokes, after.recipe.strokes, &Stroke::points);
    const auto nuclei = shifted(before.nuclei, after.recipe.nuclei, &Nucleus::at);
    if (strokes.empty() && nuclei.empty()) {
        return;
    }
    const double planet_km = before.parameters.number("planet.radius_km");
    for (Place& place : after.places) {
        const auto takes = [&](const auto& move) {
            return carryWith(move.first, move.second, planet_km, place);
        };
        if (formOf(place) == PlaceForm::Feature &&
            std::ranges::find_if(strokes, takes) == strokes.end()) {
            std::ignore = std::ranges::find_if(nuclei, takes);
        }
    }
}

void settleFacts(std::span<const Place> before, Authored& after) {
    if (after.facts.empty()) {
        return;
    }
    std::map<int, const Place*> places;
    for (const Place& place : after.places) {
        places[place.id] = &place;
    }
    const auto settle = [&](PlaceRef& ref) {
        if (const auto found = places.find(ref.id); found != places.end()) {
            ref.name = found->second->name;
        } else if (ref.id != PlaceRef::kNone) {
            const Place* gone = placeWithId(before, ref.id);
            ref = {.name = QCoreApplication::translate("craton::FactWords", "%1 (deleted)")
                               .arg(calledIn(gone ? *gone : Place{.name = ref.name}))
                               .toStdString()};
        } else if (const Place* named = ref.isEmpty() ? nullptr : placeFor(after.places, ref)) {
            ref = refTo(*named);
        }
    };
    for (Fact& fact : after.facts) {
        settle(fact.place);
        settle(fact.other);
    }
}

} // namespace craton
