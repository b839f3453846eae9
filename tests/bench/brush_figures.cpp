// What each brush costs, in seconds of processor time on one thread.
#include "core/pipeline/pipeline.h"
#include "core/sphere/random.h"
#include "core/strokes/brush.h"

#include <cstdio>
#include <ctime>

using namespace craton;

namespace {

constexpr double kKm = 6371;

double secondsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    Job(1).run(work);
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A line that wanders from `start`, in steps of `step_km`.
Stroke wandering(const Brush& brush, int id, Vec3 start, int points, double step_km) {
    Stroke stroke{.id = id, .tool = std::string(brush.name), .radius_km = brush.radius_km};
    double heading_deg = Key(id).uniform(0, 360);
    for (int point = 0; point < points; ++point) {
        stroke.points.push_back(latLonOf(start));
        heading_deg += Key(id)(point).uniform(-1, 1) * std::sqrt(step_km);
        start = travel(start, directionAt(start, heading_deg), step_km / kKm);
    }
    return stroke;
}

double secondsToPaint(const std::vector<Stroke>& strokes, int size) {
    const Grid grid(size);
    Relief relief{Field<float>(grid, 300), Field<float>(grid), Field<float>(grid, 1)};
    return secondsOf([&] {
        paintRelief({1, kKm, strokes}, relief);
        Erosion erosion{std::move(relief.height_m)};
        paintGround({1, kKm, strokes}, erosion);
    });
}

} // namespace

int main() {
    const std::span<const Brush> brushes = brushTable();
    Pipeline pipeline;
    Recipe recipe{.seed = 7, .size = kDraftSize};
    pipeline.draft(recipe);
    std::printf("brush    draft  painting at 4096\n");
    for (const Brush& brush : brushes) {
        recipe.strokes = {wandering(brush, 0, pointAt(LatLon{-20, 10}), 21, 100)};
        const double draft_s = secondsOf([&] { pipeline.draft(recipe); });
        std::printf("%-8s %.2f   %.2f\n", recipe.strokes[0].tool.c_str(), draft_s,
                    secondsToPaint(recipe.strokes, 4096));
    }
    recipe.strokes.clear();
    for (int id = 0; id < 330; ++id) {
        recipe.strokes.push_back(
            wandering(brushes[id % brushes.size()], id, Key(id)("start").point(), 21, 100));
    }
    const double draft_s = secondsOf([&] { pipeline.draft(recipe); });
    std::printf("330 strokes: draft %.2f, painting at 512 %.2f, at 4096 %.2f\n", draft_s,
                secondsToPaint(recipe.strokes, 512), secondsToPaint(recipe.strokes, 4096));
    const std::vector longest{wandering(*brushNamed("range"), 0, Vec3::UnitX(), 20'000, 2)};
    std::printf("a range of 20,000 points: painting at 512 %.2f, at 4096 %.2f\n",
                secondsToPaint(longest, 512), secondsToPaint(longest, 4096));
    return 0;
}
