#include "core/atlas/names/plot.h"

#include "core/atlas/view.h"

#include <queue>

namespace craton::naming {
namespace {

constexpr float kDiagonal = std::numbers::sqrt2_v<float>;

/// Blurs the rows, and swaps rows and columns.
Plot<float> blurredAcross(const Plot<float>& plot, const std::vector<float>& weights) {
    Plot<float> turned(plot.height, plot.width);
    const int reach = static_cast<int>(weights.size()) / 2;
    for (int y = 0; y < plot.height; ++y) {
        for (int x = 0; x < plot.width; ++x) {
            float sum = 0;
            for (int k = -reach; k <= reach; ++k) {
                sum += weights[k + reach] *
                       plot[y * plot.width + std::clamp(x + k, 0, plot.width - 1)];
            }
            turned[x * plot.height + y] = sum;
        }
    }
    return turned;
}

/// A chamfer distance: one sweep forwards and one back.
Plot<float> distanceTo(const Plot<Flag>& flags, bool wanted) {
    const auto far = static_cast<float>(flags.width + flags.height);
    auto distance =
        plotLike<float>(flags, [&](int k) { return (flags[k] != 0) == wanted ? 0 : far; });
    constexpr std::array<std::array<int, 2>, 4> kBehind{{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    for (const int sense : {1, -1}) {
        for (int step = 0; step < flags.count(); ++step) {
            const int index = sense > 0 ? step : flags.count() - 1 - step;
            const int x = index % flags.width;
            const int y = index / flags.width;
            for (const auto& [dx, dy] : kBehind) {
                if (flags.has(x + sense * dx, y + sense * dy)) {
                    const float beside = distance[index + sense * (dy * flags.width + dx)];
                    distance[index] =
                        std::min(distance[index], beside + (dx * dy == 0 ? 1 : kDiagonal));
                }
            }
        }
    }
    return distance;
}

} // namespace

Plot<float> blurred(Plot<float> plot, double sigma_cells) {
    const int reach = static_cast<int>(std::ceil(2.5 * sigma_cells));
    std::vector<float> weights;
    float sum = 0;
    for (int k = -reach; k <= reach; ++k) {
        sum += weights.emplace_back(std::exp(-square(k / sigma_cells) / 2));
    }
    for (float& weight : weights) {
        weight /= sum;
    }
    plot = blurredAcross(plot, weights);
    return blurredAcross(plot, weights);
}

Plot<float> depthIn(const Plot<Flag>& inside) {
    const Plot<float> to_outside = distanceTo(inside, false);
    const Plot<float> to_inside = distanceTo(inside, true);
    return plotLike<float>(
        inside, [&](int k) { return inside[k] != 0 ? to_outside[k] - 0.5F : 0.5F - to_inside[k]; });
}

std::vector<int> Ways::wayTo(int end) const {
    std::vector<int> way;
    for (int cell = end; cell >= 0; cell = from[cell]) {
        way.push_back(cell);
    }
    std::ranges::reverse(way);
    return way;
}

int Ways::farthest() const {
    const auto reached = [](float value) { return value < kBarrier ? value : -1; };
    return static_cast<int>(std::ranges::max_element(cost.values, {}, reached) -
                            cost.values.begin());
}

Ways waysFrom(std::span<const int> starts, const Plot<float>& toll, float limit, int goal) {
    Ways ways{{toll.width, toll.height, kBarrier}, {toll.width, toll.height, -1}};
    using Arrival = std::pair<float, int>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> front;
    for (const int start : starts) {
        ways.cost[start] = 0;
        front.emplace(0, start);
    }
    while (!front.empty() && front.top().second != goal) {
        const auto [cost, cell] = front.top();
        front.pop();
        for (int step = 0; step < 9 && cost <= ways.cost[cell]; ++step) {
            const int dx = step % 3 - 1;
            const int dy = step / 3 - 1;
            if (!toll.has(cell % toll.width + dx, cell / toll.width + dy)) {
                continue;
            }
            const int next = cell + dy * toll.width + dx;
            const float onward = cost + toll[next] * (dx * dy == 0 ? 1 : kDiagonal);
            if (onward < ways.cost[next] && onward <= limit) {
                ways.cost[next] = onward;
                ways.from[next] = cell;
                front.emplace(onward, next);
            }
        }
    }
    return ways;
}

Chart::Chart(const Vec3& centre, double radius_rad, int side)
    : centre_(centre), east_(eastAt(centre)), north_(northAt(centre)),
      cell_rad_(2 * radius_rad / side), side_(side) {}

Chart Chart::round(std::span<const Vec3> points, double margin_rad, int side) {
    const Cap cap = capOf(points);
    return {cap.centre, std::max(cap.radius_rad * 1.03 + margin_rad, 1e-7), side};
}

Vec3 Chart::pointAt(QPointF place) const {
    const double middle = (side_ - 1) / 2.0;
    const Vec3 step = (east_ * (place.x() - middle) + north_ * (middle - place.y())) * cell_rad_;
    const double angle = step.norm();
    return angle > 0 ? Vec3(centre_ * std::cos(angle) + step * (std::sin(angle) / angle)) : centre_;
}

QPointF Chart::placeOf(const Vec3& point) const {
    const double middle = (side_ - 1) / 2.0;
    QPointF step(point.dot(east_), -point.dot(north_));
    const double sine = lengthOf(step);
    step = sine > 0 ? step / sine : QPointF(1, 0);
    return QPointF(middle, middle) + step * (std::atan2(sine, point.dot(centre_)) / cell_rad_);
}

} // namespace craton::naming
