#include "ui/console/sources.h"

#include "core/story/wording.h"
#include "ui/document/recipe_edits.h"
#include "ui/views/camera_keys.h"
#include "ui/window/studio.h"

namespace craton {
namespace {

/// A whole number that the recipe keeps beside its parameters.
template <typename Number>
void addMember(Console& console, Document& document, const SettingSpec& setting,
               const QString& step_name, Number Recipe::* member) {
    console.add({setting,
                 [&document, member] { return static_cast<double>(document.recipe().*member); },
                 [&document, member, step_name](const ParameterValue& value) {
                     Recipe recipe = document.committed().recipe;
                     recipe.*member = static_cast<Number>(std::get<double>(value));
                     validate(recipe);
                     document.edit(step_name, std::move(recipe));
                 }});
}

void addSeedAndSize(Console& console, Document& document) {
    addMember(console, document,
              {.name = "seed",
               .title = Console::tr("Seed"),
               .help = Console::tr("One seed always gives the same world."),
               .type = ParameterType::Integer,
               .high = static_cast<double>(kLargestSeed)},
              Console::tr("Change seed"), &Recipe::seed);
    addMember(console, document,
              {.name = "size",
               .title = Console::tr("Detail"),
               .help = Console::tr("The number of cells round the equator."),
               .type = ParameterType::Integer,
               .low = kSmallestSize,
               .high = kLargestSize,
               .fallback = static_cast<double>(kDefaultSize)},
              Console::tr("Change detail"), &Recipe::size);
}

void addParameters(Console& console, Document& document) {
    for (const ParameterSpec& spec : parameterTable()) {
        console.add({settingOf(spec),
                     [&document, &spec] { return document.recipe().parameters.value(spec.key); },
                     [&document, &spec](const ParameterValue& value) {
                         document.edit(Console::tr("Change %1").arg(coreText(spec.title)),
                                       withParameter(document.committed().recipe, spec.key, value));
                     },
                     [&document, &spec] {
                         return document.recipe().parameters.applies(spec)
                                    ? whyNoEffect(document.recipe(), spec)
                                    : Console::tr("It belongs to another plates.method.");
                     }});
    }
    QObject::connect(&console, &Console::resettingAll, &document, [&document] {
        Recipe recipe = document.committed().recipe;
        recipe.parameters = {};
        document.edit(Console::tr("Reset every setting"), std::move(recipe));
    });
}

void addDevice(Console& console, Document& document) {
    // In the order of `Device`.
    static const std::vector<Choice> devices{{"cpu", ""}, {"gpu", ""}, {"auto", ""}};
    console.add({{.name = "device",
                  .title = Console::tr("Device"),
                  .help = Console::tr("What carves the valleys. With auto it is the graphics card, "
                                      "where that is faster."),
                  .type = ParameterType::Choice,
                  .fallback = "cpu",
                  .choices = devices},
                 [&document] { return devices[static_cast<int>(document.device())].name; },
                 [&document](const ParameterValue& value) {
                     const auto chosen =
                         std::ranges::find(devices, std::get<std::string>(value), &Choice::name);
                     document.useDevice(static_cast<Device>(chosen - devices.begin()));
                 }});
}

} // namespace

void addConsoleKeys(Studio& studio) {
    addSeedAndSize(studio.console, studio.document);
    addParameters(studio.console, studio.document);
    addDevice(studio.console, studio.document);
    addGlobeKeys(studio.console, studio.camera);
}

} // namespace craton
