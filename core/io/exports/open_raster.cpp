#include "core/io/exports/open_raster.h"

#include "core/io/exports/sheet_files.h"
#include "core/io/exports/sheet_picture.h"
#include "core/io/exports/svg_writer.h"
#include "core/io/zip_archive.h"

#include <QCoreApplication>
#include <QXmlStreamWriter>

namespace craton {
namespace {

constexpr double kThumbnailPx = 256;
/// The zip is put together in memory.
constexpr double kMostLayerPixels = 1 << 27;

std::string pathOfLayer(std::size_t index) {
    return "data/layer" + std::to_string(index) + ".png";
}

std::string stackOf(const std::vector<SheetLayer>& layers, QSize size, double dpi) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("image");
    xml.writeAttribute("version", "0.0.5");
    xml.writeAttribute("w", QString::number(size.width()));
    xml.writeAttribute("h", QString::number(size.height()));
    xml.writeAttribute("xres", QString::number(qRound(dpi)));
    xml.writeAttribute("yres", QString::number(qRound(dpi)));
    xml.writeStartElement("stack");
    for (std::size_t index = layers.size(); index-- > 0;) {
        xml.writeEmptyElement("layer");
        xml.writeAttribute("name", xmlText(layers[index].name));
        xml.writeAttribute("src", QString::fromStdString(pathOfLayer(index)));
    }
    xml.writeEndDocument();
    return text.toStdString();
}

} // namespace

void writeOpenRaster(const Sheet& sheet, double dpi, OutputFile& file,
                     const ProgressReport& report) {
    const QSize size = pixelsOf(sheet.size_pt, dpi);
    if (1.0 * size.width() * size.height() > kMostLayerPixels) {
        throw InputError(
            translatable(
                "Core",
                "a layered picture may have at most %1 pixels; choose a smaller width or dpi"),
            {std::to_string(std::lround(kMostLayerPixels))});
    }
    QPainterPath whole;
    whole.addRect(QRectF(QPointF(), sheet.size_pt).adjusted(-1, -1, 1, 1));
    std::vector<SheetLayer> layers{
        {QCoreApplication::translate("Core", "White"), {Shape{whole, Qt::white}}}};
    layers.insert(layers.end(), sheet.layers.begin(), sheet.layers.end());

    const auto png = [&](std::span<const SheetLayer> shown, double dots, PixelType type,
                         const ProgressReport& part) {
        Picture picture = pictureOf(shown, sheet.size_pt, dots, type, part);
        OutputFile memory;
        writePng(picture, memory);
        return memory.bytes();
    };
    // The type comes first and is not compressed, so that it lies at a fixed place in the file.
    std::vector<ZipEntry> entries{{"mimetype", "image/openraster"},
                                  {"stack.xml", stackOf(layers, size, dpi), true}};
    constexpr double kLayersShare = 0.7;
    const double each = kLayersShare / static_cast<double>(layers.size());
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const double from = each * static_cast<double>(index);
        entries.push_back({pathOfLayer(index), png({&layers[index], 1}, dpi, PixelType::Rgba8,
                                                   stretchOf(report, from, from + each))});
    }
    const double thumbnail_dpi = dpi * kThumbnailPx / std::max(size.width(), size.height());
    if (!pixelsOf(sheet.size_pt, thumbnail_dpi).isEmpty()) {
        entries.push_back(
            {"Thumbnails/thumbnail.png", png(layers, thumbnail_dpi, PixelType::Rgb8, {})});
    }
    entries.push_back(
        {"mergedimage.png", png(layers, dpi, PixelType::Rgb8, stretchOf(report, kLayersShare, 1))});
    writeZip(entries, file);
}

} // namespace craton
