// Times the climate, and its correction to ground of the default size, for docs/performance.md.

#include "core/climate/solve_climate.h"
#include "core/pipeline/pipeline.h"
#include "core/sphere/filters.h"

#include <chrono>
#include <cstdio>

using namespace craton;

namespace {

double secondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

int main() {
    const World draft = Pipeline().draft({});
    const Planet planet = planetOf(draft.recipe.parameters);
    const Field<float> ground = resample(draft.ground(), Grid(kDefaultSize));
    std::printf("solving: %.2f s\n",
                secondsFor([&] { solveClimate(planet, draft.relief->height_m); }));
    std::printf("correcting: %.2f s\n",
                secondsFor([&] { coverOf(planet, *draft.climate, ground); }));
}
