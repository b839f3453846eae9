// Measures how closely finished draft worlds follow a painted nucleus, over 20 seeds.

#include "core/model/planet.h"
#include "core/pipeline/pipeline.h"

#include <cstdio>

using namespace craton;

namespace {

constexpr int kSeeds = 20;

/// The area of the land that holds the nucleus, over the area of its circle.
double grownOverPainted(const std::string& method, std::uint64_t seed, double radius_km) {
    const LatLon at{25, 40};
    Recipe recipe{.seed = seed, .size = kDraftSize, .nuclei = {{.at = at, .radius_km = radius_km}}};
    recipe.parameters.set("plates.method", method);
    const World world = Pipeline().run(recipe);
    const Pieces land = connectedPieces(
        tabulate<Flag>(world.ground().grid(), [&](Cell cell) { return world.ground()[cell] > 0; }));
    const int piece = land.piece.nearest(pointAt(at));
    return piece < 0 ? 0 : land.area_sr[piece] / capArea(radius_km / kEarthRadiusKm);
}

} // namespace

int main(int count, char** arguments) {
    const std::string method = count > 1 ? arguments[1] : "grow";
    for (const double radius_km : {800.0, 2500.0, 4500.0}) {
        std::vector<double> ratios;
        for (int seed = 1; seed <= kSeeds; ++seed) {
            ratios.push_back(grownOverPainted(method, seed, radius_km));
        }
        std::ranges::sort(ratios);
        std::printf(
            "radius %4.0f km: land over painted area %.2f on the median, from %.2f to %.2f\n",
            radius_km, (ratios[kSeeds / 2 - 1] + ratios[kSeeds / 2]) / 2, ratios.front(),
            ratios.back());
    }
}
