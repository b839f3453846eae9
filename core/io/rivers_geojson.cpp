#include "core/io/rivers_geojson.h"

namespace craton {
namespace {

struct Vertex {
    LatLon at;
    double level_m = 0;
};
using Line = std::vector<Vertex>;

std::vector<Line> cutAtDateLine(const River& river, const Turn& turn) {
    std::vector<Line> lines(1);
    for (std::size_t k = 0; k < river.points.size(); ++k) {
        const Vertex next{turn.latLonOnMap(river.points[k]), river.level_m[k]};
        if (k > 0 && std::abs(next.at.lon_deg - lines.back().back().at.lon_deg) > 180) {
            const Vertex last = lines.back().back();
            const double edge_deg = std::copysign(180.0, last.at.lon_deg);
            const double step_deg = next.at.lon_deg + 2 * edge_deg - last.at.lon_deg;
            const double share = step_deg == 0 ? 0 : (edge_deg - last.at.lon_deg) / step_deg;
            const double lat_deg = mix(last.at.lat_deg, next.at.lat_deg, share);
            const double level_m = mix(last.level_m, next.level_m, share);
            lines.back().push_back({{lat_deg, edge_deg}, level_m});
            lines.push_back({{{lat_deg, -edge_deg}, level_m}});
        }
        lines.back().push_back(next);
    }
    return lines;
}

std::string decimal(double number, double steps_in_one) {
    return toText(std::round(number * steps_in_one) / steps_in_one + 0.0);
}

/// To about a metre across and a centimetre up.
std::string coordinatesOf(const Line& line) {
    std::string text;
    for (const Vertex& vertex : line) {
        text += text.empty() ? "[[" : ",[";
        text += decimal(vertex.at.lon_deg, 1e5) + "," + decimal(vertex.at.lat_deg, 1e5) + "," +
                decimal(vertex.level_m, 100) + "]";
    }
    return text + "]";
}

std::string geometryOf(const std::vector<Line>& lines) {
    if (lines.size() == 1) {
        return R"({"type":"LineString","coordinates":)" + coordinatesOf(lines.front()) + "}";
    }
    std::string text = R"({"type":"MultiLineString","coordinates":[)";
    for (const Line& line : lines) {
        text += coordinatesOf(line) + (&line == &lines.back() ? "]}" : ",");
    }
    return text;
}

const char* nameOf(RiverEnd end) {
    switch (end) {
    case RiverEnd::Sea:
        return "sea";
    case RiverEnd::Lake:
        return "lake";
    case RiverEnd::River:
        return "river";
    default:
        return "sink";
    }
}

std::string propertiesOf(const River& river, std::size_t id) {
    return R"({"id":)" + std::to_string(id) + R"(,"discharge_m3s":)" +
           decimal(river.discharge_m3s.back(), 1000) + R"(,"length_km":)" +
           decimal(river.length_km, 100) + R"(,"basin_km2":)" + decimal(river.basin_km2, 10) +
           R"(,"order":)" + std::to_string(river.order) + R"(,"ends":")" + nameOf(river.ends) +
           "\"}";
}

} // namespace

void writeRivers(const Water& water, const Turn& turn, const RegionBox& box, OutputFile& file) {
    constexpr std::size_t kBytesInWrite = 1 << 18;
    std::string text = R"({"type":"FeatureCollection","features":[)";
    const char* separator = "\n";
    for (std::size_t id = 0; id < water.rivers.size(); ++id) {
        const River& river = water.rivers[id];
        const auto inside = [&](const Vec3& point) {
            return box.contains(turn.latLonOnMap(point));
        };
        if (river.points.size() < 2 || std::ranges::none_of(river.points, inside)) {
            continue;
        }
        text += std::exchange(separator, ",\n");
        text += R"({"type":"Feature","properties":)" + propertiesOf(river, id) + R"(,"geometry":)" +
                geometryOf(cutAtDateLine(river, turn)) + "}";
        if (text.size() > kBytesInWrite) {
            checkCancelled();
            file.write(std::exchange(text, {}));
        }
    }
    file.write(text + "\n]}\n");
}

} // namespace craton
