#include "core/story/lore/shadow.h"

#include "core/atlas/names/extents.h"
#include "core/climate/solve_climate.h"
#include "core/sphere/filters.h"
#include "core/surface/local_climate.h"

#include <map>

namespace craton::lore {
namespace {

constexpr double kUpwindStepKm = 20;
/// Air that has crossed a range is still the drier for it after this far.
constexpr double kLongestLeeKm = 1200;
/// Lower ground than this is hills, which the air rides over.
constexpr double kLeastRiseM = 500;
/// The share of the rain-bearing wind that must have been blocked.
constexpr double kLeastBlocked = 0.35;
/// A range's foot, as a share of its rise above the place.
constexpr double kFoot = 0.25;
constexpr double kRangeReachKm = 1000;
/// A place that gets less than this share of the coarse climate's rain is plainly in a lee.
constexpr double kPlainLee = 0.8;
/// A range that is put on trial is blamed if the place gets this much more rain without it.
constexpr double kLeastGain = 1.1;

/// One month's wind, followed backwards.
struct Upwind {
    Polyline trail;
    /// An index into the trail.
    int crest = 0;
    double rise_m = 0;
    /// The rain that the wind could bring, and the share of that which the crest stops.
    double weight = 0;
    double blocked = 0;
};

Upwind upwindOf(const GroundReader& reader, const Vec3& point, int month) {
    const Climate& climate = *reader.world().climate;
    const double here_m = std::max(0.0F, reader.world().ground().at(point));
    Upwind upwind{{point}};
    double highest = 0;
    for (int step = 1; step * kUpwindStepKm < kLongestLeeKm; ++step) {
        const Vec3 at = upwind.trail.back();
        const Vec3 wind_m_s = tangentPart(at, climate.wind_m_s[month].at(at).cast<double>());
        if (wind_m_s.norm() < 0.5) {
            break;
        }
        upwind.trail.push_back(travel(at, -wind_m_s.normalized(), reader.radOf(kUpwindStepKm)));
        const double rise_m = reader.world().ground().at(upwind.trail.back()) - here_m;
        if (const double felt_m = rise_m * (1 - square(step * kUpwindStepKm / kLongestLeeKm));
            felt_m > highest) {
            highest = felt_m;
            upwind.crest = step;
            upwind.rise_m = rise_m;
        }
    }
    const double speed_m_s = climate.wind_m_s[month].at(point).norm();
    // A light wind wanders, and comes from behind the crest on few days.
    const double steadiness = square(speed_m_s) / (square(speed_m_s) + square(3.0));
    upwind.weight = 1 + climate.rain_mm[month].at(upwind.trail[upwind.crest]);
    upwind.blocked = steadiness * square(highest) / (square(highest) + square(kLeastRiseM));
    return upwind;
}

NamedFeature rangeRound(const GroundReader& reader, const Vec3& crest, double foot_m) {
    constexpr int kSide = 96;
    const naming::Chart chart(crest, std::min(0.4, reader.radOf(kRangeReachKm)), kSide);
    const auto height_m =
        chart.survey<float>([&](const Vec3& at) { return reader.world().ground().at(at); });
    const naming::Plot<float> smooth_m = blurred(height_m, 2.0);
    const std::array start{height_m.indexAt(chart.placeOf(crest))};
    const auto toll = naming::plotLike<float>(height_m, [&](int k) {
        const bool is_crest =
            naming::lengthOf(height_m.placeOf(k) - height_m.placeOf(start[0])) < 2;
        return smooth_m[k] > foot_m || is_crest ? 1 : naming::kBarrier;
    });
    const naming::Ways ways = waysFrom(start, toll, 0.46F * kSide);
    const naming::Extent extent{chart, naming::plotLike<Flag>(height_m, [&](int k) {
                                    return ways.cost[k] < naming::kBarrier;
                                })};
    NamedFeature range{
        .kind = PlaceKind::Range, .anchor = crest, .spine = spineOf(extent, crest), .chart = chart};
    range.share =
        blurred(naming::plotLike<float>(height_m, [&](int k) { return extent.inside[k]; }), 1.0);
    range.length_km = lengthOf(range.spine) * reader.planet().radius_km;
    range.area_km2 = static_cast<double>(std::ranges::count(extent.inside.values, 1)) *
                     square(chart.cellRad() * reader.planet().radius_km);
    return range;
}

/// The year's rain at a point, were the range cut down to the point's own height.
double rainMmWithout(const GroundReader& reader, const NamedFeature& range, const Vec3& point) {
    const World& world = reader.world();
    const float level_m = world.ground().at(point);
    const double least_dot = std::cos(range.chart.radiusRad());
    const auto cut_down = [&](const Field<float>& height_m) {
        return tabulate<float>(height_m.grid(), [&](Cell cell, const Vec3& centre) {
            const bool may_be_cut =
                height_m[cell] > level_m && centre.dot(range.anchor) > least_dot;
            return may_be_cut ? mix(height_m[cell], level_m, range.shareAt(centre))
                              : height_m[cell];
        });
    };
    const Climate climate = solveClimate(
        reader.planet(), cut_down(world.relief ? world.relief->height_m
                                               : resample(world.ground(), Grid(kDraftSize))));
    return sumOf(climateAt(reader.planet(), climate, cut_down(world.ground()), point).rain_mm);
}

} // namespace

std::optional<ShadowingRange> shadowingRange(const GroundReader& reader, const Vec3& point) {
    Upwind chief;
    double all = 0;
    double blocked = 0;
    for (int month = 0; month < kMonths; ++month) {
        Upwind upwind = upwindOf(reader, point, month);
        all += upwind.weight;
        blocked += upwind.weight * upwind.blocked;
        if (upwind.weight * upwind.blocked > chief.weight * chief.blocked) {
            chief = std::move(upwind);
        }
    }
    if (chief.rise_m < kLeastRiseM || blocked < kLeastBlocked * all) {
        return std::nullopt;
    }
    const Vec3 crest = chief.trail[chief.crest];
    const double crest_m = reader.world().ground().at(crest);
    constexpr int kLeadSteps = 15;
    chief.trail.resize(std::min<std::size_t>(chief.trail.size(), chief.crest + kLeadSteps));
    std::ranges::reverse(chief.trail);
    const World& world = reader.world();
    const Downscaled local = downscale(reader.planet(), *world.climate, world.ground(), point);
    ShadowingRange shadow{crest, crest_m, std::move(chief.trail),
                          rangeRound(reader, crest, crest_m - (1 - kFoot) * chief.rise_m),
                          local.exposure > kPlainLee};
    if (shadow.was_tried &&
        rainMmWithout(reader, shadow.range, point) < kLeastGain * sumOf(local.year.rain_mm)) {
        return std::nullopt;
    }
    return shadow;
}

std::vector<Polyline> outlineOf(const NamedFeature& feature) {
    const std::vector<std::array<Vec3, 2>> pieces = feature.edge();
    // Two pieces work out the end that they share separately, so it agrees only nearly.
    const auto key_of = [&](const Vec3& end) {
        const QPointF place = feature.chart.placeOf(end) * 1000;
        return std::pair(std::lround(place.x()), std::lround(place.y()));
    };
    std::multimap<std::pair<long, long>, std::size_t> by_end;
    for (std::size_t k = 0; k < pieces.size(); ++k) {
        by_end.emplace(key_of(pieces[k][0]), k);
        by_end.emplace(key_of(pieces[k][1]), k);
    }
    std::vector<Flag> used(pieces.size());
    const auto extend = [&](Polyline& line) {
        const auto key = key_of(line.back());
        for (auto [entry, end] = by_end.equal_range(key); entry != end; ++entry) {
            if (std::exchange(used[entry->second], Flag{1}) == 0) {
                const auto& piece = pieces[entry->second];
                line.push_back(key_of(piece[0]) == key ? piece[1] : piece[0]);
                return true;
            }
        }
        return false;
    };
    std::vector<Polyline> lines;
    for (std::size_t k = 0; k < pieces.size(); ++k) {
        if (std::exchange(used[k], Flag{1}) != 0) {
            continue;
        }
        Polyline line{pieces[k][0], pieces[k][1]};
        for (int side = 0; side < 2; ++side) {
            while (extend(line)) {
            }
            std::ranges::reverse(line);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace craton::lore
