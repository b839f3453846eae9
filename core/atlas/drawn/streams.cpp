#include "core/atlas/drawn/curves.h"
#include "core/atlas/drawn/rivers.h"
#include "core/flow/flow_order.h"
#include "core/flow/flow_router.h"

namespace craton::drawn {
namespace {

constexpr double kSpacingPt = 3;
/// The runoff of parched and of sodden ground. Even a desert's map shows its chief dry beds.
constexpr double kDryM3sPerKm2 = 0.002;
constexpr double kWetM3sPerKm2 = 0.0075;

/// A honeycomb over the survey, which favours no direction as much as squares do.
struct Comb {
    explicit Comb(const Survey& survey) {
        const double row_pt = kSpacingPt * std::numbers::sqrt3 / 2;
        QRectF bounds = survey.mesh.bounds();
        bounds.setTopLeft(survey.inStep(bounds.topLeft(), {kSpacingPt, 2 * row_pt}));
        const auto columns = static_cast<int>(bounds.width() / kSpacingPt);
        const auto rows = static_cast<int>(bounds.height() / row_pt);
        const auto per_km = static_cast<float>(1 / (kSpacingPt * survey.km_per_pt));
        for (int row = 0; row < rows; ++row) {
            const int odd = row % 2;
            const std::array<QPoint, 6> around{
                {{1, 0}, {odd, -1}, {odd - 1, -1}, {-1, 0}, {odd - 1, 1}, {odd, 1}}};
            for (int column = 0; column < columns; ++column) {
                graph.first.push_back(static_cast<std::int32_t>(graph.neighbours.size()));
                for (const QPoint step : around) {
                    const QPoint next = QPoint(column, row) + step;
                    if (QRect(0, 0, columns, rows).contains(next)) {
                        graph.neighbours.push_back(next.y() * columns + next.x());
                    }
                }
                places << bounds.topLeft() +
                              QPointF((column + 0.5 * odd) * kSpacingPt, row * row_pt);
                graph.position.emplace_back(survey.plotAt(places.last()).point.cast<float>());
            }
        }
        graph.first.push_back(static_cast<std::int32_t>(graph.neighbours.size()));
        graph.per_km.assign(graph.neighbours.size(), per_km);
        graph.area_km2.assign(places.size(),
                              static_cast<float>(kSpacingPt * row_pt * square(survey.km_per_pt)));
        graph.banded = bandLinks(graph);
    }

    CellGraph graph;
    QPolygonF places;
};

/// The heights, with swells that make streams wander and gather where the slope is even.
std::vector<float> bedOf(const Survey& survey, const Comb& comb, const Plane& to_river_pt) {
    const Plane broad_m = blurred(survey.height_m, 5);
    const Plane steepness = blurred(
        planeOf(survey.mesh,
                [&](int node) { return lengthOf(broad_m.slopeAt(survey.mesh.position(node))); }),
        8);
    const Plane swells = patchesOf(survey, Key(0)("swells"), 34);
    return tabulate<float>(comb.graph, [&](Node node) {
        const QPointF at = comb.places[node];
        // The drawn rivers lie in valleys, even where the ground is too coarse to have them.
        const double valley = std::exp(-to_river_pt.at(at) / 14);
        return survey.height_m.at(at) +
               (steepness.at(at) + 0.02) * (2.8 * swells.at(at) - 14 * valley);
    });
}

} // namespace

std::vector<Channel> streamsOf(const Survey& survey, const std::vector<Channel>& rivers,
                               double source_m3s, double least_doublings) {
    const Comb comb(survey);
    const CellGraph& graph = comb.graph;
    std::vector<QPolygonF> lines;
    lines.reserve(rivers.size());
    for (const Channel& river : rivers) {
        lines.push_back(river.line);
    }
    const Plane to_river_pt = distancesTo(lines, survey.mesh);
    const auto is_river = [&](Node node) {
        return to_river_pt.at(comb.places[node]) < 0.7 * kSpacingPt;
    };
    const auto outlets = tabulate<Flag>(graph, [&](Node node) {
        const QPointF at = comb.places[node];
        return graph.around(node).size() < 6 || survey.land.at(at) < 0 || is_river(node) ||
               !survey.plotAt(at).on_map;
    });
    FlowRouter router(graph);
    const std::vector<float> bed_m = bedOf(survey, comb, to_river_pt);
    router.route(bed_m, outlets);
    const FlowOrder order(graph, router.receivers());
    const auto flow_m3s = order.accumulated(tabulate<float>(graph, [&](Node node) {
        const Plot& plot = survey.plotAt(comb.places[node]);
        return graph.area_km2[node] * mix(kDryM3sPerKm2, kWetM3sPerKm2, plot.wetness) *
               (plot.biome == Biome::Glacier ? 0 : 1);
    }));

    // At a fork the larger branch keeps the stream.
    std::vector<Node> main_donor(graph.size(), kNoNode);
    order.downstream([&](Node node, Node receiver) {
        Node& donor = main_donor[receiver];
        donor = donor == kNoNode || flow_m3s[node] > flow_m3s[donor] ? node : donor;
    });
    std::vector<Node> mouths;
    order.upstream([&](Node node, Node receiver) {
        if (flow_m3s[node] > source_m3s * std::exp2(least_doublings) &&
            (order.isRoot(receiver) || main_donor[receiver] != node)) {
            mouths.push_back(node);
        }
    });
    std::ranges::stable_sort(mouths, std::greater(), [&](Node node) { return flow_m3s[node]; });

    std::vector<Channel> streams;
    for (const Node mouth : mouths) {
        const Node end = order.receiver(mouth);
        Channel& stream = streams.emplace_back();
        stream.joins = !order.isRoot(end) || is_river(end);
        stream.line << comb.places[end];
        for (Node node = mouth; node != kNoNode && flow_m3s[node] > source_m3s;
             node = main_donor[node]) {
            stream.line << comb.places[node];
            stream.doublings.push_back(static_cast<float>(std::log2(flow_m3s[node] / source_m3s)));
        }
        std::ranges::reverse(stream.line);
        std::ranges::reverse(stream.doublings);
        stream.doublings.push_back(stream.doublings.back());
        stream.line = smoothed(stream.line, 1);
    }
    return streams;
}

} // namespace craton::drawn
