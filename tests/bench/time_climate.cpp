// Times the climate, and its correction to ground of each size given, on one thread and on two.

#include "core/climate/solve_climate.h"
#include "core/pipeline/pipeline.h"
#include "core/sphere/filters.h"
#include "tests/bench/stopwatch.h"

#include <cstdio>

using namespace craton;

namespace {

void printRow(const std::string& title, const std::function<void()>& work) {
    const auto seconds_on = [&](int threads) {
        Job job(threads);
        return medianSeconds(5, [&] { job.run(work); });
    };
    const double one_s = seconds_on(1);
    const double two_s = seconds_on(2);
    std::printf("| %s | %.3f s | %.3f s | %.2f |\n", title.c_str(), one_s, two_s, one_s / two_s);
}

} // namespace

int main(int count, char** arguments) try {
    const World draft = Pipeline().draft({});
    const Planet planet = planetOf(draft.recipe.parameters);
    std::puts("| Work | One thread | Two threads | Ratio |\n|---|---|---|---|");
    printRow("Climate", [&] { solveClimate(planet, draft.relief->height_m); });
    for (const char* size : std::span(arguments, count).subspan(1)) {
        const Field<float> ground = resample(draft.ground(), Grid(std::stoi(size)));
        printRow(std::string("Cover at size ") + size,
                 [&] { coverOf(planet, *draft.climate, ground); });
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "time_climate: %s\n", error.what());
    return 2;
}
