#include "core/io/export_map.h"

#include "core/atlas/turned.h"
#include "core/io/exports/features.h"
#include "core/io/exports/sheet_files.h"
#include "core/io/region_box.h"
#include "core/pipeline/past.h"

#include <QPainter>

#include <cstring>

namespace craton {
namespace {

constexpr std::string_view kEquirectangular = "equirectangular";

/// Past heights are approximate, so a finer grid would only take longer.
constexpr int kLargestPastSize = 2048;

/// How the format holds the layer's values, if they are wanted and it can.
std::optional<PixelType> valueTypeOf(const ExportRequest& request, Format format) {
    if (!request.values || !request.theme.layer) {
        return std::nullopt;
    }
    const std::string_view layer = request.theme.layer->name;
    if (format == Format::Tiff) {
        return PixelType::Float32;
    }
    if (format == Format::Png && layer == "elevation") {
        return PixelType::Grey16;
    }
    if (format == Format::Png && layer == "koppen") {
        return PixelType::Indexed8;
    }
    return std::nullopt;
}

/// Where the ground lies in the picture.
struct Outlook {
    std::shared_ptr<const Projection> projection;
    /// Only if its rows and columns are parallels and meridians at equal steps.
    std::optional<Georeference> georeference{};
};

/// A style's map of a region gets one that suits it, unless it is to be a GeoTIFF.
std::string_view projectionNameOf(const ExportRequest& request, Format format) {
    if (!request.projection.empty()) {
        return request.projection;
    }
    const bool is_free = request.region && request.theme.layer == nullptr && format != Format::Tiff;
    return is_free ? fittingProjection(*request.region).name : kEquirectangular;
}

std::shared_ptr<const Projection> projectionOf(const ExportRequest& request, std::string_view name,
                                               const World& world) {
    const int width_px = request.width_px == 0 ? world.size() : request.width_px;
    if (width_px < kNarrowestExportPx || width_px > kWidestExportPx) {
        throw InputError(translatable("Core", "the width must be from %1 to %2 pixels, not %3"),
                         {toText(kNarrowestExportPx), toText(kWidestExportPx), toText(width_px)});
    }
    auto projection = makeProjection(name, width_px, request.centre, request.region);
    checkPictureSize(projection->size());
    return projection;
}

/// The edges of an equirectangular picture, measured well inside it, where no pole or date line
/// interferes.
Region edgesOf(const Projection& projection) {
    const auto place_at = [&](double across, double down) {
        const QSize size = projection.size();
        return latLonOf(projection.pointAt({across * size.width(), down * size.height()})
                            .value_or(Vec3::UnitX()));
    };
    const auto tidy = [](double angle_deg) { return std::round(angle_deg * 1e8) / 1e8; };
    const LatLon centre = place_at(0.5, 0.5);
    const LatLon off = place_at(0.75, 0.25);
    const double half_width_deg = 2 * std::remainder(off.lon_deg - centre.lon_deg, 360);
    const double half_height_deg = 2 * (off.lat_deg - centre.lat_deg);
    double west_deg = tidy(centre.lon_deg - half_width_deg);
    west_deg += west_deg < -180 ? 360 : 0;
    return {tidy(centre.lat_deg - half_height_deg), west_deg,
            tidy(centre.lat_deg + half_height_deg), tidy(west_deg + 2 * half_width_deg)};
}

/// Metres + 32768. The lowest land rounds up, so that the picture keeps the world's coasts.
std::uint16_t greyOf(float height_m) {
    if (std::isnan(height_m)) {
        return 0;
    }
    const float whole_m =
        height_m > 0 ? std::max(1.0F, std::round(height_m)) : std::round(height_m);
    return static_cast<std::uint16_t>(std::clamp(whole_m + 32768, 1.0F, 65535.0F));
}

std::uint8_t paletteIndexOf(float value) {
    return std::isnan(value) ? 0 : static_cast<std::uint8_t>(value);
}

/// Samples the layer at each pixel's centre, and passes NaN to `encode` off the map.
template <typename Pixel>
Picture::Painter valuePainter(Sampler sampler, const Projection& projection,
                              Pixel (*encode)(float)) {
    return [sampler = std::move(sampler), &projection, encode](const QRect& strip,
                                                               std::uint8_t* bytes) {
        parallelFor(strip.height(), [&](int row) {
            for (int x = 0; x < strip.width(); ++x) {
                const auto point = projection.pointAt({x + 0.5, strip.top() + row + 0.5});
                const Pixel pixel = encode(point ? sampler(locate(*point))
                                                 : std::numeric_limits<float>::quiet_NaN());
                std::memcpy(bytes + sizeof(Pixel) * (row * strip.width() + x), &pixel,
                            sizeof(Pixel));
            }
        });
    };
}

Picture valuePicture(const World& world, const Theme& theme, const Projection& projection,
                     PixelType type, const ProgressReport& report) {
    const Layer& layer = *theme.layer;
    if (!layer.existsIn(world)) {
        throw InputError(translatable("Core", "this world has no %1 layer, because its ground was "
                                              "imported"),
                         {layer.name});
    }
    const Sampler sampler = layer.sampler(world, theme.month);
    if (type == PixelType::Grey16) {
        return {projection.size(), type, valuePainter(sampler, projection, greyOf), report};
    }
    if (type == PixelType::Float32) {
        return {projection.size(), type,
                valuePainter(sampler, projection, +[](float value) { return value; }), report};
    }
    Picture picture(projection.size(), type, valuePainter(sampler, projection, paletteIndexOf),
                    report);
    for (int index = 0; index <= static_cast<int>(Koppen::ET); ++index) {
        picture.palette.push_back(layer.colourOf(static_cast<float>(index)));
    }
    return picture;
}

QImage onWhite(const QImage& image) {
    QImage page(image.size(), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter(&page).drawImage(0, 0, image);
    return page;
}

Picture drawnPicture(const std::shared_ptr<const World>& world, const Theme& theme,
                     const Projection& projection, PixelType type, const ProgressReport& report) {
    const auto artist = std::make_shared<const MapArtist>(world, theme);
    const auto painter = [artist, &projection, type](const QRect& strip, std::uint8_t* bytes) {
        const bool alpha = type == PixelType::Rgba8;
        QImage image = artist->draw(projection, strip);
        image = alpha ? image.convertToFormat(QImage::Format_RGBA8888)
                      : onWhite(image).convertToFormat(QImage::Format_RGB888);
        const std::size_t row_bytes = (alpha ? 4 : 3) * static_cast<std::size_t>(strip.width());
        for (int row = 0; row < strip.height(); ++row) {
            std::memcpy(bytes + row * row_bytes, image.constScanLine(row), row_bytes);
        }
    };
    return {projection.size(), type, painter, report};
}

std::shared_ptr<const World> momentOf(const std::shared_ptr<const World>& world, double myr_ago) {
    return myr_ago == 0 ? world
                        : Past(world).at(myr_ago, std::min(world->size(), kLargestPastSize));
}

void writeValuesOrColours(const std::shared_ptr<const World>& world, const ExportRequest& request,
                          const Outlook& view, Format format, OutputFile& file,
                          const ProgressReport& report) {
    const std::optional<PixelType> value_type = valueTypeOf(request, format);
    const bool opaque = view.georeference || format == Format::Jpeg;
    Picture picture =
        value_type ? valuePicture(*world, request.theme, *view.projection, *value_type, report)
                   : drawnPicture(world, request.theme, *view.projection,
                                  opaque ? PixelType::Rgb8 : PixelType::Rgba8, report);
    picture.georeference = view.georeference;
    picture.dpi = request.dpi;
    writePicture(picture, format, file);
}

/// Up to a book's size, more pixels sharpen the same sheet. Beyond it they enlarge the sheet too.
double dpiFor(QSize size) {
    constexpr double kLeastDpi = 108;
    constexpr double kBookSidePx = 3000;
    const double side_px = std::sqrt(1.0 * size.width() * size.height());
    const double books = side_px / kBookSidePx;
    return std::round(std::max(kLeastDpi, 300 * std::min(books, std::sqrt(books))));
}

std::vector<LeftOut> writeStyled(const std::shared_ptr<const World>& world,
                                 const ExportRequest& request, const Outlook& view, Format format,
                                 OutputFile& file, const ProgressReport& report) {
    Authored authored{.name_type = request.name_type};
    if (request.myr_ago == 0) {
        authored.places = request.places;
    }
    const double dpi = request.dpi > 0 ? request.dpi : dpiFor(view.projection->size());
    const ComposedPage page = Compositor(world).composePlain(authored, request.theme,
                                                             view.projection, dpi / kPointsPerInch);
    const bool is_clear = !view.georeference && !styleNamed(request.theme.style).isDrawn();
    writeSheet(page, {.dpi = dpi, .is_clear = is_clear, .georeference = view.georeference}, format,
               file, report);
    return leftOutOf(page);
}

std::vector<LeftOut> writeMap(const std::shared_ptr<const World>& today,
                              const ExportRequest& request, Format format, OutputFile& file,
                              const ProgressReport& report) {
    const std::string_view name = projectionNameOf(request, format);
    const auto by_poles = projectionOf(request, name, *today);
    Outlook view{turned(by_poles, Turn(today->recipe.parameters))};
    if (name == kEquirectangular && request.centre.value_or(LatLon()).lat_deg == 0) {
        view.georeference = {edgesOf(*by_poles), today->radiusKm()};
    } else if (valueTypeOf(request, format) == PixelType::Float32) {
        throw InputError(
            translatable("Core", "a GeoTIFF of values is always equirectangular and centred on the "
                                 "equator; export the layer's colours for another view"));
    }
    if (request.theme.layer && !isRaster(format)) {
        throw InputError(translatable("Core", "a layer can be written only as .png, .jpg or .tif"));
    }
    const auto world = momentOf(today, request.myr_ago);
    const bool is_one_wash =
        isRaster(format) && request.places.empty() && !styleNamed(request.theme.style).isDrawn();
    if (request.theme.layer || is_one_wash) {
        writeValuesOrColours(world, request, view, format, file, report);
        return {};
    }
    return writeStyled(world, request, view, format, file, report);
}

} // namespace

bool holdsValues(const ExportRequest& request, const QString& path) {
    const Format format = formatOf(path);
    return format == Format::GeoJson || valueTypeOf(request, format);
}

std::vector<LeftOut> exportMap(const std::shared_ptr<const World>& world,
                               const ExportRequest& request, const QString& path,
                               const ProgressReport& report) {
    const Format format = formatOf(path);
    const RegionBox box(request.region.value_or(Region()));
    OutputFile file(path);
    std::vector<LeftOut> left_out;
    if (format == Format::GeoJson) {
        writeFeatures(*momentOf(world, request.myr_ago), request, file);
    } else {
        left_out = writeMap(world, request, format, file, report);
    }
    checkCancelled();
    file.commit();
    return left_out;
}

} // namespace craton
