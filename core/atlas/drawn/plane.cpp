#include "core/atlas/drawn/plane.h"

#include "core/atlas/channels.h"

#include <array>
#include <cmath>
#include <cstring>
#include <utility>

namespace craton::drawn {
namespace {

constexpr int kRowsInBlock = 32;

std::vector<float> gaussianOf(double sigma_steps) {
    const auto reach = static_cast<int>(std::ceil(2.5 * sigma_steps));
    std::vector<float> weights;
    float sum = 0;
    for (int k = -reach; k <= reach; ++k) {
        weights.push_back(static_cast<float>(std::exp(-square(k / sigma_steps) / 2)));
        sum += weights.back();
    }
    for (float& weight : weights) {
        weight /= sum;
    }
    return weights;
}

void addScaled(float* sums, const float* values, float weight, int count) {
    int k = 0;
    for (; k + 4 <= count; k += 4) {
        Channels sum;
        Channels value;
        std::memcpy(&sum, sums + k, sizeof sum);
        std::memcpy(&value, values + k, sizeof value);
        sum += weight * value;
        std::memcpy(sums + k, &sum, sizeof sum);
    }
    for (; k < count; ++k) {
        sums[k] += weight * values[k];
    }
}

/// For each edge of the mesh that a contour crosses, the next that it crosses. Edge 2n runs right
/// from node n, and edge 2n + 1 runs down.
struct Crossings {
    std::vector<int> next;
    std::vector<int> starts;
    std::vector<bool> entered;
};

Crossings crossingsOf(const Plane& plane, float level) {
    const int columns = plane.mesh.columns;
    Crossings found{std::vector<int>(2 * plane.values.size(), -1),
                    {},
                    std::vector<bool>(2 * plane.values.size())};
    for (int row = 0; row + 1 < plane.mesh.rows; ++row) {
        for (int node = row * columns; node + 1 < (row + 1) * columns; ++node) {
            const std::array<bool, 4> above{plane[node] > level, plane[node + 1] > level,
                                            plane[node + columns + 1] > level,
                                            plane[node + columns] > level};
            if (above[0] == above[1] && above[1] == above[2] && above[2] == above[3]) {
                continue;
            }
            const std::array<int, 4> edges{2 * node, 2 * node + 3, 2 * (node + columns),
                                           2 * node + 1};
            for (int side = 0; side < 4; ++side) {
                if (above[side] && !above[(side + 1) % 4]) {
                    int other = side + 1;
                    while (!above[(other + 1) % 4]) {
                        ++other;
                    }
                    found.next[edges[side]] = edges[other % 4];
                    found.entered[edges[other % 4]] = true;
                    found.starts.push_back(edges[side]);
                }
            }
        }
    }
    return found;
}

} // namespace

QPointF Plane::slopeAt(QPointF position) const {
    const QPointF across(mesh.step_pt, 0);
    const QPointF down(0, mesh.step_pt);
    return QPointF(at(position + across) - at(position - across),
                   at(position + down) - at(position - down)) /
           (2 * mesh.step_pt);
}

Plane blurred(Plane plane, double sigma_pt) {
    const Mesh& mesh = plane.mesh;
    const std::vector<float> weights = gaussianOf(sigma_pt / mesh.step_pt);
    const int reach = static_cast<int>(weights.size()) / 2;
    Plane result(mesh);
    parallelBlocks(mesh.rows, kRowsInBlock, [&](std::int64_t begin, std::int64_t end) {
        std::vector<float> line;
        for (auto row = static_cast<int>(begin); row < end; ++row) {
            line.assign(mesh.columns + 2 * reach, 0);
            for (int k = -reach; k <= reach; ++k) {
                addScaled(&line[reach],
                          &plane[std::clamp(row + k, 0, mesh.rows - 1) * mesh.columns],
                          weights[k + reach], mesh.columns);
            }
            std::fill_n(line.begin(), reach, line[reach]);
            std::fill_n(line.rbegin(), reach, line[reach + mesh.columns - 1]);
            for (int k = 0; k <= 2 * reach; ++k) {
                addScaled(&result[row * mesh.columns], &line[k], weights[k], mesh.columns);
            }
        }
    });
    return result;
}

std::vector<QPolygonF> contoursOf(const Plane& plane, float level) {
    checkCancelled();
    Crossings crossings = crossingsOf(plane, level);
    const auto crossing = [&](int edge) {
        const int from = edge / 2;
        const int to = from + (edge % 2 == 0 ? 1 : plane.mesh.columns);
        return mix(plane.mesh.position(from), plane.mesh.position(to),
                   static_cast<double>((level - plane[from]) / (plane[to] - plane[from])));
    };
    std::vector<QPolygonF> lines;
    // Open lines first, so that each is taken from its start.
    for (const bool closed : {false, true}) {
        for (const int start : crossings.starts) {
            if (crossings.next[start] < 0 || crossings.entered[start] != closed) {
                continue;
            }
            QPolygonF& line = lines.emplace_back();
            for (int edge = start; edge >= 0; edge = std::exchange(crossings.next[edge], -1)) {
                line.append(crossing(edge));
            }
        }
    }
    return lines;
}

// Each node takes the nearest of its neighbours' nearest points (Danielsson 1980).
Plane distancesTo(const std::vector<QPolygonF>& lines, const Mesh& mesh) {
    struct Offset {
        float x = 1e4F;
        float y = 1e4F;

        float squared() const { return x * x + y * y; }
    };
    std::vector<Offset> offsets(mesh.count());
    const auto offer = [&](int node, Offset offset) {
        if (offset.squared() < offsets[node].squared()) {
            offsets[node] = offset;
        }
    };
    for (const QPolygonF& line : lines) {
        for (const QPointF& point : line) {
            const int node = mesh.nearest(point);
            const QPointF steps = (point - mesh.position(node)) / mesh.step_pt;
            offer(node, {static_cast<float>(steps.x()), static_cast<float>(steps.y())});
        }
    }
    const auto take = [&](int node, int across, int down) {
        const Offset& beside = offsets[node + across + down * mesh.columns];
        offer(node, {beside.x + static_cast<float>(across), beside.y + static_cast<float>(down)});
    };
    for (const int way : {1, -1}) {
        checkCancelled();
        for (int count = 0; count < mesh.rows; ++count) {
            const int first = (way > 0 ? count : mesh.rows - 1 - count) * mesh.columns;
            const int last = first + mesh.columns - 1;
            for (int node = first; node <= last && count > 0; ++node) {
                take(node, 0, -way);
            }
            for (int node = first + 1; node <= last; ++node) {
                take(node, -1, 0);
            }
            for (int node = last - 1; node >= first; --node) {
                take(node, 1, 0);
            }
        }
    }
    return planeOf(mesh,
                   [&](int node) { return std::sqrt(offsets[node].squared()) * mesh.step_pt; });
}

void flood(Plane& plane, const QPolygonF& polygon, float value) {
    const Mesh& mesh = plane.mesh;
    const QRectF box = polygon.boundingRect();
    const int last_row = mesh.nearest(box.bottomLeft()) / mesh.columns;
    std::vector<double> cuts;
    for (int row = mesh.nearest(box.topLeft()) / mesh.columns; row <= last_row; ++row) {
        const double y = mesh.origin.y() + row * mesh.step_pt;
        cuts.clear();
        for (qsizetype k = 0; k < polygon.size(); ++k) {
            const QPointF a = polygon[k];
            const QPointF b = polygon[(k + 1) % polygon.size()];
            if ((a.y() > y) != (b.y() > y)) {
                const double x = mix(a.x(), b.x(), (y - a.y()) / (b.y() - a.y()));
                cuts.push_back(std::clamp(std::ceil((x - mesh.origin.x()) / mesh.step_pt), 0.0,
                                          static_cast<double>(mesh.columns)));
            }
        }
        std::ranges::sort(cuts);
        const auto start = plane.values.begin() + row * mesh.columns;
        for (std::size_t k = 0; k + 1 < cuts.size(); k += 2) {
            std::fill(start + static_cast<int>(cuts[k]), start + static_cast<int>(cuts[k + 1]),
                      value);
        }
    }
}

} // namespace craton::drawn
