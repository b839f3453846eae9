#include "app/finished_world.h"
#include "core/atlas/styles.h"
#include "core/io/disk.h"
#include "core/io/export_map.h"

namespace craton {
namespace {

constexpr std::array kOverlayOptions{"boundaries", "motion", "streamlines", "graticule"};

void refuseAny(const Arguments& arguments, std::span<const char* const> options,
               const char* pattern) {
    for (const char* option : options) {
        if (arguments.has(option)) {
            throw InputError(pattern, {option});
        }
    }
}

/// Rivers are lines, so they have a format of their own and no picture's options.
void checkRivers(const Arguments& arguments, bool layer_is_rivers, bool file_is_geojson) {
    if (!layer_is_rivers || !file_is_geojson) {
        throw InputError(translatable("Core", "--layer rivers and a .geojson file go together; "
                                              "--style physical draws rivers in a picture"));
    }
    const char* const pattern = translatable("Core", "--%1 does not apply to a .geojson file");
    refuseAny(arguments, std::array{"projection", "centre", "month", "colours"}, pattern);
    refuseAny(arguments, kOverlayOptions, pattern);
}

Theme themeOf(const Arguments& arguments) {
    if (arguments.has("layer") == arguments.has("style")) {
        throw InputError(translatable(
            "Core", "export needs either --style NAME or --layer NAME, such as --style physical"));
    }
    Theme theme;
    const std::string layer = arguments.text("layer").toLower().toStdString();
    const bool geojson = extensionOf(arguments.output()) == "geojson";
    if (layer == "rivers" || geojson) {
        checkRivers(arguments, layer == "rivers", geojson);
    } else if (arguments.has("layer")) {
        theme.layer = &layerNamed(layer);
    } else {
        theme.style = arguments.text("style").toLower().toStdString();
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

ExportRequest requestOf(const Arguments& arguments) {
    ExportRequest request{
        .theme = themeOf(arguments),
        .width_px = static_cast<int>(
            arguments.wholeNumber("width", kNarrowestExportPx, kWidestExportPx).value_or(0)),
        .projection = arguments.text("projection").toLower().toStdString(),
        .centre = arguments.place("centre"),
        .region = arguments.region("region"),
        .values = !arguments.has("colours"),
        .myr_ago = arguments.number("myr-ago").value_or(0)};
    if (holdsValues(request, arguments.output())) {
        refuseAny(arguments, kOverlayOptions,
                  translatable("Core", "this file would hold the layer's values, which --%1 cannot "
                                       "be drawn on; add --colours"));
    }
    return request;
}

void exportWorld(const Arguments& arguments) {
    const ExportRequest request = requestOf(arguments);
    checkWritable(arguments.output());
    std::atomic<double> share = 0;
    const ProgressBar bar([&] { return ProgressBar::State{Console::tr("Drawing"), share}; });
    exportMap(openFinishedWorld(arguments).world, request, arguments.output(),
              [&](double done) { share = done; });
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "WORLD.craton (--style NAME | --layer NAME) [OPTIONS] -o FILE",
        Console::tr("Draw a map, or write one of a world's layers as data."),
        {{"style", "NAME", Console::tr("A finished map: %1.").arg(namesIn(styleTable()))},
         {"layer", "NAME", Console::tr("One of %1, or rivers.").arg(namesIn(layerTable()))},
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
         {"output", "FILE", Console::tr("A .png, .jpg, .tif or .geojson file.")},
         {"for", "TOOL"},
         {"page", "SIZE"},
         {"spread"},
         {"dpi", "N"}},
        exportWorld};
}

} // namespace craton
