#include "app/export_gazetteer.h"

#include "app/export_page_options.h"
#include "app/export_source.h"
#include "core/io/disk.h"
#include "core/io/gazetteer/export_gazetteer.h"

#include <QFileInfo>

namespace craton {
namespace {

void refuseOtherOptions(const Arguments& arguments) {
    QStringList allowed{"output", "draft", "page", "hide", "title", "no-notes"};
    if (extensionOf(arguments.output()).startsWith(u"htm")) {
        allowed << "style";
    }
    if (arguments.has("page")) {
        allowed << "region" << "centre" << "projection" << "spread" << "without";
    }
    for (const Option& option : exportCommand().options) {
        if (arguments.has(option.name) && !allowed.contains(option.name)) {
            throw InputError(translatable("Core", "--%1 does not apply to this gazetteer"),
                             {option.name});
        }
    }
}

} // namespace

void exportAsGazetteer(const Arguments& arguments, const ProgressReport& report) {
    refuseOtherOptions(arguments);
    SavedWorld saved = openExported(arguments);
    GazetteerRequest request{
        .title = QFileInfo(arguments.requiredInput("WORLD.craton")).completeBaseName(),
        .has_notes = !arguments.has("no-notes")};
    const MapPage page = pageOf(arguments, saved);
    if (arguments.has("page")) {
        request.page = page;
    } else {
        std::erase_if(saved.authored.places, [&](const Place& place) {
            return std::ranges::find(page.shown.hidden, place.id) != page.shown.hidden.end();
        });
    }
    if ((arguments.has("page") || arguments.has("title")) && !page.furniture.title.empty()) {
        request.title = QString::fromStdString(page.furniture.title);
    }
    if (arguments.has("style")) {
        request.style = page.style;
    }
    exportGazetteer({saved.authored, saved.world}, request, arguments.output(), report);
}

} // namespace craton
