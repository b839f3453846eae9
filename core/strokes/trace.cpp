#include "core/strokes/trace.h"

#include "core/strokes/stroke_shape.h"

namespace craton {
namespace {

/// A line of this radius, in cells, covers an unbroken row of them.
constexpr double kLeastRadiusCells = 0.85;
/// Longer steps would cut too far under the globe's curve.
constexpr double kLongestStepRad = 0.03;
/// The share of its strength that a stroke keeps under the lightest pen.
constexpr double kLightestStrength = 0.35;

/// The frame has the first point on its x axis and the line setting out towards y. Only the head
/// of the line decides it, so reshaping the rest moves no peak elsewhere.
Eigen::Matrix3d ownFrameOf(const Polyline& line) {
    constexpr double kHeadRad = 0.05;
    const Vec3& first = line.front();
    Vec3 ahead = Vec3::Zero();
    for (const Vec3& point : line) {
        const Vec3 away = tangentPart(first, point);
        ahead = away.norm() > ahead.norm() ? away : ahead;
        if (ahead.norm() > kHeadRad) {
            break;
        }
    }
    ahead = ahead.norm() > 1e-7 ? ahead.normalized() : eastAt(first);
    Eigen::Matrix3d frame;
    frame << first.transpose(), ahead.transpose(), first.cross(ahead).transpose();
    return frame;
}

} // namespace

Trace::Trace(const Brushwork& work, const Stroke& stroke, const Grid& grid)
    : stroke_(stroke), grid_(grid), key_(Key(work.seed)("stroke")(stroke.id)),
      km_(1 / work.radius_km),
      least_radius_km_(std::min(kLeastRadiusCells * cellKm(), kCoarsestRadiusKm)),
      drawn_(lineOf(stroke)), to_own_(ownFrameOf(drawn_)) {
    const Brush& brush = *brushNamed(stroke.tool);
    reach_km_ = brush.reach_radii * radiusKm() + brush.reach_km;
    length_km_ = lengthOf(drawn_) / km_;
    spine_ = spine(std::min(radiusKm() / 4, kLongestStepRad / km_));
}

double Trace::radiusKm(double pressure) const {
    return std::max(stroke_.radius_km * widthShareAt(pressure), least_radius_km_);
}

Spine Trace::spine(double step_km) const {
    const auto pressure_at = [&](std::size_t index) {
        return stroke_.pressures.empty() ? 1.0 : stroke_.pressures[index];
    };
    if (length_km_ < 1e-3) {
        return {{drawn_.front()}, {static_cast<float>(pressure_at(0))}};
    }
    Spine spine{respaced(drawn_, step_km * km_)};
    const std::vector<double> along = distancesAlong(drawn_);
    const auto steps = static_cast<double>(spine.points.size() - 1);
    std::size_t next = 1;
    for (std::size_t k = 0; k < spine.points.size(); ++k) {
        const double wanted = along.back() * static_cast<double>(k) / steps;
        while (next + 1 < along.size() && along[next] < wanted) {
            ++next;
        }
        const double share =
            (wanted - along[next - 1]) / std::max(along[next] - along[next - 1], 1e-12);
        spine.pressures.push_back(static_cast<float>(
            mix(pressure_at(next - 1), pressure_at(next), std::clamp(share, 0.0, 1.0))));
    }
    return spine;
}

Noise Trace::noise(std::string_view purpose, double longest_km, double shortest_km,
                   double gain) const {
    return {key_(purpose), longest_km * km_, std::max(shortest_km, 2.2 * cellKm()) * km_, gain};
}

Footprint Trace::footprintOf(const Spine& spine, double reach_km) const {
    Polyline line = spine.points;
    const std::vector<double> along = distancesAlong(line);
    std::vector<Carried> carried;
    carried.reserve(line.size() + 1);
    for (std::size_t k = 0; k < line.size(); ++k) {
        carried.emplace_back(spine.pressures.empty() ? 1 : spine.pressures[k],
                             std::min(along[k], along.back() - along[k]) / km_,
                             spine.values.empty() ? 0 : spine.values[k]);
    }
    if (line.size() == 1) {
        // A click is a very short line, so that it too has a left and a right.
        line.push_back((line[0] + fromOwn(Vec3::UnitY()) * 1e-6).normalized());
        carried.push_back(carried.front());
    }
    return {grid_, line, carried, reach_km * km_};
}

Site Trace::siteAt(const Bearing& bearing, double reach_km) const {
    const double pressure = bearing.carried[0];
    const double distance_km = bearing.distance_rad / km_;
    return {.cell = bearing.cell,
            .own = toOwn(bearing.centre),
            .distance_km = distance_km,
            .across_km = bearing.across_rad / km_,
            .from_end_km = bearing.carried[1],
            .radius_km = radiusKm(pressure),
            .strength = stroke_.strength * mix(kLightestStrength, 1.0, pressure),
            .value = bearing.carried[2],
            .fade = smoothstep(reach_km, 0.8 * reach_km, distance_km)};
}

void Trace::sweep(const Spine& spine, double reach_km, const Visit& visit) const {
    footprintOf(spine, reach_km).forEach([&](int /*patch*/, const Bearing& bearing) {
        visit(siteAt(bearing, reach_km));
    });
}

std::vector<Site> Trace::sites(const Spine& spine, double reach_km) const {
    const Footprint footprint = footprintOf(spine, reach_km);
    std::vector<std::vector<Site>> patches(footprint.patchCount());
    footprint.forEach([&](int patch, const Bearing& bearing) {
        patches[patch].push_back(siteAt(bearing, reach_km));
    });
    std::vector<Site> all;
    for (const std::vector<Site>& patch : patches) {
        all.insert(all.end(), patch.begin(), patch.end());
    }
    return all;
}

} // namespace craton
