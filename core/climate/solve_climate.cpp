#include "core/climate/solve_climate.h"

#include "core/climate/sea_ice.h"
#include "core/climate/vapour_trail.h"
#include "core/climate/water_budget.h"
#include "core/sphere/filters.h"
#include "core/sphere/tasks.h"

namespace craton {
namespace {

/// A little finer than the mesh, so that little is lost between the two.
constexpr int kClimateSize = 224;
constexpr auto kMonthDays = static_cast<float>(kEarthYearDays / kMonths);

/// Visits every field of a struct with `members`.
template <typename Action>
struct EachField {
    Action action;

    template <typename T>
    void operator()(const char* /*name*/, Field<T>& field, Quantum quantum) const {
        action(field, quantum);
    }
    template <typename T>
    void operator()(const char* name, Monthly<T>& months, Quantum quantum) const {
        for (T& month : months) {
            (*this)(name, month, quantum);
        }
    }
    void operator()(const char* /*name*/, RainRecord& record) const {
        RainRecord::members(record, *this);
    }
};

template <typename Action>
void forEachField(Climate& climate, const Action& action) {
    Climate::members(climate, EachField<Action>{action});
}

void allot(const Grid& grid, Field<float>& field) {
    field = Field<float>(grid);
}
void allot(const Grid& grid, Field<Vec3f>& field) {
    field = Field<Vec3f>(grid, Vec3f::Zero());
}

/// The step must be a power of two. The sum has no bits finer than it, which is several times
/// quicker than `rounded`.
void roundTo(Quantum quantum, float& value) {
    const double coarse = 0x1.8p52 * quantum.step;
    value = static_cast<float>(value + coarse - coarse);
}
void roundTo(Quantum quantum, Vec3f& value) {
    for (float& part : value) {
        roundTo(quantum, part);
    }
}

/// A flow along the three axes of the ground, which unlike east and north are smooth over a pole.
using Axes = std::array<YearMap, 3>;

Axes inSpace(const Flow& flow, const Turn& turn) {
    Axes axes{YearMap::unset(), YearMap::unset(), YearMap::unset()};
    forEachNode([&](const MeshNode& node) {
        const Vec3 point = meshPoint(node.row, node.at % kColumns);
        const Vec3f east = turn.toGround(eastAt(point)).cast<float>();
        const Vec3f north = turn.toGround(northAt(point)).cast<float>();
        for (int axis = 0; axis < 3; ++axis) {
            axes[axis][node.at] =
                flow.east[node.at] * east[axis] + flow.north[node.at] * north[axis];
        }
    });
    return axes;
}

void keepFlow(const Axes& flow, const MeshStencil& sample, Cell cell, const Vec3& centre,
              Monthly<Field<Vec3f>>& months) {
    const std::array<Year, 3> parts{sample(flow[0]), sample(flow[1]), sample(flow[2])};
    for (int month = 0; month < kMonths; ++month) {
        months[month][cell] =
            tangentPart(centre, {parts[0][month], parts[1][month], parts[2][month]}).cast<float>();
    }
}

void keepYear(const Year& year, Cell cell, Monthly<Field<float>>& months) {
    for (int month = 0; month < kMonths; ++month) {
        months[month][cell] = year[month];
    }
}

void keepSummaries(const Year& air_c, const Year& ground_c, float rain_mm, Cell cell,
                   Climate& climate) {
    // Open water is darker and smoother than a meadow, and never closes its pores.
    constexpr float kLakeThirst = 1.2F;
    const float thirst_mm = thirstMm(ground_c.months());
    climate.runoff_mm[cell] = runoffMm(rain_mm, thirst_mm);
    climate.lake_loss_mm[cell] = kLakeThirst * thirst_mm - rain_mm;
    climate.summer_sea_level_c[cell] = std::ranges::max(air_c.months());
}

/// What is kept of the year as a whole, beside the trail.
struct YearlyMeans {
    FixedMap evaporation_mm;
    FixedMap storms;
    FixedMap climb_m_day;
    FixedMap sea_warmth_c;
};

YearlyMeans yearlyMeansOf(const Weather& weather) {
    const Moisture& moisture = weather.moisture;
    YearlyMeans means;
    forEachNode([&](const MeshNode& node) {
        const int at = node.at;
        means.evaporation_mm[at] =
            (moisture.from_sea_mm_day[at] + moisture.from_land_mm_day[at]).mean() * kMonthDays *
            kMonths;
        means.storms[at] = meanByRain(weather.winds.storminess[at], moisture.rain_mm_day[at]);
        means.climb_m_day[at] = meanByRain(moisture.climb_m_day[at], moisture.rain_mm_day[at]);
        means.sea_warmth_c[at] = (weather.ocean.sea_c[at] - weather.zonal.sea_c[node.row]).mean();
    });
    return means;
}

void keepRecord(const YearlyMeans& means, const VapourTrail& trail, const MeshStencil& sample,
                Cell cell, RainRecord& record) {
    const auto share = [&](const FixedMap& map) { return std::clamp(sample(map), 0.0F, 1.0F); };
    record.source[cell] = {sample(trail.source[0]), sample(trail.source[1]),
                           sample(trail.source[2])};
    record.recycled[cell] = share(trail.recycled);
    record.lost_to_mountains[cell] = share(trail.lost_to_mountains);
    record.lost_on_the_way[cell] = share(trail.lost_on_the_way);
    record.storms[cell] = sample(means.storms);
    record.climb_m_day[cell] = sample(means.climb_m_day);
    record.sea_warmth_c[cell] = sample(means.sea_warmth_c);
}

/// A climate with its heights, and no weather yet.
Climate emptyClimate(const Field<float>& height_m) {
    const Grid grid(kClimateSize);
    Climate climate;
    forEachField(climate, [&](auto& field, Quantum) { allot(grid, field); });
    climate.height_m = resample(
        tabulate<float>(height_m.grid(), [&](Cell cell) { return std::max(height_m[cell], 0.0F); }),
        grid);
    return climate;
}

/// As the world file rounds it, so that a reopened world goes on from the same numbers.
void roundAsStored(Climate& climate) {
    std::vector<std::function<void()>> jobs;
    forEachField(climate, [&](auto& field, Quantum quantum) {
        jobs.emplace_back([&field, quantum] {
            for (auto& value : field.values()) {
                roundTo(quantum, value);
            }
        });
    });
    parallelFor(static_cast<int>(jobs.size()), [&](int job) { jobs[job](); });
}

} // namespace

Climate solveClimate(const Planet& planet, const Field<float>& height_m) {
    const MapRecycler recycler;
    const Geography geography(planet, height_m);
    ZonalClimate zonal;
    Climate climate;
    // The balance of the latitudes is serial, so the result's memory is made ready beside it.
    together([&] { zonal = balanceLatitudes(geography); },
             [&] { climate = emptyClimate(height_m); });
    Transport transport(geography.mesh);
    const Weather weather = settleWeather(geography, zonal, transport);
    const Moisture& moisture = weather.moisture;
    const VapourTrail trail = traceVapour(geography, moisture, transport);
    const YearMap sea_c = freezeSea(geography, weather);

    const Axes wind = inSpace(weather.winds.surface_m_s, planet.turn);
    const Axes current = inSpace(weather.ocean.current_m_s, planet.turn);
    // A cubic through the roots neither dips below zero nor rings beside a wet range.
    const YearMap rain_root = mapOf(
        [&](const MeshNode& node) { return root(moisture.rain_mm_day[node.at] * kMonthDays); });
    const YearlyMeans means = yearlyMeansOf(weather);

    forEachCell(climate.height_m.grid(), [&](Cell cell, const Vec3& centre) {
        const MeshStencil sample(planet.turn.toMap(centre));
        const Year air_c = sample(weather.air_c);
        const Year ground_c = air_c - kLapseCPerM * climate.height_m[cell];
        const Year rain_mm = square(sample(rain_root));
        keepYear(ground_c, cell, climate.temperature_c);
        keepYear(rain_mm, cell, climate.rain_mm);
        keepYear(sample(sea_c), cell, climate.sea_c);
        keepFlow(wind, sample, cell, centre, climate.wind_m_s);
        keepFlow(current, sample, cell, centre, climate.current_m_s);
        keepSummaries(air_c, ground_c, rain_mm.mean() * kMonths, cell, climate);
        climate.evaporation_mm[cell] = sample(means.evaporation_mm);
        keepRecord(means, trail, sample, cell, climate.rain_record);
    });
    roundAsStored(climate);
    return climate;
}

} // namespace craton
