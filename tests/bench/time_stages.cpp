// Generates one world, and prints one line for run.sh: the seconds of the six stages and of the
// whole, then the megabytes that were resident at the height of each. Linux only.

#include "core/pipeline/pipeline.h"
#include "tests/bench/stopwatch.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <thread>

using namespace craton;

namespace {

using ByStage = std::array<double, kStages.size()>;

double residentMb() {
    double all_pages = 0;
    double resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// The kernel's own mark, which misses no spike between two samples.
double peakMb() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

/// Relief and Erosion take turns level by level, so no one moment holds a stage's peak.
void watchMemory(const std::stop_token& stop, const Progress& progress, ByStage& peaks_mb) {
    while (!stop.stop_requested()) {
        double& peak_mb = peaks_mb[indexOf(progress.stage)];
        peak_mb = std::max(peak_mb, residentMb());
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
    }
}

void timeStages(int size, int threads) {
    Progress progress;
    Pipeline pipeline;
    World world;
    ByStage peaks_mb{};
    std::jthread watcher(watchMemory, std::cref(progress), std::ref(peaks_mb));
    const double whole_s = medianSeconds(
        1, [&] { Job(threads).run([&] { world = pipeline.run({.size = size}, &progress); }); });
    watcher.request_stop();
    watcher.join();

    for (const double seconds : world.seconds) {
        std::printf("%.3f ", seconds);
    }
    std::printf("%.3f ", whole_s);
    for (const double peak_mb : peaks_mb) {
        std::printf("%.0f ", peak_mb);
    }
    std::printf("%.0f\n", std::max(peakMb(), std::ranges::max(peaks_mb)));
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 3) {
        std::fputs("Usage: time_stages SIZE THREADS\n", stderr);
        return 2;
    }
    timeStages(std::stoi(arguments[1]), std::stoi(arguments[2]));
} catch (const std::exception& error) {
    std::fprintf(stderr, "time_stages: %s\n", error.what());
    return 2;
}
