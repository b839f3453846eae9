#include "core/model/names.h"

#include "core/model/text.h"

#include <algorithm>
#include <array>

namespace craton {
namespace {

using enum PlaceKind;
using enum PlaceForm;

constexpr std::array<PlaceKindSpec, 20> kKinds{{
    {Capital, "capital", translatable("Core", "Capital"), Site},
    {City, "city", translatable("Core", "City"), Site},
    {Town, "town", translatable("Core", "Town"), Site},
    {Village, "village", translatable("Core", "Village"), Site},
    {Port, "port", translatable("Core", "Port"), Site},
    {Castle, "castle", translatable("Core", "Castle"), Site},
    {Ruin, "ruin", translatable("Core", "Ruin"), Site},
    {Pass, "pass", translatable("Core", "Pass"), Site},
    {Peak, "peak", translatable("Core", "Peak"), Site},
    {Sea, "sea", translatable("Core", "Sea"), Feature},
    {PlaceKind::Range, "range", translatable("Core", "Range"), Feature},
    {PlaceKind::River, "river", translatable("Core", "River"), Feature},
    {PlaceKind::Lake, "lake", translatable("Core", "Lake"), Feature},
    {Desert, "desert", translatable("Core", "Desert"), Feature},
    {Forest, "forest", translatable("Core", "Forest"), Feature},
    {Island, "island", translatable("Core", "Island"), Feature},
    {PlaceKind::Region, "region", translatable("Core", "Region"), Feature},
    {Realm, "realm", translatable("Core", "Realm"), Drawn},
    {Road, "road", translatable("Core", "Road"), Drawn},
    {Journey, "journey", translatable("Core", "Journey"), Drawn},
}};

} // namespace

std::span<const PlaceKindSpec> placeKinds() {
    return kKinds;
}

const PlaceKindSpec& specOf(PlaceKind kind) {
    return kKinds.at(static_cast<std::size_t>(kind));
}

PlaceKind kindOf(const Place& place) {
    const auto* const spec = std::ranges::find(kKinds, place.kind, &PlaceKindSpec::name);
    return spec == kKinds.end() ? Town : spec->kind;
}

PlaceForm formOf(const Place& place) {
    return specOf(kindOf(place)).form;
}

const Place* placeWithId(std::span<const Place> places, int id) {
    const auto found = std::ranges::find(places, id, &Place::id);
    return found == places.end() ? nullptr : &*found;
}

LatLon middleOf(std::span<const LatLon> points) {
    Vec3 sum = Vec3::Zero();
    for (const LatLon& point : points) {
        sum += pointAt(point);
    }
    return sum.norm() > 1e-9 ? latLonOf(sum.normalized()) : LatLon();
}

} // namespace craton
