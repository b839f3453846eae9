#include "core/surface/cover.h"

#include "core/climate/water_budget.h"
#include "core/surface/biome.h"
#include "core/surface/koppen.h"
#include "core/surface/local_climate.h"

namespace craton {
namespace {

/// Clearing fresh memory is a fifth of the work, so the fields are made on the workers.
Cover emptyCover(const Grid& grid) {
    Cover cover;
    std::vector<std::function<void()>> jobs;
    Cover::members(
        cover, [&]<typename T>(const char* /*name*/, Field<T>& field, Quantum /*quantum*/ = {}) {
            jobs.emplace_back([&] { field = Field<T>(grid); });
        });
    parallelFor(static_cast<int>(jobs.size()), [&](int job) { jobs[job](); });
    return cover;
}

} // namespace

Cover coverOf(const Planet& planet, const Climate& climate, const Field<float>& height_m) {
    Cover cover = emptyCover(height_m.grid());
    Downscaler(planet, climate, height_m).forEach([&](Cell cell, const Downscaled& local) {
        const LocalClimate& year = local.year;
        cover.temperature_c[cell] = sumOf(year.temperature_c) / kMonths;
        cover.precipitation_mm[cell] = sumOf(year.rain_mm);
        if (height_m[cell] <= 0) {
            const Snow ice = seaIceOf(local.sea_c);
            cover.snow_months[cell] = ice.months;
            cover.biome[cell] = ice.lasts ? Biome::SeaIce : Biome::Sea;
            return;
        }
        const Snow snow = snowOf(year, planet);
        cover.snow_months[cell] = snow.months;
        cover.runoff_mm[cell] =
            runoffMm(cover.precipitation_mm[cell], thirstMm(year.temperature_c));
        cover.koppen[cell] = koppenOf(year);
        cover.biome[cell] = snow.lasts ? Biome::Glacier : biomeOf(year, height_m[cell]);
    });
    return cover;
}

LocalClimate climateAt(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                       const Vec3& point) {
    return downscale(planet, climate, height_m, point).year;
}

} // namespace craton
