#include "app/export_gazetteer.h"
#include "app/export_page_options.h"
#include "app/export_source.h"
#include "core/io/disk.h"
#include "core/io/exports/export_page.h"
#include "core/io/exports/gplates.h"
#include "core/io/exports/heightmaps.h"
#include "core/io/gazetteer/export_gazetteer.h"
#include "core/io/shelf/printing.h"

namespace craton {
namespace {

constexpr std::array kOverlayOptions{"boundaries", "motion", "streamlines", "graticule"};
/// In the order of `Features`.
constexpr std::array kFeatureNames{"rivers", "coasts", "places", "borders", "roads"};

void refuseAny(const Arguments& arguments, std::span<const char* const> options,
               const char* pattern) {
    for (const char* option : options) {
        if (arguments.has(option)) {
            throw InputError(pattern, {option});
        }
    }
}

/// Lines and outlines have a format of their own, and no picture's options.
Features featuresOf(const Arguments& arguments) {
    const auto* const found = std::ranges::find(kFeatureNames, arguments.text("layer").toLower());
    const bool geojson = extensionOf(arguments.output()) == "geojson";
    if (geojson != (found != kFeatureNames.end())) {
        throw InputError(translatable(
            "Core",
            "a .geojson file and --layer rivers, coasts, places, borders or roads go together; "
            "a --style draws them in a picture"));
    }
    if (!geojson) {
        return {};
    }
    const char* const pattern = translatable("Core", "--%1 does not apply to a .geojson file");
    refuseAny(arguments, std::array{"projection", "centre", "month", "colours", "dpi"}, pattern);
    refuseAny(arguments, kOverlayOptions, pattern);
    const auto features = static_cast<Features>(found - kFeatureNames.begin());
    if (features > Features::Coasts) {
        refuseAny(arguments, std::array{"myr-ago"},
                  translatable("Core", "--%1 does not apply to the author's places"));
    }
    return features;
}

Theme themeOf(const Arguments& arguments) {
    if (arguments.has("layer") == arguments.has("style")) {
        throw InputError(translatable(
            "Core", "export needs either --style NAME or --layer NAME, such as --style physical"));
    }
    Theme theme;
    const std::string layer = arguments.text("layer").toLower().toStdString();
    if (arguments.has("style")) {
        theme.style = arguments.text("style").toLower().toStdString();
    } else if (std::ranges::find(kFeatureNames, layer) == kFeatureNames.end()) {
        theme.layer = &layerNamed(layer);
    }
    if (const auto month = arguments.wholeNumber("month", 1, kMonths)) {
        theme.month = static_cast<int>(*month) - 1;
    }
    if (const auto kind = arguments.choice("boundaries", {"symbols", "grey", "gray"})) {
        theme.boundaries = *kind == 0 ? Theme::Boundaries::Symbols : Theme::Boundaries::Grey;
    }
    if (const auto kind = arguments.choice("streamlines", {"wind", "currents"})) {
        theme.streamlines = *kind == 0 ? Theme::Streamlines::Wind : Theme::Streamlines::Currents;
    }
    theme.motion = arguments.has("motion");
    theme.graticule = arguments.has("graticule");
    if (theme.layer && !theme.layer->monthly && theme.month != kWholeYear &&
        theme.streamlines == Theme::Streamlines::Hidden) {
        throw InputError(translatable("Core", "the %1 layer is the same in every month"), {layer});
    }
    return theme;
}

int widthOf(const Arguments& arguments) {
    return static_cast<int>(
        arguments.wholeNumber("width", kNarrowestExportPx, kWidestExportPx).value_or(0));
}

ExportRequest requestOf(const Arguments& arguments) {
    ExportRequest request{
        .theme = themeOf(arguments),
        .width_px = widthOf(arguments),
        .projection = arguments.text("projection").toLower().toStdString(),
        .centre = arguments.place("centre"),
        .region = arguments.region("region"),
        .values = !arguments.has("colours"),
        .myr_ago = arguments.number("myr-ago").value_or(0),
        .dpi = static_cast<int>(arguments.wholeNumber("dpi", kLowestDpi, kHighestDpi).value_or(0)),
        .features = featuresOf(arguments)};
    if (holdsValues(request, arguments.output())) {
        refuseAny(arguments, kOverlayOptions,
                  translatable("Core", "this file would hold the layer's values, which --%1 cannot "
                                       "be drawn on; add --colours"));
    }
    return request;
}

/// Refuses every option of the command but those listed, and those of pages if `of_pages`.
void allowOnly(const Arguments& arguments, const QStringList& allowed, bool of_pages,
               const char* use) {
    const std::vector<Option> page_options = pageOptions();
    for (const Option& option : exportCommand().options) {
        const std::string_view name = option.name;
        const bool is_of_pages =
            std::ranges::find(page_options, name, &Option::name) != page_options.end();
        if (arguments.has(option.name) && name != "output" && name != "draft" &&
            !allowed.contains(option.name) && !(of_pages && is_of_pages)) {
            throw InputError(translatable("Core", "--%1 does not go with --%2"),
                             {option.name, use});
        }
    }
}

std::vector<LeftOut> exportAsPage(const Arguments& arguments, bool as_set,
                                  const ProgressReport& report) {
    allowOnly(
        arguments,
        {"page", "dpi", "projection", "centre", "region", "graticule", as_set ? "for" : "style"},
        true, as_set ? "for publisher" : "page");
    const SavedWorld saved = openExported(arguments);
    return (as_set ? exportPublishersSet : exportPage)(Compositor(saved.world), saved.authored,
                                                       pageOf(arguments, saved), arguments.output(),
                                                       report);
}

std::vector<LeftOut> exportAsMap(const Arguments& arguments, const ProgressReport& report) {
    for (const Option& option : pageOptions()) {
        refuseAny(arguments, std::array{option.name},
                  translatable("Core", "--%1 needs a page: add --page 6x9"));
    }
    refuseAny(arguments, std::array{"no-notes"},
              translatable("Core", "--%1 is only for a gazetteer: a .html, .md or .csv file"));
    ExportRequest request = requestOf(arguments);
    const SavedWorld saved = openExported(arguments);
    request.theme.marks = saved.authored.marks;
    request.places = saved.authored.places;
    request.name_type = saved.authored.name_type;
    return exportMap(saved.world, request, arguments.output(), report);
}

std::vector<LeftOut> exportAsAsked(const Arguments& arguments, const ProgressReport& report) {
    if (arguments.has("book")) {
        allowOnly(arguments, {"book"}, false, "book");
        savePrintedPages(*openBook(arguments), arguments.output());
        return {};
    }
    if (isGazetteer(arguments.output())) {
        exportAsGazetteer(arguments, report);
        return {};
    }
    // The first four are in the order of `HeightsFor`.
    const QStringList tools{"blender", "unreal", "unity", "azgaar", "gplates", "publisher"};
    const std::optional<int> tool = arguments.choice("for", tools);
    if (!tool) {
        return arguments.has("page") ? exportAsPage(arguments, false, report)
                                     : exportAsMap(arguments, report);
    }
    if (tools[*tool] == "publisher") {
        return exportAsPage(arguments, true, report);
    }
    QStringList paths;
    if (tools[*tool] == "gplates") {
        allowOnly(arguments, {"for"}, false, "for gplates");
        paths = exportForGPlates(*openExported(arguments).world, arguments.output());
    } else {
        allowOnly(arguments, {"for", "width", "region"}, false, "for");
        const HeightsRequest request{static_cast<HeightsFor>(*tool), widthOf(arguments),
                                     arguments.region("region")};
        paths = exportHeights(openExported(arguments).world, request, arguments.output(), report);
    }
    Console::print(paths.join('\n') + '\n');
    return {};
}

void exportWorld(const Arguments& arguments) {
    checkWritable(arguments.output());
    std::vector<LeftOut> left_out;
    {
        std::atomic<double> share = 0;
        const ProgressBar bar([&] { return ProgressBar::State{Console::tr("Drawing"), share}; });
        left_out = exportAsAsked(arguments, [&](double done) { share = done; });
    }
    for (const auto& [name, reason] : left_out) {
        Console::say(Console::tr("not on the map: %1 (%2)").arg(plainLine(name), reason));
    }
}

} // namespace

Command exportCommand() {
    Command command{
        "export",
        "WORLD.craton [--style NAME | --layer NAME | --page NAME | --for TOOL] [OPTIONS] -o FILE",
        Console::tr("Draw a map, write one of a world's layers as data, or make its gazetteer."),
        {{"style", "NAME", Console::tr("A finished map: %1.").arg(namesIn(styleTable()))},
         {"layer", "NAME",
          Console::tr("One of %1; or as GeoJSON, rivers, coasts, places, borders or roads.")
              .arg(namesIn(layerTable()))},
         {"for", "TOOL",
          Console::tr("One of blender, unreal, unity, azgaar, gplates or publisher.")},
         {"width", "PX",
          Console::tr("%1 to %2. The world's size by default.")
              .arg(kNarrowestExportPx)
              .arg(kWidestExportPx)},
         {"projection", "NAME", Console::tr("One of %1.").arg(namesIn(projectionTable()))},
         {"centre", "LAT,LON", Console::tr("The middle of the map.")},
         {"region", "S,W,N,E", Console::tr("Only this box. W above E crosses the date line.")},
         {"myr-ago", "N", Console::tr("The world as it was, this many million years ago.")},
         {"month", "N", Console::tr("From 1 to 12. The whole year by default.")},
         {"boundaries", "symbols|grey", Console::tr("Draw the plates' boundaries.")},
         {"motion", nullptr, Console::tr("Draw arrows of the plates' motion.")},
         {"streamlines", "wind|currents", Console::tr("Draw the winds or the ocean's currents.")},
         {"graticule", nullptr, Console::tr("Draw lines of latitude and longitude.")},
         {"colours", nullptr, Console::tr("Draw a layer where the file would hold its values.")},
         {"dpi", "N", Console::tr("Dots to the inch. A page has 300 by default.")},
         {"draft", "NAME", Console::tr("One of the file's drafts, in place of today's world.")},
         {"book", "NAME", Console::tr("A published book's pages as they were printed, in a .zip.")},
         {"no-notes", nullptr, Console::tr("Leave your notes out of a gazetteer.")},
         {"output", "FILE",
          Console::tr("A .png, .jpg, .tif, .pdf, .svg, .ora or .geojson file, or for a "
                      "gazetteer .html, .md or .csv.")},
         {"page", "SIZE|NAME",
          Console::tr("A book's page, such as 6x9, or a saved one. These go with it:")}},
        exportWorld};
    std::ranges::move(pageOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace craton
