#pragma once

#include "core/model/authored.h"
#include "core/pipeline/pipeline.h"
#include "core/sphere/random.h"

#include <QGuiApplication>
#include <QTest>

namespace craton {

inline constexpr const char* kAwkwardName = "<b>Ys & \"Sons\"</b>";

/// A draft, made once.
inline const std::shared_ptr<const World>& draftWorld() {
    static const auto world =
        std::make_shared<const World>(Pipeline().run({.seed = 2, .size = kDraftSize}));
    return world;
}

/// Towns on dry land, called "Town 1" and so on.
inline Authored townsOn(const World& world, int count) {
    Authored authored{.recipe = world.recipe};
    for (int draw = 0; std::ssize(authored.places) < count; ++draw) {
        const Vec3 point = Key(draw).point();
        if (world.ground().at(point) > 0) {
            const int id = static_cast<int>(authored.places.size()) + 1;
            authored.places.push_back({"Town " + std::to_string(id), "town", latLonOf(point), id});
        }
    }
    return authored;
}

/// Lettering needs fonts, and so an application, but no display.
template <typename Test>
int runOffscreen(int count, char** arguments) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(count, arguments);
    Test test;
    return QTest::qExec(&test, count, arguments);
}

} // namespace craton
