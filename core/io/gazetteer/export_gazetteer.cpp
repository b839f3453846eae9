#include "core/io/gazetteer/export_gazetteer.h"

#include "core/io/exports/sheet_files.h"
#include "core/io/gazetteer/plain_formats.h"
#include "core/io/gazetteer/web_page.h"

namespace craton {
namespace {

/// Of a web page, whose map takes the rest of the time.
constexpr double kEntriesShare = 0.25;

std::vector<Place> placesFor(const WorldVersion& version, const GazetteerRequest& request) {
    if (request.page && !request.page->shown.names) {
        throw InputError(
            translatable("Core", "the page \"%1\" shows no names, so it has no gazetteer"),
            {request.page->name});
    }
    std::vector<Place> places = request.page ? placesOnPage(version, request.page->shown,
                                                            mapOf(*version.world, *request.page))
                                             : version.authored.places;
    if (!request.has_notes) {
        for (Place& place : places) {
            place.note.clear();
        }
    }
    return places;
}

} // namespace

bool isGazetteer(const QString& path) {
    return QStringList{"md", "markdown", "html", "htm", "csv"}.contains(extensionOf(path));
}

void exportGazetteer(const WorldVersion& version, const GazetteerRequest& request,
                     const QString& path, const ProgressReport& report) {
    if (!isGazetteer(path)) {
        throw InputError(
            translatable("Core", "the name of a gazetteer must end in .md, .html or .csv, not %1"),
            {path.toStdString()});
    }
    styleNamed(request.style);
    OutputFile file(path);
    const QString extension = extensionOf(path);
    const bool is_web_page = extension.startsWith(u"htm");
    const std::vector<GazetteerEntry> entries =
        gazetteerOf(version.world, placesFor(version, request),
                    stretchOf(report, 0, is_web_page ? kEntriesShare : 1));
    if (is_web_page) {
        file.write(webPageOf(version, request, entries, stretchOf(report, kEntriesShare, 1)));
    } else if (extension == u"csv") {
        file.write(csvOf(entries, Turn(version.world->recipe.parameters)).toStdString());
    } else {
        file.write(markdownOf(entries, request.title).toStdString());
    }
    checkCancelled();
    file.commit();
}

} // namespace craton
