#include "core/surface/cover.h"

#include "core/climate/water_budget.h"
#include "core/surface/biome.h"
#include "core/surface/koppen.h"

namespace craton {
namespace {

LocalClimate localYear(const Climate& climate, const FacePoint& place, float height_m) {
    const Stencil stencil = climate.height_m.grid().stencil(place);
    const float cooling_c = kLapseCPerM * (std::max(height_m, 0.0F) - climate.height_m.at(stencil));
    LocalClimate year;
    for (int month = 0; month < kMonths; ++month) {
        year.temperature_c[month] = climate.temperature_c[month].at(stencil) - cooling_c;
        year.rain_mm[month] = climate.rain_mm[month].at(stencil);
    }
    return year;
}

} // namespace

Cover coverOf(const Planet& planet, const Climate& climate, const Field<float>& height_m) {
    const Grid& grid = height_m.grid();
    Cover cover{Field<float>(grid),  Field<float>(grid), Field<float>(grid),
                Field<Koppen>(grid), Field<Biome>(grid), Field<std::uint16_t>(grid)};
    forEachCell(grid, [&](Cell cell) {
        const LocalClimate year = localYear(climate, grid.place(cell), height_m[cell]);
        for (int month = 0; month < kMonths; ++month) {
            cover.temperature_c[cell] += year.temperature_c[month] / kMonths;
            cover.precipitation_mm[cell] += year.rain_mm[month];
        }
        if (height_m[cell] <= 0) {
            const Snow ice = seaIceOf(year);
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

LocalClimate climateAt(const Planet& /*planet*/, const Climate& climate,
                       const Field<float>& height_m, const Vec3& point) {
    const FacePoint place = locate(point);
    return localYear(climate, place, height_m.at(place));
}

} // namespace craton
