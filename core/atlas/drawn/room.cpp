#include "core/atlas/drawn/room.h"

#include "core/atlas/drawn/curves.h"

namespace craton::drawn {

Plane roomAmong(const std::vector<QPolygonF>& clearings, const Mesh& mesh) {
    std::vector<QPolygonF> edges;
    for (QPolygonF clearing : clearings) {
        if (clearing.size() > 2) {
            edges.push_back(respaced(clearing << QPointF(clearing.first()), mesh.step_pt));
        }
    }
    Plane room_pt = edges.empty() ? Plane(mesh, 1e4F) : distancesTo(edges, mesh);
    for (const QPolygonF& clearing : clearings) {
        flood(room_pt, clearing, 0);
    }
    return room_pt;
}

Plane narrowedBy(const std::vector<QPolygonF>& lines, Plane room_pt) {
    if (lines.empty()) {
        return room_pt;
    }
    const QRectF bounds = room_pt.mesh.bounds();
    std::vector<QPolygonF> dots(1);
    for (const QPolygonF& line : lines) {
        for (qsizetype k = 1; k < line.size(); ++k) {
            if (bounds.contains(line[k - 1]) || bounds.contains(line[k])) {
                dots.front() << respaced({line[k - 1], line[k]}, room_pt.mesh.step_pt);
            }
        }
    }
    dots.front().removeIf([&](QPointF dot) { return !bounds.contains(dot); });
    const Plane to_line_pt = distancesTo(dots, room_pt.mesh);
    for (int node = 0; node < room_pt.mesh.count(); ++node) {
        room_pt[node] = std::min(room_pt[node], to_line_pt[node] - 0.5F);
    }
    return room_pt;
}

Plane roomBeside(const std::vector<Channel>& channels, int (*first)(const Channel&),
                 const Survey& survey, const Plane& clear_pt) {
    std::vector<QPolygonF> lines;
    lines.reserve(channels.size());
    for (const Channel& channel : channels) {
        lines.emplace_back(channel.line.mid(first(channel)));
    }
    Plane room_pt = distancesTo(lines, clear_pt.mesh);
    for (int node = 0; node < room_pt.mesh.count(); ++node) {
        room_pt[node] = std::min(
            {room_pt[node] - 0.3F, clear_pt[node] - 0.7F, std::abs(survey.inland_pt[node]) - 0.3F});
    }
    for (int node = 0; node < survey.mesh.count(); ++node) {
        if (!survey.plots[node].on_map) {
            const QPointF at = survey.mesh.position(node);
            for (const QPointF step : {QPointF(), QPointF(1, 0), QPointF(0, 1), QPointF(1, 1)}) {
                room_pt[room_pt.mesh.nearest(at + step)] = 0;
            }
        }
    }
    return room_pt;
}

} // namespace craton::drawn
