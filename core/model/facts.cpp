#include "core/model/facts.h"

#include <algorithm>

namespace craton {

PlaceRef refTo(const Place& place) {
    return {place.id, place.name};
}

const Place* placeFor(std::span<const Place> places, const PlaceRef& ref) {
    if (const Place* place = placeWithId(places, ref.id)) {
        return place;
    }
    const auto named = std::ranges::find(places, ref.name, &Place::name);
    return ref.name.empty() || named == places.end() ? nullptr : &*named;
}

} // namespace craton
