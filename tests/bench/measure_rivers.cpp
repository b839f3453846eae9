// Measures the figures in docs/erosion.md: measure_rivers [SIZE] [SEEDS]

#include "core/pipeline/pipeline.h"
#include "tests/water/river_figures.h"

#include <cstdio>
#include <cstdlib>

using namespace craton;

namespace {

struct Column {
    const char* title;
    int decimals;
    double value;
};

std::vector<Column> measure(const Recipe& recipe) {
    Pipeline pipeline;
    const World draft = pipeline.draft(recipe);
    const World world = pipeline.run(recipe);
    const Water& water = world.surface->water;
    const Field<float>& ground = world.ground();
    const double radius_km = world.radiusKm();
    const double land = globalMean(ground.grid(), [&](Cell cell) { return ground[cell] > 0; });
    const double lakes =
        globalMean(ground.grid(), [&](Cell cell) { return water.lake[cell] >= 0; });
    const auto count = [](auto number) { return static_cast<double>(number); };
    return {
        {"rivers", 0, count(water.rivers.size())},
        {"uphill", 0, count(uphillRivers(water))},
        {"cross", 0, count(riverCrossings(water))},
        {"bad end", 0, count(wronglyEndedRivers(water, ground))},
        {"basin %", 1, 100 * largestBasinShare(water, ground, radius_km)},
        {"Hack", 3, hackExponent(water, radius_km)},
        {"bias 4", 3, gridBias(water, 4, 1)},
        {"reach 4", 3, gridBias(water, 4, 5)},
        {"bias 8", 3, gridBias(water, 8, 1)},
        {"lakes", 0, count(water.lakes.size())},
        {"lake %", 1, 100 * lakes / land},
        {"agree %", 1, 100 * landAgreement(draft.ground(), ground)},
        {"mouths", 0, count(mouthsKept(draft.surface->water, water, radius_km))},
        {"erode s", 2, world.seconds[indexOf(Stage::Erosion)]},
    };
}

void printRow(const std::string& name, const std::vector<Column>& row) {
    std::printf("%-7s", name.c_str());
    for (const Column& column : row) {
        std::printf("%8.*f", column.decimals, column.value);
    }
    std::printf("\n");
    std::fflush(stdout);
}

/// Each column's value at `share` of the way from its lowest to its highest.
std::vector<Column> quantiles(const std::vector<std::vector<Column>>& rows, double share) {
    std::vector<Column> result = rows.front();
    for (std::size_t k = 0; k < result.size(); ++k) {
        std::vector<double> values(rows.size());
        std::ranges::transform(rows, values.begin(), [&](const auto& row) { return row[k].value; });
        std::ranges::sort(values);
        const double place = share * static_cast<double>(values.size() - 1);
        result[k].value = (values[static_cast<std::size_t>(std::floor(place))] +
                           values[static_cast<std::size_t>(std::ceil(place))]) /
                          2;
    }
    return result;
}

} // namespace

int main(int argc, char** argv) try {
    const auto size = static_cast<int>(argc > 1 ? std::strtol(argv[1], nullptr, 10) : kDraftSize);
    const auto seeds = static_cast<int>(argc > 2 ? std::strtol(argv[2], nullptr, 10) : 20);
    if (size < kSmallestSize || size > kLargestSize || size % 4 != 0 || seeds < 1) {
        std::fprintf(stderr, "usage: measure_rivers [SIZE] [SEEDS]\n");
        return 2;
    }
    std::vector<std::vector<Column>> rows;
    for (int seed = 1; seed <= seeds; ++seed) {
        rows.push_back(measure({.seed = static_cast<std::uint64_t>(seed), .size = size}));
        if (seed == 1) {
            std::printf("%-7s", "seed");
            for (const Column& column : rows.front()) {
                std::printf("%8s", column.title);
            }
            std::printf("\n");
        }
        printRow(std::to_string(seed), rows.back());
    }
    printRow("least", quantiles(rows, 0));
    printRow("median", quantiles(rows, 0.5));
    printRow("most", quantiles(rows, 1));
} catch (const std::exception& error) {
    std::fprintf(stderr, "measure_rivers: %s\n", error.what());
    return 2;
}
