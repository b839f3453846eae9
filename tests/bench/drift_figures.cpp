// The figures in docs/drift.md.
//   drift_figures long [SEEDS]    runs of 4,500 Myr
//   drift_figures today [SEEDS]   the default run, as History sees it
//   drift_figures watch           what the studio pays to show a run

#include "core/history/run_history.h"
#include "core/pipeline/drift_run.h"
#include "core/plates/drift/census.h"
#include "core/plates/drift/drift_plates.h"

#include <chrono>
#include <cstdio>
#include <ctime>
#include <set>

using namespace craton;

namespace {

constexpr double kLongMyr = 4500;
/// The continents have gathered when one landmass holds this share of them, and have broken up
/// again when none holds more than the second.
constexpr double kGathered = 0.85;
constexpr double kScattered = 0.5;

struct Cost {
    double cpu_s = 0;
    double wall_s = 0;

    void add(const std::function<void()>& work) {
        const std::clock_t cpu = std::clock();
        const auto wall = std::chrono::steady_clock::now();
        work();
        cpu_s += static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC;
        wall_s += std::chrono::duration<double>(std::chrono::steady_clock::now() - wall).count();
    }
};

void runLong(const Recipe& recipe) {
    drift::Simulation simulation(recipe);
    const drift::Census first = takeCensus(simulation);
    drift::Census last = first;
    std::set<int> plates;
    std::set<double> areas;
    int cycles = 0;
    bool gathered = false;
    bool scattered = first.gathered_share < kScattered;
    Cost cost;
    while (simulation.myr() < kLongMyr) {
        cost.add([&] {
            for (int step = 0; step < 2 * drift::kStepsInEpoch; ++step) {
                simulation.step();
            }
        });
        last = takeCensus(simulation);
        plates.insert(last.plates);
        areas.insert(100 * last.continent_share / first.continent_share);
        // A supercontinent that was there from the start has not gathered.
        gathered |= scattered && last.gathered_share > kGathered;
        if (last.gathered_share < kScattered) {
            cycles += gathered ? 1 : 0;
            gathered = false;
            scattered = true;
        }
    }
    const double steps = kLongMyr / drift::kStepMyr;
    std::printf("area %.0f%% (%.0f-%.0f)  plates %d (%d-%d)  coast step %.1f to %.1f km (median "
                "%.1f)  coast "
                "length %.0f%%  cycles %d  floor %.0f Myr  %.1f CPU-ms a step  %.0f steps/s\n",
                100 * last.continent_share / first.continent_share, *areas.begin(), *areas.rbegin(),
                last.plates, *plates.begin(), *plates.rbegin(), first.coast_step_km,
                last.coast_step_km, last.median_coast_step_km,
                100.0 * last.coast_edges / first.coast_edges, cycles, last.mean_floor_age_myr,
                1000 * cost.cpu_s / steps, steps / cost.wall_s);
}

void runToday(const Recipe& recipe) {
    Plates plates;
    Cost cost;
    cost.add([&] { plates = driftPlates(recipe); });
    const History history = runHistory(recipe.seed, recipe.parameters, plates);
    std::array<int, 6> kinds{};
    std::vector<float> ridge_ages;
    for (const Boundary& boundary : history.boundaries) {
        ++kinds[static_cast<int>(boundary.kind)];
        for (const Vec3& point : boundary.points) {
            if (boundary.kind == BoundaryClass::Ridge) {
                ridge_ages.push_back(history.floor_age_myr.at(point));
            }
        }
    }
    std::ranges::sort(ridge_ages);
    std::set<double> speeds;
    std::set<double> shares;
    for (const Plate& plate : plates.plates) {
        speeds.insert(plate.velocityAt(plate.centre).norm() * plates.radius_km);
        shares.insert(100 * plate.area_km2 / (4 * kPi * square(plates.radius_km)));
    }
    std::printf("%zu plates of %.1f-%.0f%%  %.0f-%.0f mm/yr  classes", plates.plates.size(),
                *shares.begin(), *shares.rbegin(), *speeds.begin(), *speeds.rbegin());
    for (const int count : kinds) {
        std::printf(" %d", count);
    }
    std::printf("  median age at ridges %.1f Myr  %zu blocks  %.2f CPU-s\n",
                ridge_ages.empty() ? 0.0 : ridge_ages[ridge_ages.size() / 2],
                plates.wandering.blocks.size(), cost.cpu_s);
}

void watch() {
    constexpr int kFrames = 20;
    std::unique_ptr<DriftRun> run;
    Cost start;
    Cost preview;
    Cost adopt;
    start.add([&] { run = std::make_unique<DriftRun>(Recipe{}); });
    for (int frame = 0; frame < kFrames; ++frame) {
        for (int step = 0; step < drift::kStepsInEpoch; ++step) {
            run->step();
        }
        preview.add([&] { run->preview(); });
    }
    adopt.add([&] { run->adopted(); });
    std::printf("CPU-s: start %.2f  preview %.3f  adopt %.2f\n", start.cpu_s,
                preview.cpu_s / kFrames, adopt.cpu_s);
}

} // namespace

int main(int count, char** arguments) {
    const std::string mode = count > 1 ? arguments[1] : "";
    if (mode == "watch") {
        watch();
        return 0;
    }
    if (mode != "long" && mode != "today") {
        std::fputs("usage: drift_figures long|today [SEEDS], or drift_figures watch\n", stderr);
        return 2;
    }
    const std::uint64_t seeds = count > 2 ? std::strtoull(arguments[2], nullptr, 10) : 5;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        std::printf("seed %d  ", static_cast<int>(seed));
        (mode == "long" ? runLong : runToday)(Recipe{.seed = seed});
        std::fflush(stdout);
    }
}
