#include "core/io/exports/features.h"

#include "core/io/exports/contours.h"
#include "core/io/rivers_geojson.h"

namespace craton {
namespace {

/// GeoJSON joins points by lines that are straight in degrees, so a long side gets more points.
constexpr double kLongestSideDeg = 0.5;
/// The nodes are held in memory.
constexpr int kMostCoastNodesAlong = 8192;
/// Coordinates are rounded, and finer rings could then touch.
constexpr double kFinestCoastDeg = 1e-3;

void addCoasts(const World& world, const Turn& turn, const ExportRequest& request,
               FeatureFile& features) {
    const Region region = request.region.value_or(Region{});
    const double asked_deg =
        request.width_px > 0 ? region.widthDeg() / request.width_px : 360.0 / world.size();
    const double longer_deg = std::max(region.widthDeg(), region.north_deg - region.south_deg);
    const Sampler height_m = layerNamed("elevation").sampler(world, kWholeYear);
    int id = 0;
    for (const GeoPolygon& land :
         polygonsOf([&](LatLon place) { return height_m(locate(turn.groundAt(place))); }, region,
                    std::max({asked_deg, longer_deg / kMostCoastNodesAlong, kFinestCoastDeg}))) {
        features.add({{"id", id++}}, geometryOf(land));
    }
}

/// Along great circles, and cut at the date line.
std::vector<QPolygonF> linesThrough(const std::vector<LatLon>& points, const Turn& turn) {
    std::vector<QPolygonF> lines(1);
    const auto reach = [&](const Vec3& point) {
        const LatLon place = turn.latLonOnMap(point);
        if (!lines.back().isEmpty() && std::abs(place.lon_deg - lines.back().back().x()) > 180) {
            const QPointF last = lines.back().back();
            const double edge_deg = std::copysign(180.0, last.x());
            const double step_deg = place.lon_deg + 2 * edge_deg - last.x();
            const double lat_deg =
                mix(last.y(), place.lat_deg, step_deg == 0 ? 0 : (edge_deg - last.x()) / step_deg);
            lines.back() << QPointF(edge_deg, lat_deg);
            lines.push_back(QPolygonF({QPointF(-edge_deg, lat_deg)}));
        }
        lines.back() << QPointF(place.lon_deg, place.lat_deg);
    };
    reach(pointAt(points.front()));
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec3 from = pointAt(points[index - 1]);
        const Vec3 to = pointAt(points[index]);
        const double angle_rad = angleBetween(from, to);
        const int steps = qCeil(degrees(angle_rad) / kLongestSideDeg);
        for (int step = 1; step < steps; ++step) {
            reach(travel(from, tangentPart(from, to).normalized(), angle_rad * step / steps));
        }
        reach(to);
    }
    // A line that only touches the date line leaves a piece of no length beyond it.
    std::erase_if(lines, [](const QPolygonF& line) { return line.boundingRect().isNull(); });
    return lines;
}

Features featuresOf(const Place& place) {
    if (formOf(place) != PlaceForm::Drawn) {
        return Features::Places;
    }
    return kindOf(place) == PlaceKind::Realm ? Features::Borders : Features::Roads;
}

void addPlace(const Place& place, const Turn& turn, const RegionBox& box, FeatureFile& features) {
    const Json properties{{"id", place.id}, {"name", place.name}, {"kind", place.kind}};
    if (featuresOf(place) == Features::Places) {
        const LatLon at = turn.latLonOnMap(pointAt(place.at));
        if (box.contains(at)) {
            features.add(properties,
                         {{"type", "Point"},
                          {"coordinates", coordinatesOf(QPointF(at.lon_deg, at.lat_deg))}});
        }
        return;
    }
    std::vector<LatLon> points = place.points;
    if (points.size() < 2) {
        return;
    }
    if (featuresOf(place) == Features::Borders) {
        points.push_back(points.front());
    }
    Json lines = Json::array();
    bool touches = false;
    for (const QPolygonF& line : linesThrough(points, turn)) {
        lines.push_back(coordinatesOf(line));
        touches = touches || std::ranges::any_of(
                                 line, [&](QPointF at) { return box.contains({at.y(), at.x()}); });
    }
    if (touches) {
        features.add(properties, {{"type", "MultiLineString"}, {"coordinates", std::move(lines)}});
    }
}

} // namespace

FeatureFile::FeatureFile(OutputFile& file) : file_(file) {
    file_.write(R"({"type":"FeatureCollection","features":[)");
}

void FeatureFile::add(const Json& properties, const Json& geometry) {
    checkCancelled();
    const Json feature{{"type", "Feature"}, {"properties", properties}, {"geometry", geometry}};
    file_.write(std::exchange(separator_, ",\n") +
                feature.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void FeatureFile::finish() {
    file_.write("\n]}\n");
}

void writeFeatures(const World& world, const ExportRequest& request, OutputFile& file) {
    const Turn turn(world.recipe.parameters);
    const RegionBox box(request.region.value_or(Region{}));
    if (request.features == Features::Rivers) {
        writeRivers(world.finest_water ? *world.finest_water : world.surface->water, turn, box,
                    file);
        return;
    }
    FeatureFile features(file);
    if (request.features == Features::Coasts) {
        addCoasts(world, turn, request, features);
    }
    for (const Place& place : request.places) {
        if (featuresOf(place) == request.features) {
            addPlace(place, turn, box, features);
        }
    }
    features.finish();
}

} // namespace craton
