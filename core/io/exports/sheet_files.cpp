#include "core/io/exports/sheet_files.h"

#include "core/io/exports/open_raster.h"
#include "core/io/exports/pdf_writer.h"
#include "core/io/exports/sheet_picture.h"
#include "core/io/exports/svg_writer.h"

namespace craton {
namespace {

/// From here up, a printer wants black line work as one bit to a dot.
constexpr double kLineArtDpi = 600;

} // namespace

Format formatOf(const QString& path) {
    static const std::map<QString, Format> formats{
        {"png", Format::Png},  {"jpg", Format::Jpeg},       {"jpeg", Format::Jpeg},
        {"tif", Format::Tiff}, {"tiff", Format::Tiff},      {"svg", Format::Svg},
        {"pdf", Format::Pdf},  {"ora", Format::OpenRaster}, {"geojson", Format::GeoJson}};
    const auto found = formats.find(extensionOf(path));
    if (found == formats.end()) {
        throw InputError(
            translatable(
                "Core",
                "the name of %1 must end in .png, .jpg, .tif, .pdf, .svg, .ora or .geojson"),
            {path.toStdString()});
    }
    return found->second;
}

void checkPictureSize(QSize size) {
    if (size.isEmpty() || std::max(size.width(), size.height()) > kWidestExportPx ||
        std::int64_t{size.width()} * size.height() > kMostExportPixels) {
        throw InputError(translatable("Core",
                                      "a picture of %1 × %2 pixels is beyond the limit of "
                                      "%3 a side and %4 in all; choose a smaller width or dpi"),
                         {toText(size.width()), toText(size.height()), toText(kWidestExportPx),
                          std::to_string(kMostExportPixels)});
    }
}

void writePicture(Picture& picture, Format format, OutputFile& file) {
    if (format == Format::Png) {
        writePng(picture, file);
    } else if (format == Format::Jpeg) {
        writeJpeg(picture, file);
    } else {
        writeTiff(picture, file);
    }
}

void writeSheet(const ComposedPage& page, const SheetOutput& output, Format format,
                OutputFile& file, const ProgressReport& report) {
    const Sheet& sheet = page.sheet;
    if (format == Format::Svg) {
        writeSvg(sheet, output.title, output.dpi, file, report);
        return;
    }
    if (format == Format::Pdf) {
        writePdf(sheet, page.layout.leaves, output.title, output.dpi, file, report);
        return;
    }
    checkPictureSize(pixelsOf(sheet.size_pt, output.dpi));
    if (format == Format::OpenRaster) {
        writeOpenRaster(sheet, output.dpi, file, report);
        return;
    }
    const PixelType colour =
        output.is_clear && format != Format::Jpeg ? PixelType::Rgba8 : PixelType::Rgb8;
    Picture picture = pictureOf(sheet.layers, sheet.size_pt, output.dpi,
                                page.frame.black_only ? PixelType::Grey8 : colour, report);
    picture.georeference = output.georeference;
    picture.is_line_art = output.dpi >= kLineArtDpi;
    writePicture(picture, format, file);
}

std::vector<LeftOut> leftOutOf(const ComposedPage& page) {
    std::vector<LeftOut> left_out;
    left_out.reserve(page.names.unplaced.size());
    for (const UnplacedName& unplaced : page.names.unplaced) {
        left_out.push_back({unplaced.name, reasonText(unplaced.why)});
    }
    return left_out;
}

ProgressReport stretchOf(const ProgressReport& report, double from, double to) {
    return [=](double share) {
        if (report) {
            report(mix(from, to, share));
        }
    };
}

} // namespace craton
