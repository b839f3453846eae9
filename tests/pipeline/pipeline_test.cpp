#include "core/pipeline/runner.h"

#include <QTest>

#include <semaphore>

using namespace craton;

namespace {

World worldOn(int threads, const Recipe& recipe) {
    World world;
    Job(threads).run([&] { world = Pipeline().run(recipe); });
    return world;
}

/// Collects what a runner reports.
struct Log {
    std::vector<std::shared_ptr<const World>> worlds;
    int failures = 0;
    std::counting_semaphore<> finished{0};
    std::counting_semaphore<> idle{0};

    Runner::Listener listener() {
        return {[this](std::shared_ptr<const World> world) {
                    worlds.push_back(std::move(world));
                    finished.release();
                },
                [this](const std::exception_ptr& /*error*/) { ++failures; },
                [this] { idle.release(); }};
    }
};

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneSeedIsOneWorldOnAnyNumberOfThreads() {
        const Recipe recipe{.seed = 11, .size = 600};
        const World one = worldOn(1, recipe);
        for (const int threads : {2, 7}) {
            const World many = worldOn(threads, recipe);
            QVERIFY(many.ground() == one.ground());
            QVERIFY(many.surface->cover.koppen == one.surface->cover.koppen);
            QVERIFY(many.surface->water.drainage_km2 == one.surface->water.drainage_km2);
        }
    }

    void aChangeRerunsOnlyTheStagesAfterIt() {
        Pipeline pipeline;
        Recipe recipe{.size = 128};
        const World first = pipeline.run(recipe);
        recipe.parameters.set("planet.tilt_deg", 40.0);
        const World tilted = pipeline.run(recipe);
        QVERIFY(tilted.relief == first.relief);
        QVERIFY(tilted.climate != first.climate);
        QVERIFY(tilted.ground() == Pipeline().run(recipe).ground());

        recipe.parameters.set("surface.rivers", 3.0);
        QVERIFY(pipeline.run(recipe).erosion == tilted.erosion);
    }

    void levelsAtMostRoughlyDouble() {
        QCOMPARE(erosionLevels(256), std::vector({256}));
        QCOMPARE(erosionLevels(512), std::vector({512}));
        QCOMPARE(erosionLevels(516), std::vector({512, 516}));
        QCOMPARE(erosionLevels(1100), std::vector({512, 1100}));
        QCOMPARE(erosionLevels(4096), std::vector({512, 1024, 2048, 4096}));
    }

    void theRunnerGivesADraftAndThenTheLatestFinal() {
        Log log;
        Runner runner(log.listener());
        runner.request({.seed = 1, .size = 4096});
        log.finished.acquire();
        runner.request({.seed = 1, .size = 2048});
        runner.request({.seed = 1, .size = 520});
        log.idle.acquire();
        QVERIFY(log.worlds.front()->isDraft());
        QCOMPARE(log.worlds.back()->size(), 520);
        QCOMPARE(
            std::ranges::count_if(log.worlds, [](const auto& world) { return !world->isDraft(); }),
            1);
    }

    void whatIsKeptBetweenRunsChangesNoByte() {
        Pipeline warm;
        Recipe recipe{.seed = 5, .size = 64};
        warm.run(recipe);
        for (const auto& [key, value] :
             {std::pair("plates.count", 9.0), std::pair("planet.radius_km", 5000.0)}) {
            recipe.parameters.set(key, value);
            QVERIFY(warm.run(recipe).relief->height_m == Pipeline().run(recipe).relief->height_m);
        }
    }

    void aStaleDraftShowsItsReliefAndThenGivesWay() {
        for (const bool hurried : {false, true}) {
            Log log;
            Runner* runner = nullptr;
            std::vector<std::uint64_t> reliefs;
            Runner::Listener listener = log.listener();
            listener.arrived = [&](Stage stage, const std::shared_ptr<const World>& world) {
                if (stage == Stage::Plates && world->recipe.seed == 2) {
                    runner->request({.seed = 3, .size = 64});
                    if (hurried) {
                        runner->hurry();
                    }
                } else if (stage == Stage::Relief) {
                    reliefs.push_back(world->recipe.seed);
                }
            };
            Runner owned(listener);
            runner = &owned;
            for (const std::uint64_t seed : {1, 2}) {
                runner->request({.seed = seed, .size = 64});
                log.idle.acquire();
            }
            using Seeds = std::vector<std::uint64_t>;
            QCOMPARE(reliefs, hurried ? Seeds({1, 3}) : Seeds({1, 2, 3}));
            QCOMPARE(log.worlds.size(), 2U);
            QCOMPARE(log.worlds.back()->recipe.seed, 3U);
        }
    }

    void cancelDeliversNothingAndTheRunnerGoesOn() {
        Log log;
        Runner runner(log.listener());
        runner.request({.size = 4096});
        log.finished.acquire();
        runner.cancel();
        log.idle.acquire();
        QCOMPARE(log.worlds.size(), 1U);

        runner.request({.size = 7});
        log.idle.acquire();
        QCOMPARE(log.failures, 1);

        runner.request({.size = 64});
        log.idle.acquire();
        QCOMPARE(log.worlds.back()->size(), 64);
    }
};

QTEST_APPLESS_MAIN(PipelineTest)
#include "pipeline_test.moc"
