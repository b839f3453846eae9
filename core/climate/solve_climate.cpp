#include "core/climate/solve_climate.h"

#include "core/climate/water_budget.h"
#include "core/sphere/filters.h"

namespace craton {

Climate solveClimate(const Planet& planet, const Field<float>& height_m) {
    const Grid grid(192);
    const Grid& fine = height_m.grid();
    const auto land =
        resample(tabulate<float>(fine, [&](Cell cell) { return height_m[cell] > 0; }), grid);
    const auto inland = blur(land, 0.12);
    Climate climate;
    climate.height_m = resample(
        tabulate<float>(fine, [&](Cell cell) { return std::max(height_m[cell], 0.0F); }), grid);
    climate.temperature_c.fill(Field<float>(grid));
    climate.rain_mm.fill(Field<float>(grid));
    climate.wind_m_s.fill(Field<Vec3f>(grid, Vec3f::Zero()));
    climate.current_m_s = climate.wind_m_s;
    climate.runoff_mm = climate.lake_loss_mm = climate.summer_sea_level_c = Field<float>(grid);
    forEachCell(grid, [&](Cell cell, const Vec3& centre) {
        Monthly<float> year_c{};
        float rain_mm = 0;
        for (int month = 0; month < kMonths; ++month) {
            const double season =
                -portable::cos(2 * kPi * month / kMonths) * planet.tilt_deg / 23.4;
            const double lat_deg = std::abs(latLonOf(centre).lat_deg - 7 * season);
            const double sea_level_c = 27 + planet.warmth_c - 30 * square(centre.z()) -
                                       12 * square(square(centre.z())) +
                                       season * centre.z() * (5 + 20 * inland[cell]);
            year_c[month] = static_cast<float>(sea_level_c) - kLapseCPerM * climate.height_m[cell];
            const Vec3 wind = eastAt(centre) * (planet.retrograde ? -7 : 7) *
                              (bump((lat_deg - 48) / 28) - bump((lat_deg - 10) / 28));
            const double lift =
                std::clamp(1 + wind.dot(gradient(climate.height_m, cell)) / 1e5, 0.3, 3.0);
            climate.temperature_c[month][cell] = year_c[month];
            climate.rain_mm[month][cell] = static_cast<float>(
                planet.wetness * lift * (1.2 - 0.6 * inland[cell]) *
                (12 + 230 * bump(lat_deg / 20) + 85 * bump((lat_deg - 50) / 30)));
            climate.wind_m_s[month][cell] = wind.cast<float>();
            climate.current_m_s[month][cell] = (wind * 0.02 * (1 - land[cell])).cast<float>();
            rain_mm += climate.rain_mm[month][cell];
        }
        climate.runoff_mm[cell] = runoffMm(rain_mm, thirstMm(year_c));
        climate.lake_loss_mm[cell] = thirstMm(year_c) - rain_mm;
        climate.summer_sea_level_c[cell] =
            std::ranges::max(year_c) + kLapseCPerM * climate.height_m[cell];
    });
    return climate;
}

} // namespace craton
