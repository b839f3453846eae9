#include "core/io/json_fields.h"

namespace craton {
namespace {

LatLon readLatLon(const JsonValue& lat, const JsonValue& lon) {
    return {lat.number(-90, 90), lon.number(-360, 360)};
}

} // namespace

LatLon readPosition(const JsonValue& object) {
    const JsonValue lat = object.require("lat");
    return readLatLon(lat, object.require("lon"));
}

LatLon readPoint(const JsonValue& point) {
    if (!point.json().is_array() || point.json().size() != 2) {
        point.refuse(translatable("Core", "%1 must be [lat, lon], not %2"));
    }
    const std::vector<JsonValue> pair = point.list(2);
    return readLatLon(pair[0], pair[1]);
}

} // namespace craton
