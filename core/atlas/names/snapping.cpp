#include "core/atlas/names/snapping.h"

#include "core/atlas/names/features.h"
#include "core/pipeline/world.h"

namespace craton {
namespace {

using naming::Chart;
using naming::Plot;
using naming::plotLike;

constexpr double kCellsInReach = 6;
constexpr int kLargestSide = 420;
/// What a step along each costs, where one across open country costs 1.
constexpr float kBorderToll = 0.05F;
constexpr float kRiverToll = 0.12F;
constexpr float kCoastToll = 0.15F;
constexpr float kRidgeToll = 0.17F;
constexpr float kSlopeToll = 0.6F;
/// The land's area over the length of the rivers that count, in reaches. It is about that of the
/// rivers that a map shows.
constexpr double kRiverSpacing = 2;
/// How far a crest stands above the ground within reach, for it to draw the border fully.
constexpr double kCrestM = 160;

/// What draws the border, cell by cell.
struct Lures {
    Chart chart;
    Plot<float> toll;
    /// Where exactly a river or a border crosses the cell.
    Plot<std::optional<Vec3>> exact;

    void add(const Vec3& point, float price) {
        if (const int cell = toll.indexAt(chart.placeOf(point)); cell >= 0 && price < toll[cell]) {
            toll[cell] = price;
            exact[cell] = point;
        }
    }
};

Polyline closed(Polyline line) {
    line.push_back(line.front());
    return line;
}

/// In steps of at most `step_rad`, with no corner cut.
Polyline filledIn(std::span<const Vec3> line, double step_rad) {
    constexpr double kMostSteps = 4 * kLargestSide;
    Polyline filled;
    for (std::size_t k = 0; k + 1 < line.size(); ++k) {
        const int steps =
            1 +
            static_cast<int>(std::min(angleBetween(line[k], line[k + 1]) / step_rad, kMostSteps));
        for (int step = 0; step < steps; ++step) {
            filled.push_back((line[k] * (steps - step) + line[k + 1] * step).normalized());
        }
    }
    return filled;
}

/// Whether the ground falls away on both sides, in the direction in which it bends most.
bool isCrest(const Plot<float>& height_m, int cell) {
    const QPointF at = height_m.placeOf(cell);
    float sharpest_m = 0;
    bool is_crest = false;
    for (const QPointF step :
         {QPointF(1, 0), QPointF(0, 1), QPointF(0.7, 0.7), QPointF(0.7, -0.7)}) {
        const float one_m = height_m[cell] - valueAt(height_m, at + 1.5 * step, height_m[cell]);
        const float other_m = height_m[cell] - valueAt(height_m, at - 1.5 * step, height_m[cell]);
        if (one_m + other_m > sharpest_m) {
            sharpest_m = one_m + other_m;
            is_crest = one_m > 0 && other_m > 0;
        }
    }
    return is_crest;
}

void addRelief(Lures& lures, const World& world, const Snapping& snapping) {
    const auto height_m =
        lures.chart.survey<float>([&](const Vec3& at) { return world.ground().at(at); });
    const auto land_m =
        plotLike<float>(height_m, [&](int k) { return std::max(height_m[k], 0.0F); });
    const Plot<float> round_m = blurred(land_m, 0.7 * snapping.reach_rad / lures.chart.cellRad());
    const Plot<float> depth =
        depthIn(plotLike<Flag>(height_m, [&](int k) { return height_m[k] <= 0; }));
    const Plot<float> smooth_m = blurred(land_m, 1);
    // Clear of the coves and capes that a closer map adds.
    const double offing =
        std::clamp(world.ground().grid().spacing() / lures.chart.cellRad(), 1.0, kCellsInReach / 2);
    for (int k = 0; k < height_m.count(); ++k) {
        const float rise_m = land_m[k] - round_m[k];
        if (snapping.ridges && rise_m > 0) {
            const auto lure = static_cast<float>(1 - std::exp(-rise_m / kCrestM));
            lures.toll[k] = mix(1.0F, isCrest(smooth_m, k) ? kRidgeToll : kSlopeToll, lure);
        }
        if (snapping.coasts && depth[k] > offing) {
            lures.toll[k] = depth[k] < offing + 2 ? kCoastToll : 2 * kCoastToll;
        }
    }
}

void addRivers(Lures& lures, const World& world, double reach_rad) {
    struct Reach {
        float discharge_m3s;
        std::span<const Vec3> ends;
    };
    const Chart& chart = lures.chart;
    std::vector<Reach> reaches;
    for (const River& river : world.rivers()) {
        for (std::size_t k = 0; k + 1 < river.points.size(); ++k) {
            if ((river.points[k] - chart.centre()).norm() < chart.radiusRad()) {
                reaches.push_back({river.discharge_m3s[k], {&river.points[k], 2}});
            }
        }
    }
    std::ranges::stable_sort(reaches, std::greater(), &Reach::discharge_m3s);
    const auto land =
        Chart(chart.centre(), chart.radiusRad(), 32).survey<Flag>([&](const Vec3& at) {
            return world.ground().at(at) > 0;
        });
    const double land_sr = capArea(chart.radiusRad()) *
                           static_cast<double>(std::ranges::count(land.values, 1)) / land.count();
    double left_rad = land_sr / (kRiverSpacing * reach_rad);
    for (auto reach = reaches.begin(); reach != reaches.end() && left_rad > 0; ++reach) {
        left_rad -= lengthOf(reach->ends);
        for (const Vec3& point : filledIn(reach->ends, chart.cellRad() / 2)) {
            lures.add(point, kRiverToll);
        }
    }
}

/// Makes each cell dearer the further it is from the hand.
Plot<float> tollsNear(const Lures& lures, const Polyline& hand, double reach_cells) {
    Plot<Flag> trail(lures.toll.width, lures.toll.height);
    for (const Vec3& point : filledIn(hand, lures.chart.cellRad() / 2)) {
        if (const int cell = trail.indexAt(lures.chart.placeOf(point)); cell >= 0) {
            trail[cell] = 1;
        }
    }
    const Plot<float> depth = depthIn(trail);
    return plotLike<float>(depth, [&](int k) {
        const double away = (0.5 - depth[k]) / reach_cells;
        return away > 1.25 ? naming::kBarrier : lures.toll[k] * (1 + 1.5 * away);
    });
}

/// The cheapest cell near a point of the hand's line.
int stationNear(const Plot<float>& toll, QPointF at, double reach_cells) {
    int best = toll.indexAt(at);
    double least = naming::kBarrier;
    const auto reach = static_cast<int>(reach_cells);
    for (int dy = -reach; dy <= reach; ++dy) {
        for (int dx = -reach; dx <= reach; ++dx) {
            const int cell = toll.indexAt(at + QPointF(dx, dy));
            const double price =
                cell < 0 ? least : toll[cell] + 0.15 * std::hypot(dx, dy) / reach_cells;
            if (price < least) {
                least = price;
                best = cell;
            }
        }
    }
    return best;
}

/// Adds a cell, or takes back a short spur that has returned to it.
void extend(std::vector<int>& way, int cell) {
    const auto recent =
        way.end() - std::min<std::ptrdiff_t>(std::ssize(way), 3 * static_cast<int>(kCellsInReach));
    way.erase(std::find(recent, way.end(), cell), way.end());
    way.push_back(cell);
}

std::vector<LatLon> rounded(const Polyline& line) {
    std::vector<LatLon> points(line.size());
    std::ranges::transform(line, points.begin(), roundedPlace);
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
}

} // namespace

LatLon roundedPlace(const Vec3& point) {
    const LatLon place = latLonOf(point);
    return {std::round(place.lat_deg * 1e4) / 1e4, std::round(place.lon_deg * 1e4) / 1e4};
}

std::vector<LatLon> snappedBorder(const World& world, const Polyline& hand,
                                  const Snapping& snapping, std::span<const Place> places) {
    const Polyline loop = closed(hand);
    const double radius_rad = Chart::round(loop, 2 * snapping.reach_rad, 1).radiusRad();
    const int side = static_cast<int>(
        std::min<double>(2 * radius_rad * kCellsInReach / snapping.reach_rad, kLargestSide));
    Lures lures{Chart::round(loop, 2 * snapping.reach_rad, side), {side, side, 1}, {side, side}};
    addRelief(lures, world, snapping);
    if (snapping.rivers) {
        addRivers(lures, world, snapping.reach_rad);
    }
    for (const Place& place : places) {
        if (kindOf(place) == PlaceKind::Realm && !place.points.empty()) {
            for (const Vec3& point :
                 filledIn(closed(polylineOf(place)), lures.chart.cellRad() / 2)) {
                lures.add(point, kBorderToll);
            }
        }
    }

    const double reach_cells = std::max(snapping.reach_rad / lures.chart.cellRad(), 2.0);
    const Plot<float> toll = tollsNear(lures, loop, reach_cells);
    const double length_rad = lengthOf(loop);
    std::vector<int> way;
    for (const Vec3& point :
         respaced(loop, std::clamp(3 * snapping.reach_rad, length_rad / 200, length_rad / 8))) {
        checkCancelled();
        const int station = stationNear(toll, lures.chart.placeOf(point), reach_cells);
        const std::array from{way.empty() ? station : way.back()};
        for (const int cell : waysFrom(from, toll, naming::kBarrier, station).wayTo(station)) {
            extend(way, cell);
        }
    }
    if (way.size() < 8) {
        return rounded(hand);
    }

    Polyline border;
    for (const int cell : way) {
        border.push_back(lures.exact[cell].value_or(lures.chart.pointAt(toll.placeOf(cell))));
    }
    border = smoothed(std::move(border), 1.3, true);
    for (std::size_t k = 0; k < way.size(); ++k) {
        border[k] = lures.exact[way[k]].value_or(border[k]);
    }
    border.pop_back();
    return rounded(border);
}

std::vector<LatLon> steadiedRoad(const Polyline& hand, double reach_rad,
                                 std::span<const Place> places) {
    constexpr double kMostPoints = 2000;
    const double length_rad = lengthOf(hand);
    const double step_rad = std::clamp(reach_rad / 2, length_rad / kMostPoints, length_rad / 4);
    Polyline road = smoothed(respaced(hand, step_rad), 1.2);
    for (const Place& place : places) {
        const Vec3 site = pointAt(place.at);
        const auto gap = [&](const Vec3& point) { return (point - site).norm(); };
        const std::ptrdiff_t nearest = std::ranges::min_element(road, {}, gap) - road.begin();
        if (formOf(place) != PlaceForm::Site || gap(road[nearest]) > reach_rad) {
            continue;
        }
        const Vec3 pull = site - road[nearest];
        for (std::ptrdiff_t k = 0; k < std::ssize(road); ++k) {
            road[k] = (road[k] + pull * bump(static_cast<double>(k - nearest) / 6)).normalized();
        }
        // A hand that ran a little past its last town meant to stop there.
        if (gap(road.back()) < reach_rad && nearest > 1) {
            road.resize(nearest + 1);
        } else if (gap(road.front()) < reach_rad && nearest + 2 < std::ssize(road)) {
            road.erase(road.begin(), road.begin() + nearest);
        }
    }
    return rounded(road);
}

} // namespace craton
