#include "core/io/height_picture.h"

#include "core/io/disk.h"

#include <QImageReader>

#include <png.h>
#include <tiffio.h>

#include <bit>

namespace craton {
namespace {

void checkSize(const QFile& file, std::int64_t width, std::int64_t height) {
    if (width * height > kMostImportPixels) {
        throw InputError(translatable("Core", "%1 has %2 × %3 pixels, more than the limit of %4"),
                         {file.fileName().toStdString(), std::to_string(width),
                          std::to_string(height), std::to_string(kMostImportPixels)});
    }
}

QImage allocated(QImage image) {
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

/// Qt's reader lets libpng print its own line about a damaged file, so PNG is read directly.
class PngReader {
public:
    explicit PngReader(QFile& file) : file_(file) {
        if (!info_) {
            throw std::bad_alloc();
        }
        png_set_read_fn(png_, &file, [](png_structp png, png_bytep bytes, png_size_t count) {
            auto* const from = static_cast<QFile*>(png_get_io_ptr(png));
            if (std::cmp_not_equal(from->read(reinterpret_cast<char*>(bytes), count), count)) {
                raise(png, "");
            }
        });
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    QImage read() {
        png_read_info(png_, info_);
        const QSize size(static_cast<int>(png_get_image_width(png_, info_)),
                         static_cast<int>(png_get_image_height(png_, info_)));
        checkSize(file_, size.width(), size.height());
        QImage image = allocated(QImage(size, chooseFormat()));
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int line = 0; line < passes * size.height(); ++line) {
            png_read_row(png_, image.scanLine(line % size.height()), nullptr);
        }
        return image;
    }

private:
    [[noreturn]] static void raise(png_structp png, png_const_charp /*reason*/) {
        throw InputError(translatable("Core", "%1 is cut off or damaged"),
                         {static_cast<QFile*>(png_get_error_ptr(png))->fileName().toStdString()});
    }

    /// Also tells libpng to give its rows in that format.
    QImage::Format chooseFormat() {
        png_set_strip_alpha(png_);
        if (png_get_bit_depth(png_, info_) < 16) {
            png_set_expand(png_);
            png_set_gray_to_rgb(png_);
            return QImage::Format_RGB888;
        }
        if constexpr (std::endian::native == std::endian::little) {
            png_set_swap(png_);
        }
        if ((png_get_color_type(png_, info_) & PNG_COLOR_MASK_COLOR) == 0) {
            return QImage::Format_Grayscale16;
        }
        png_set_filler(png_, 0xFFFF, PNG_FILLER_AFTER);
        return QImage::Format_RGBX64;
    }

    QFile& file_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, &file_, raise,
                                              [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

/// Qt would read a TIFF of signed metres, the usual form of survey data, as if it were unsigned.
void checkTiffIsUnsigned(const QFile& file) {
    // Qt's plugin shares libtiff, which would print a line for each GeoTIFF tag.
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
    const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(
        TIFFOpen(QFile::encodeName(file.fileName()).constData(), "r"), TIFFClose);
    std::uint16_t format = SAMPLEFORMAT_UINT;
    if (tiff && TIFFGetField(tiff.get(), TIFFTAG_SAMPLEFORMAT, &format) == 1 &&
        format != SAMPLEFORMAT_UINT) {
        throw InputError(translatable("Core", "%1 holds signed or floating-point values; elevation "
                                              "needs 16-bit grey, as metres + 32768"),
                         {file.fileName().toStdString()});
    }
}

QImage readWithQt(QFile& file) {
    checkTiffIsUnsigned(file);
    QImageReader reader(&file);
    if (!reader.canRead()) {
        throw InputError(translatable("Core", "%1 is not a picture that Craton can read; elevation "
                                              "needs a 16-bit grey PNG or TIFF"),
                         {file.fileName().toStdString()});
    }
    checkSize(file, reader.size().width(), reader.size().height());
    QImageReader::setAllocationLimit(static_cast<int>(8 * kMostImportPixels >> 20));
    QImage image = reader.read();
    if (image.isNull()) {
        throw InputError(translatable("Core", "%1 is cut off or damaged"),
                         {file.fileName().toStdString()});
    }
    return image;
}

/// Qt's own conversion would go through a colour space.
QImage redChannelOf(const QImage& image) {
    QImage grey = allocated(QImage(image.size(), QImage::Format_Grayscale16));
    for (int y = 0; y < image.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgba64*>(image.constScanLine(y));
        std::transform(from, from + image.width(), reinterpret_cast<quint16*>(grey.scanLine(y)),
                       [](QRgba64 pixel) { return pixel.red(); });
    }
    return grey;
}

} // namespace

QImage readHeightPicture(const QString& path) {
    QFile file(path);
    openInput(file);
    QImage image = file.peek(4) == "\x89PNG" ? PngReader(file).read() : readWithQt(file);
    if (image.format() == QImage::Format_Grayscale16) {
        return image;
    }
    if (!image.allGray()) {
        throw InputError(translatable("Core", "%1 is in colour; elevation needs 16-bit grey, as "
                                              "metres + 32768"),
                         {path.toStdString()});
    }
    if (image.format() != QImage::Format_RGBX64 && image.format() != QImage::Format_RGBA64) {
        throw InputError(translatable("Core", "%1 has 8 bits a pixel, too few to hold metres; "
                                              "elevation needs 16-bit grey, as metres + 32768"),
                         {path.toStdString()});
    }
    return redChannelOf(image);
}

} // namespace craton
