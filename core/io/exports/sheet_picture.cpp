#include "core/io/exports/sheet_picture.h"

#include "core/atlas/pages/layout.h"

#include <QPainter>

#include <cstring>

namespace craton {
namespace {

/// Each part strokes afresh every long line that touches it, so parts are large.
constexpr int kWidestPartPx = 4096;
constexpr int kPixelsInStrip = 1 << 25;
constexpr int kMostRowsInStrip = 1024;
constexpr double kMostWashPixels = 64e6;
/// Above 90, Qt keeps colour at full resolution.
constexpr int kWashQuality = 91;

QImage::Format imageFormatOf(PixelType type) {
    if (type == PixelType::Grey8) {
        return QImage::Format_Grayscale8;
    }
    return type == PixelType::Rgba8 ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
}

/// Qt's own conversion would go through a colour space.
void copyGreys(const QImage& image, int row, std::uint8_t* to) {
    const auto* from = reinterpret_cast<const QRgb*>(image.constScanLine(row));
    std::transform(from, from + image.width(), to,
                   [](QRgb pixel) { return static_cast<std::uint8_t>(qGray(pixel)); });
}

} // namespace

QSize pixelsOf(QSizeF size_pt, double dpi) {
    return (size_pt * dpi / kPointsPerInch).toSize();
}

QImage imageOf(std::span<const SheetLayer> layers, const QRect& part, double px_per_pt,
               const QColor& background) {
    QImage image(part.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(background);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SheetLayer& layer : layers) {
        paintLayer(painter, layer, part, px_per_pt);
    }
    painter.end();
    return image;
}

Picture pictureOf(std::span<const SheetLayer> layers, QSizeF size_pt, double dpi, PixelType type,
                  const ProgressReport& report) {
    const auto painter = [=](const QRect& strip, std::uint8_t* bytes) {
        const QImage::Format format = imageFormatOf(type);
        const std::size_t pixel_bytes = QImage::toPixelFormat(format).bitsPerPixel() / 8;
        for (int left = 0; left < strip.width(); left += kWidestPartPx) {
            const QRect part = QRect(left, strip.top(), kWidestPartPx, strip.height()) & strip;
            QImage image = imageOf(layers, part, dpi / kPointsPerInch,
                                   type == PixelType::Rgba8 ? Qt::transparent : Qt::white);
            if (type != PixelType::Grey8) {
                image.convertTo(format);
            }
            for (int row = 0; row < part.height(); ++row) {
                std::uint8_t* const to = bytes + pixel_bytes * (row * strip.width() + left);
                if (type == PixelType::Grey8) {
                    copyGreys(image, row, to);
                } else {
                    std::memcpy(to, image.constScanLine(row), pixel_bytes * part.width());
                }
            }
        }
    };
    Picture picture(pixelsOf(size_pt, dpi), type, painter, report);
    picture.dpi = dpi;
    picture.pixels_in_strip = std::min(kPixelsInStrip, kMostRowsInStrip * picture.width());
    return picture;
}

PackedWash pack(const Wash& wash, const QRectF& within_pt, double dpi) {
    const QRectF area = wash.area_pt & within_pt;
    if (area.isEmpty()) {
        return {};
    }
    const double px_per_pt =
        std::min(dpi / kPointsPerInch, std::sqrt(kMostWashPixels / area.width() / area.height()));
    const QTransform to_pixels = QTransform::fromScale(px_per_pt, px_per_pt);
    const QRect part = to_pixels.mapRect(area).toAlignedRect();
    QImage image = wash.draw(part, px_per_pt).convertToFormat(QImage::Format_ARGB32);
    QImage opacity(image.size(), QImage::Format_Grayscale8);
    if (image.isNull() || opacity.isNull()) {
        throw std::bad_alloc();
    }
    bool is_opaque = true;
    for (int y = 0; y < image.height(); ++y) {
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        uchar* const alphas = opacity.scanLine(y);
        for (int x = 0; x < image.width(); ++x) {
            alphas[x] = static_cast<uchar>(qAlpha(pixels[x]));
            is_opaque = is_opaque && alphas[x] == 255;
            // Black would ring into the colours beside it.
            pixels[x] = alphas[x] == 0 ? qRgb(255, 255, 255) : pixels[x] | qRgb(0, 0, 0);
        }
    }
    checkCancelled();
    PackedWash packed{to_pixels.inverted().mapRect(QRectF(part)),
                      part.size(),
                      {},
                      is_opaque ? QImage() : opacity};
    QBuffer buffer(&packed.jpeg);
    image.reinterpretAsFormat(QImage::Format_RGB32);
    if (!image.save(&buffer, "JPEG", kWashQuality)) {
        throw InputError(translatable("Core", "cannot make the JPEG: %1"),
                         {buffer.errorString().toStdString()});
    }
    buffer.close();
    return packed;
}

} // namespace craton
