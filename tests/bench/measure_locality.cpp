// Measures what painting a range, and then moving it 200 km, does beyond
// 3,000 km. With OTHERS, so many more ranges are already painted all over the land.
//
//     measure_locality SIZE SEEDS [OTHERS]
#include "core/pipeline/pipeline.h"
#include "core/sphere/random.h"
#include "tests/pipeline/far_change.h"

#include <cstdio>

using namespace craton;

namespace {

constexpr double kKm = 6371;

Polyline lineFrom(const Vec3& start, double heading_deg) {
    return respaced(Polyline{start, travel(start, directionAt(start, heading_deg), 1500 / kKm)},
                    50 / kKm);
}

Stroke rangeAlong(int id, const Polyline& line) {
    return {.id = id, .tool = "range", .points = {latLonOf(line.front()), latLonOf(line.back())}};
}

Vec3 anyLand(const World& world, Key key) {
    for (int draw = 0;; ++draw) {
        if (world.ground().at(key(draw).point()) > 200) {
            return key(draw).point();
        }
    }
}

void print(const char* edit, int seed, const FarChange& change) {
    std::printf("seed %d, %s: %d of %d basins changed, worst %.2f m, land or sea kept %.4f%%\n",
                seed, edit, change.changed_basins, change.basins, change.worst_m,
                100 * change.land_or_sea_kept);
}

void measure(int size, int seed, int others) {
    Pipeline pipeline;
    Recipe recipe{.seed = static_cast<std::uint64_t>(seed), .size = size};
    const World bare = pipeline.draft(recipe);
    for (int id = 1; id <= others; ++id) {
        recipe.strokes.push_back(rangeAlong(id, lineFrom(anyLand(bare, Key(seed)(id)), 70.0 * id)));
    }
    const World before = pipeline.run(recipe);

    const Vec3 start = anyLand(bare, Key(seed)(0));
    Polyline line = lineFrom(start, 0);
    recipe.strokes.push_back(rangeAlong(0, line));
    const World painted = pipeline.run(recipe);
    print("painted", seed, farChange(before.ground(), painted.ground(), line));

    const Polyline moved = lineFrom(travel(start, directionAt(start, 90), 200 / kKm), 0);
    recipe.strokes.back() = rangeAlong(0, moved);
    line.insert(line.end(), moved.begin(), moved.end());
    print("moved", seed, farChange(painted.ground(), pipeline.run(recipe).ground(), line));
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 2) {
        std::puts("usage: measure_locality SIZE SEEDS [OTHERS]");
        return 2;
    }
    for (int seed = 1; seed <= std::stoi(arguments[1]); ++seed) {
        measure(std::stoi(arguments[0]), seed, arguments.size() > 2 ? std::stoi(arguments[2]) : 0);
    }
    return 0;
}
