// Saves and opens one world, and prints one line for run.sh: the seconds of each, and the file's
// megabytes. The world is of the size given, or is read from a file.

#include "core/io/world_file.h"
#include "core/pipeline/pipeline.h"
#include "tests/bench/stopwatch.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <cstdio>

using namespace craton;

namespace {

SavedWorld worldFor(const QString& argument) {
    if (argument.endsWith(".craton")) {
        return openWorld(argument);
    }
    const Recipe recipe{.size = argument.toInt()};
    return {{recipe}, std::make_shared<const World>(Pipeline().run(recipe))};
}

void timeFiles(const SavedWorld& saved) {
    constexpr int kRuns = 3;
    const QTemporaryDir folder;
    const QString path = folder.filePath("world.craton");
    const double save_s = medianSeconds(kRuns, [&] { saveWorld(saved, path); });
    const double open_s = medianSeconds(kRuns, [&] { openWorld(path); });
    const auto opened = openWorld(path).world;
    if (!opened || !saved.world || opened->ground() != saved.world->ground()) {
        throw std::runtime_error("the ground did not come back from the file");
    }
    std::printf("%.3f %.3f %.1f\n", open_s, save_s,
                static_cast<double>(QFileInfo(path).size()) / 1e6);
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 3) {
        std::fputs("Usage: time_files SIZE|WORLD.craton THREADS\n", stderr);
        return 2;
    }
    const SavedWorld saved = worldFor(QString::fromLocal8Bit(arguments[1]));
    Job(std::stoi(arguments[2])).run([&] { timeFiles(saved); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "time_files: %s\n", error.what());
    return 2;
}
