#include "core/relief/broad_noise.h"

#include "core/sphere/cell_blocks.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"

namespace craton {
namespace {

struct Spectrum {
    Field<float> BroadNoise::* field;
    const char* purpose;
    double longest_km;
    double shortest_km;
    double gain;
};

constexpr std::array<Spectrum, 12> kSpectra{{
    {&BroadNoise::silted, "silted", 4200, 1000, 0.7},
    {&BroadNoise::stretched, "stretched", 6000, 900, 0.55},
    {&BroadNoise::bights, "bights", 2300, 1000, 0.6},
    {&BroadNoise::gulfs, "gulfs", 1500, 350, 0.7},
    {&BroadNoise::foundered, "foundered", 2600, 600, 0.6},
    {&BroadNoise::faulted, "faulted", 4600, 1100, 0.5},
    {&BroadNoise::swell, "swell", 7000, 1500, 0.55},
    {&BroadNoise::sag, "sag", 3900, 450, 0.45},
    {&BroadNoise::rim, "rim", 3800, 950, 0.6},
    {&BroadNoise::rock, "rock", 3000, 700, 0.7},
    {&BroadNoise::mantle, "mantle", 6000, 700, 0.6},
    {&BroadNoise::flood, "flood basalts", 5200, 300, 0.56},
}};

} // namespace

BroadNoise broadNoiseOf(std::uint64_t seed, double planet_radius_km, const Grid& grid) {
    const Key key = Key(seed)("relief")("setting");
    const double km = 1 / planet_radius_km;
    BroadNoise noise;
    parallelFor(static_cast<int>(kSpectra.size()), [&](int index) {
        const auto& [field, purpose, longest_km, shortest_km, gain] = kSpectra[index];
        const Noise source(key(purpose), longest_km * km, shortest_km * km, gain);
        // The broadest cost a sixteenth as much on a coarser grid.
        const Grid coarse(shortest_km * km > 0.14 ? grid.size() / 4 : grid.size() / 2);
        const auto values = [&](const std::vector<Vec3>& points) { return source.atEach(points); };
        noise.*field = resample(tabulateBlocks<float>(coarse, values), grid);
    });
    const Warp drawn(key("drawn out"), 1100 * km, 6000 * km, 6000 * km);
    noise.lava = tabulateBlocks<float>(grid, [&](std::vector<Vec3> points) {
        std::vector<float> values(points.size());
        std::ranges::transform(drawn.atEach(std::move(points)), values.begin(),
                               [&](const Vec3& point) { return noise.flood.at(point); });
        return values;
    });
    return noise;
}

} // namespace craton
