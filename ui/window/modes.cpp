#include "ui/window/modes.h"

#include "ui/look/parts.h"
#include "ui/panels/settings_page.h"
#include "ui/publish/publish_mode.h"
#include "ui/story/story_mode.h"
#include "ui/tools/names/name_panel.h"

namespace craton {

ModeParts partsOf(Mode mode, Studio& studio) {
    switch (mode) {
    case Mode::Shape:
        return {.panel = new SettingsPage(studio.document, studio.lens, studio.drift,
                                          studio.preferences)};
    case Mode::Name:
        return {.panel = makeNamePanel(studio.toolbox)};
    case Mode::Story:
        return {.panel = makeStoryPanel(studio)};
    case Mode::Publish:
        return publishParts(studio);
    }
    return {};
}

const char* actionNameOf(Mode mode) {
    constexpr std::array kNames{"shape mode", "name mode", "story mode", "publish mode"};
    return kNames.at(static_cast<std::size_t>(mode));
}

QWidget* onlyIn(Mode mode, Workbench& bench, QWidget* part) {
    auto* wrapper = new QWidget;
    column(wrapper, 0)->addWidget(part);
    if (bench.mode() != mode) {
        wrapper->hide();
    }
    QObject::connect(&bench, &Workbench::modeChanged, wrapper,
                     [wrapper, &bench, mode] { wrapper->setVisible(bench.mode() == mode); });
    return wrapper;
}

} // namespace craton
