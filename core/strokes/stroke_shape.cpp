#include "core/strokes/stroke_shape.h"

#include "core/strokes/trace.h"

namespace craton {
namespace {

/// A bend is given at least this many points on each side.
constexpr int kStepsInBend = 8;

LatLon stored(LatLon place) {
    return {std::round(place.lat_deg * 1e4) / 1e4, std::round(place.lon_deg * 1e4) / 1e4};
}

double storedPressure(double pressure) {
    return std::round(pressure * 100) / 100;
}

/// Where on the arc from `a` to `b` the nearest point to `point` lies, as a share of its chord.
double shareOn(const Vec3& a, const Vec3& b, const Vec3& point) {
    const Vec3 pole = a.cross(b).normalized();
    const double past_a = a.cross(point).dot(pole);
    const double short_of_b = point.cross(b).dot(pole);
    if (past_a > 0 && short_of_b > 0) {
        return past_a / (past_a + short_of_b);
    }
    return point.dot(a) >= point.dot(b) ? 0 : 1;
}

Vec3 between(const Vec3& a, const Vec3& b, double share) {
    return (a + (b - a) * share).normalized();
}

double pressureAt(const Stroke& stroke, std::size_t from, std::size_t to, double share) {
    return stroke.pressures.empty() ? 1 : mix(stroke.pressures[from], stroke.pressures[to], share);
}

} // namespace

Polyline lineOf(const Stroke& stroke) {
    Polyline line;
    line.reserve(stroke.points.size());
    for (const LatLon& point : stroke.points) {
        line.push_back(pointAt(point));
    }
    return line;
}

Touch touchOf(const Stroke& stroke, const Vec3& point) {
    const Polyline line = lineOf(stroke);
    Touch touch{.at = line.front(), .pressure = pressureAt(stroke, 0, 0, 0)};
    std::size_t before = 0;
    for (std::size_t k = 0; k + 1 < line.size(); ++k) {
        const double share = shareOn(line[k], line[k + 1], point);
        const Vec3 at = between(line[k], line[k + 1], share);
        if ((at - point).squaredNorm() < (touch.at - point).squaredNorm()) {
            touch = {.at = at, .pressure = pressureAt(stroke, k, k + 1, share)};
            before = k;
        }
    }
    touch.distance_rad = angleBetween(touch.at, point);
    touch.along_rad =
        lengthOf(std::span(line).first(before + 1)) + angleBetween(line[before], touch.at);
    return touch;
}

// Douglas and Peucker's method.
Stroke thinned(Stroke stroke, double tolerance_rad, double planet_radius_km) {
    const Polyline line = lineOf(stroke);
    const double radius_rad = stroke.radius_km / planet_radius_km;
    std::vector<bool> kept(line.size());
    kept.front() = true;
    kept.back() = true;
    std::vector<std::pair<std::size_t, std::size_t>> open{{0, line.size() - 1}};
    while (!open.empty()) {
        const auto [first, last] = open.back();
        open.pop_back();
        // No step may be so long that the way round the globe is in doubt.
        std::size_t worst = line[first].dot(line[last]) < 0 ? (first + last) / 2 : first;
        double worst_rad = tolerance_rad;
        for (std::size_t k = first + 1; k < last; ++k) {
            const double share = shareOn(line[first], line[last], line[k]);
            const double edge = widthShareAt(pressureAt(stroke, k, k, 0)) -
                                widthShareAt(pressureAt(stroke, first, last, share));
            const double error_rad = (between(line[first], line[last], share) - line[k]).norm() +
                                     radius_rad * std::abs(edge);
            if (error_rad > worst_rad) {
                worst = k;
                worst_rad = error_rad;
            }
        }
        if (worst != first) {
            kept[worst] = true;
            open.emplace_back(first, worst);
            open.emplace_back(worst, last);
        }
    }
    const Stroke full = stroke;
    const bool pressed = std::ranges::any_of(
        full.pressures, [](double pressure) { return storedPressure(pressure) < 1; });
    stroke.points.clear();
    stroke.pressures.clear();
    for (std::size_t k = 0; k < line.size(); ++k) {
        if (kept[k]) {
            stroke.points.push_back(stored(full.points[k]));
            if (pressed) {
                stroke.pressures.push_back(storedPressure(full.pressures[k]));
            }
        }
    }
    return stroke;
}

Stroke moved(Stroke stroke, const Vec3& from, const Vec3& to) {
    const Rotation turn = rotationBy(from.cross(to).normalized() * angleBetween(from, to));
    for (LatLon& point : stroke.points) {
        point = stored(latLonOf(turn * pointAt(point)));
    }
    return stroke;
}

Stroke bent(Stroke stroke, const Vec3& from, const Vec3& to, double span_rad) {
    const Stroke before = stroke;
    const Polyline line = lineOf(before);
    const std::vector<double> along = distancesAlong(line);
    const double held_rad = touchOf(before, from).along_rad;
    const Vec3 turn = from.cross(to).normalized() * angleBetween(from, to);
    stroke.points.clear();
    stroke.pressures.clear();
    const auto add = [&](const Vec3& point, double pull, double pressure) {
        stroke.points.push_back(stored(latLonOf(rotationBy(turn * pull) * point)));
        if (!before.pressures.empty()) {
            stroke.pressures.push_back(storedPressure(pressure));
        }
    };
    const auto pull_at = [&](double along_rad) { return bump((along_rad - held_rad) / span_rad); };
    for (std::size_t k = 0; k < line.size(); ++k) {
        add(line[k], pull_at(along[k]), pressureAt(before, k, k, 0));
        if (k + 1 == line.size()) {
            break;
        }
        const double step_rad = span_rad / kStepsInBend;
        for (int step = -kStepsInBend; step <= kStepsInBend; ++step) {
            const double past_rad = held_rad + step * step_rad - along[k];
            const double length_rad = along[k + 1] - along[k];
            if (past_rad > step_rad / 3 && past_rad < length_rad - step_rad / 3) {
                add(travel(line[k], tangentPart(line[k], line[k + 1]).normalized(), past_rad),
                    pull_at(along[k] + past_rad),
                    pressureAt(before, k, k + 1, past_rad / length_rad));
            }
        }
    }
    return stroke;
}

} // namespace craton
