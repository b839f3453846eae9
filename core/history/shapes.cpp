#include "core/history/shapes.h"

#include "core/history/boundaries.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

#include <optional>

namespace craton {
namespace {

/// From a trench to the edge of the shelf behind it.
constexpr double kForearcKm = 75;
constexpr double kLongestFractureZoneKm = 4800;

/// Indices that cut a line into pieces of about `steps` points. Noise at each place sets the
/// lengths, which vary by `variety`.
std::vector<int> cutsAlong(Key key, const Polyline& line, double steps, double variety) {
    const Noise noise(key, 0.6 * steps * kBoundaryStepRad);
    const int last = static_cast<int>(line.size()) - 1;
    std::vector<int> cuts{0};
    while (cuts.back() < last) {
        const double length = steps * portable::exp(variety * noise(line[cuts.back()]));
        const int next = cuts.back() + std::max(2, static_cast<int>(length));
        cuts.push_back(last - next < steps / 2 ? last : next);
    }
    return cuts;
}

/// The trail of a transform on one plate: a line of flow, until it meets a coast or another plate.
Polyline flowLine(const Plates& plates, Label plate, Label other, Vec3 point, double length_km) {
    constexpr double kStepRad = 2 * kBoundaryStepRad;
    Polyline line{point};
    const auto steps = static_cast<int>(length_km / plates.radius_km / kStepRad);
    for (int step = 0; step < steps; ++step) {
        point = (point + relativeVelocity(plates, plate, other, point).normalized() * kStepRad)
                    .normalized();
        const Cell cell = plates.plate.grid().cellAt(point);
        if (plates.continental[cell] != 0 || (step > 2 && plates.plate[cell] != plate)) {
            break;
        }
        line.push_back(point);
    }
    return line;
}

/// What the crust must be at `across_km` to the left of a boundary, if its class says.
std::optional<bool> continentalBeside(BoundaryClass kind, double across_km) {
    switch (kind) {
    case BoundaryClass::OceanUnderContinent:
        return across_km > kForearcKm;
    case BoundaryClass::Collision:
    case BoundaryClass::Rift:
        return std::abs(across_km) < 200 ? std::optional(true) : std::nullopt;
    case BoundaryClass::IslandArc:
        return across_km < kForearcKm && across_km > -200 ? std::optional(false) : std::nullopt;
    case BoundaryClass::Ridge:
        return std::abs(across_km) < 90 ? std::optional(false) : std::nullopt;
    default:
        return std::nullopt;
    }
}

void fitCell(const Plates& plates, const Boundary& boundary, double length_rad,
             const Offset& offset, History& history) {
    const Cell cell = offset.cell;
    history.plate[cell] = plates.plate[cell];
    history.continental[cell] = plates.continental[cell];
    // Past an end there is no telling left from right, and near one the fit narrows.
    const double from_end = std::min(offset.along_rad, length_rad - offset.along_rad);
    if (from_end < 1e-6 ||
        (plates.plate[cell] != boundary.left && plates.plate[cell] != boundary.right)) {
        return;
    }
    history.plate[cell] = offset.across_rad > 0 ? boundary.left : boundary.right;
    const auto crust = continentalBeside(boundary.kind, offset.across_rad * plates.radius_km);
    if (crust && std::abs(offset.across_rad) < 0.6 * from_end + kBoundaryStepRad) {
        history.continental[cell] = *crust ? 1 : 0;
    }
}

} // namespace

void bendIntoArcs(Key key, const Plates& plates, Boundary& boundary) {
    const bool islands = boundary.kind == BoundaryClass::IslandArc;
    // An arc's depth for each unit of its chord. The Aleutians have about 0.17, and a continent
    // resists.
    const double bulge = islands ? 0.15 : 0.085;
    const double arc_km = islands ? 2300 : 2600;
    const Polyline line = smoothed(boundary.points, 5);
    const std::vector<int> cuts =
        cutsAlong(key, line, arc_km / plates.radius_km / kBoundaryStepRad, 0.7);

    Polyline bent{line.front()};
    for (std::size_t arc = 0; arc + 1 < cuts.size(); ++arc) {
        const Vec3& from = line[cuts[arc]];
        const Vec3& to = line[cuts[arc + 1]];
        const Vec3 right = to.cross(from).normalized();
        const Vec3 middle = (from + to).normalized();
        // An arc that already bulges the right way keeps its depth.
        const double natural = (line[(cuts[arc] + cuts[arc + 1]) / 2] - middle).dot(right);
        const double wanted = bulge * (to - from).norm();
        const double depth = std::clamp(wanted, natural, natural + 380 / plates.radius_km);
        for (int k = cuts[arc] + 1; k <= cuts[arc + 1]; ++k) {
            const double t = static_cast<double>(k - cuts[arc]) / (cuts[arc + 1] - cuts[arc]);
            const Vec3 on_arc = mix(from, to, t).normalized() + right * (4 * t * (1 - t) * depth);
            bent.push_back(mix(line[k], on_arc, islands ? 0.85 : 0.7).normalized());
        }
    }
    boundary.points = respaced(bent, kBoundaryStepRad);
    measureClosing(plates, boundary);
}

SteppedRidge stepRidge(Key key, const Plates& plates, const Boundary& ridge) {
    const Polyline& line = ridge.points;
    const std::vector<int> cuts =
        cutsAlong(key, line, 370 / plates.radius_km / kBoundaryStepRad, 1.1);
    const Noise stagger(key("stagger"), 0.1);
    const Noise persistence(key("persistence"), 0.05);

    SteppedRidge stepped;
    const auto add = [&](BoundaryClass kind, const Vec3& from, const Vec3& to) {
        if ((to - from).norm() > 1e-4) {
            stepped.pieces.push_back({kind,
                                      ridge.left,
                                      ridge.right,
                                      respaced(Polyline{from, to}, kBoundaryStepRad),
                                      {},
                                      ridge.began_myr_ago});
            measureClosing(plates, stepped.pieces.back());
        }
    };
    Vec3 reached = line.front();
    for (std::size_t piece = 0; piece + 1 < cuts.size(); ++piece) {
        const Vec3& from = line[cuts[piece]];
        const Vec3& to = line[cuts[piece + 1]];
        Vec3 middle = (from + to).normalized();
        const Vec3 flow = relativeVelocity(plates, ridge.left, ridge.right, middle).normalized();
        middle += flow * (stagger(middle) * 110 / plates.radius_km);
        const Vec3 start = (from - flow * flow.dot(from - middle)).normalized();
        add(BoundaryClass::Transform, reached, start);
        if (piece > 0) {
            const double length_km =
                kLongestFractureZoneKm * smoothstep(-0.9, 0.7, persistence(from));
            for (Polyline zone : {flowLine(plates, ridge.left, ridge.right, from, length_km),
                                  flowLine(plates, ridge.right, ridge.left, from, length_km)}) {
                if (zone.size() > 2) {
                    stepped.fracture_zones.push_back(std::move(zone));
                }
            }
        }
        reached = (to - flow * flow.dot(to - middle)).normalized();
        add(BoundaryClass::Ridge, start, reached);
    }
    add(BoundaryClass::Transform, reached, line.back());
    return stepped;
}

void fitCrustToBoundaries(const Plates& plates, History& history) {
    constexpr double kReachKm = 450;
    const Grid& grid = plates.plate.grid();
    history.plate = plates.plate;
    history.continental = plates.continental;
    std::vector<Swath> swaths;
    swaths.reserve(history.boundaries.size());
    for (const Boundary& boundary : history.boundaries) {
        swaths.emplace_back(boundary.points, kReachKm / plates.radius_km);
    }
    // Each cell follows the nearest boundary alone.
    Field<float> nearest_rad(grid, 1);
    forEachBlock(grid, [&](const CellBlock& block) {
        std::vector<Offset> offsets;
        for (std::size_t index = 0; index < swaths.size(); ++index) {
            offsets.clear();
            swaths[index].addCells(grid, block, offsets);
            for (const Offset& offset : offsets) {
                if (std::abs(offset.across_rad) < nearest_rad[offset.cell]) {
                    nearest_rad[offset.cell] = static_cast<float>(std::abs(offset.across_rad));
                    fitCell(plates, history.boundaries[index], swaths[index].lengthRad(), offset,
                            history);
                }
            }
        }
    });
}

} // namespace craton
