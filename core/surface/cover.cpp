#include "core/surface/cover.h"

#include "core/climate/water_budget.h"
#include "core/surface/biome.h"
#include "core/surface/koppen.h"
#include "core/surface/local_climate.h"

namespace craton {

Cover coverOf(const Planet& planet, const Climate& climate, const Field<float>& height_m) {
    const Grid& grid = height_m.grid();
    Cover cover{Field<float>(grid),  Field<float>(grid), Field<float>(grid),
                Field<Koppen>(grid), Field<Biome>(grid), Field<std::uint16_t>(grid)};
    const Downscaler downscaler(planet, climate, height_m);
    forEachCell(grid, [&](Cell cell) {
        const Downscaled local = downscaler.at(cell);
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
