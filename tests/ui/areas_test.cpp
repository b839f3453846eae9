#include "core/areas/enclosure.h"
#include "core/io/world_file.h"
#include "tests/ui/sitting.h"

#include <QTemporaryDir>

using namespace craton;

namespace {

const std::vector<LatLon> kLoop{{25, -15}, {28, 12}, {2, 16}, {-2, -12}, {22, -16}};

Recipe oneContinent() {
    Recipe recipe = smallRecipe();
    recipe.nuclei = {{.id = 0, .at = {12, 0}, .radius_km = 3500}};
    return recipe;
}

std::vector<float> groundIn(const World& world, const Area& area) {
    const Enclosure enclosure(area);
    std::vector<float> heights_m;
    for (Cell cell = 0; cell < world.ground().size(); ++cell) {
        if (enclosure.holds(world.ground().grid().centre(cell))) {
            heights_m.push_back(world.ground()[cell]);
        }
    }
    return heights_m;
}

void waitUntilKept(Sitting& sitting) {
    Sitting::waitFor([&] { return !sitting.recipe().kept.empty(); });
    sitting.waitUntilAtRest();
}

void changeSeed(Sitting& sitting) {
    Recipe recipe = sitting.recipe();
    ++recipe.seed;
    sitting.document().edit("Seed", recipe);
}

} // namespace

class AreasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeptAreaOutlastsANewSeedAndAFile() {
        Sitting sitting(oneContinent());
        const World first = sitting.world();
        sitting.lookAt({12, 0});
        sitting.pick("keep");
        sitting.dragAlong(kLoop);
        waitUntilKept(sitting);
        QCOMPARE(sitting.undoSteps(), 1);
        QVERIFY(sitting.world().ground() == first.ground());

        const Area area = sitting.recipe().kept.front();
        changeSeed(sitting);
        sitting.waitUntilAtRest();
        QVERIFY(sitting.world().ground() != first.ground());
        QCOMPARE(groundIn(sitting.world(), area), groundIn(first, area));

        const QTemporaryDir folder;
        saveWorld({sitting.document().committed(), sitting.document().world()},
                  folder.filePath("kept.craton"));
        Recipe opened = openWorld(folder.filePath("kept.craton")).authored.recipe;
        opened.seed += 5;
        QCOMPARE(groundIn(Pipeline().run(opened), area), groundIn(first, area));

        sitting.pick("select");
        sitting.clickAt(area.outline[area.outline.size() / 2]);
        sitting.type(Qt::Key_Delete);
        QVERIFY(sitting.recipe().kept.empty() && sitting.recipe().patches.empty());
    }

    void whatIsKeptIsTheWorldThatWasDrawnRound() {
        Sitting sitting(oneContinent());
        sitting.lookAt({12, 0});
        sitting.pick("keep");
        changeSeed(sitting);
        sitting.document().cancel();
        const Recipe drawn_round = sitting.recipe();
        sitting.dragAlong(kLoop);
        changeSeed(sitting);
        waitUntilKept(sitting);
        const Area area = sitting.recipe().kept.front();
        QCOMPARE(sitting.recipe().seed, drawn_round.seed + 1);
        QCOMPARE(groundIn(sitting.world(), area), groundIn(Pipeline().run(drawn_round), area));
    }

    void aStraightDragRerollsACircleAndAClickRollsAgain() {
        Sitting sitting(oneContinent());
        const World first = sitting.world();
        sitting.lookAt({12, 0});
        sitting.pick("reroll");
        sitting.clickAt({12, 0});
        sitting.pressAlong({{12, 0}, {12, 15}});
        sitting.type(Qt::Key_Escape);
        sitting.release(sitting.positionOf(pointAt(LatLon{12, 15})));
        QCOMPARE(sitting.undoSteps(), 0);

        sitting.dragAlong({{12, 0}, {12, 15}});
        sitting.waitUntilAtRest();
        QCOMPARE(sitting.undoSteps(), 1);
        const Area area = sitting.recipe().rerolls.front();
        QVERIFY(Enclosure(area).holds(pointAt(LatLon{12, -13})) &&
                !Enclosure(area).holds(pointAt(LatLon{12, -17})));
        const std::vector<float> once = groundIn(sitting.world(), area);
        QVERIFY(once != groundIn(first, area));

        sitting.clickAt({12, 3});
        sitting.waitUntilAtRest();
        QCOMPARE(sitting.recipe().rerolls.size(), 1U);
        QVERIFY(groundIn(sitting.world(), area) != once);
    }
};

QTEST_MAIN(AreasTest)
#include "areas_test.moc"
