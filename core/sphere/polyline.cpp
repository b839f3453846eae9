#include "core/sphere/polyline.h"

#include <cmath>

namespace craton {

std::vector<double> distancesAlong(std::span<const Vec3> line) {
    std::vector<double> along(line.size());
    for (std::size_t k = 1; k < line.size(); ++k) {
        along[k] = along[k - 1] + angleBetween(line[k - 1], line[k]);
    }
    return along;
}

double lengthOf(std::span<const Vec3> line) {
    return line.empty() ? 0 : distancesAlong(line).back();
}

Polyline respaced(std::span<const Vec3> line, double step_rad) {
    if (line.size() < 2) {
        return {line.begin(), line.end()};
    }
    const std::vector<double> along = distancesAlong(line);
    const int steps = std::max(1, static_cast<int>(std::lround(along.back() / step_rad)));
    Polyline result{line.front()};
    std::size_t next = 1;
    for (int step = 1; step < steps; ++step) {
        const double wanted = along.back() * step / steps;
        while (along[next] < wanted) {
            ++next;
        }
        const Vec3 direction = tangentPart(line[next - 1], line[next]).normalized();
        result.push_back(travel(line[next - 1], direction, wanted - along[next - 1]));
    }
    result.push_back(line.back());
    return result;
}

Polyline smoothed(Polyline line, double sigma_steps, bool closed) {
    if (line.size() < 3) {
        return line;
    }
    // Each pass of (1, 2, 1) / 4 adds half a step² of variance.
    const auto passes = std::lround(2 * square(sigma_steps));
    const std::size_t last = line.size() - 1;
    Polyline next = line;
    for (long pass = 0; pass < passes; ++pass) {
        for (std::size_t k = 1; k < last; ++k) {
            next[k] = (line[k - 1] + 2 * line[k] + line[k + 1]).normalized();
        }
        if (closed) {
            next[0] = (line[last - 1] + 2 * line[0] + line[1]).normalized();
            next[last] = next[0];
        }
        std::swap(line, next);
    }
    return line;
}

Vec3 leftOf(std::span<const Vec3> line, int index) {
    const int last = static_cast<int>(line.size()) - 1;
    const Vec3 forward = line[std::min(index + 1, last)] - line[std::max(index - 1, 0)];
    return line[index].cross(forward).normalized();
}

} // namespace craton
