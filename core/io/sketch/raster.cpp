#include "core/io/sketch/raster.h"

#include "core/model/text.h"

namespace craton {
namespace {

constexpr int kSmallestSidePx = 16;
constexpr std::int64_t kThinnest = 20;

/// OpenCV's own threads would ignore `--threads`, and a cancelled job would cut their work short.
const bool kSerial = (cv::setNumThreads(0), true);

} // namespace

void checkShape(const QImage& picture) {
    const int narrow_px = std::min(picture.width(), picture.height());
    if (narrow_px < kSmallestSidePx ||
        std::max(picture.width(), picture.height()) > kThinnest * narrow_px) {
        throw InputError(
            translatable("Core", "at %1 × %2 pixels it is too small or too thin to be a map"),
            {toText(picture.width()), toText(picture.height())});
    }
}

cv::Mat viewOf(const QImage& image, int type) {
    return {image.height(), image.width(), type, const_cast<uchar*>(image.constBits()),
            static_cast<std::size_t>(image.bytesPerLine())};
}

QImage imageOf(const cv::Mat3b& rgb) {
    return QImage(rgb.data, rgb.cols, rgb.rows, static_cast<qsizetype>(rgb.step),
                  QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

cv::Mat resized(const cv::Mat& picture, cv::Size size) {
    cv::Mat result;
    cv::resize(picture, result, size, 0, 0,
               size.width < picture.cols ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

cv::Mat resampled(const cv::Mat& picture, double pixels) {
    const double scale = std::sqrt(pixels / static_cast<double>(picture.total()));
    const cv::Mat result =
        resized(picture, {cvRound(picture.cols * scale), cvRound(picture.rows * scale)});
    return scale > 2 ? blurred(result, 0.35 * scale) : result;
}

cv::Mat blurred(const cv::Mat& picture, double sigma_px) {
    cv::Mat result;
    cv::GaussianBlur(picture, result, {}, sigma_px);
    return result;
}

cv::Mat morphed(const cv::Mat& picture, int operation, int radius_px) {
    const int side = 2 * radius_px + 1;
    cv::Mat result;
    cv::morphologyEx(picture, result, operation,
                     cv::getStructuringElement(cv::MORPH_ELLIPSE, {side, side}));
    return result;
}

cv::Mat1b greyOf(const cv::Mat3b& rgb) {
    cv::Mat1b grey;
    cv::cvtColor(rgb, grey, cv::COLOR_RGB2GRAY);
    return grey;
}

cv::Mat1b strongestOf(const cv::Mat3b& rgb) {
    cv::Mat1b strongest(rgb.size());
    // NOLINTNEXTLINE(modernize-use-ranges): OpenCV's matrices are no ranges.
    std::transform(rgb.begin(), rgb.end(), strongest.begin(),
                   [](const cv::Vec3b& pixel) { return std::max({pixel[0], pixel[1], pixel[2]}); });
    return strongest;
}

cv::Mat1f distanceTo(const cv::Mat1b& mask) {
    cv::Mat1f distance_px;
    cv::distanceTransform(~mask, distance_px, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    return cv::min(distance_px, mask.cols + mask.rows);
}

cv::Mat1f depthIn(const cv::Mat1b& mask) {
    const cv::Mat1f inside_px = cv::max(distanceTo(~mask) - 0.5, 0);
    const cv::Mat1f outside_px = cv::max(distanceTo(mask) - 0.5, 0);
    return inside_px - outside_px;
}

int quantileOf(const cv::Mat1b& values, const cv::Mat1b& mask, double share) {
    std::array<int, 256> counts{};
    for (int y = 0; y < values.rows; ++y) {
        for (int x = 0; x < values.cols; ++x) {
            counts[values(y, x)] += mask(y, x) != 0 ? 1 : 0;
        }
    }
    double left = share * cv::countNonZero(mask);
    int value = 0;
    while (value < 255 && left > counts[value]) {
        left -= counts[value++];
    }
    return value;
}

double shareOf(const cv::Mat1b& part, const cv::Mat1b& whole) {
    return cv::countNonZero(part & whole) / std::max(1.0, 1.0 * cv::countNonZero(whole));
}

cv::Mat1b borderOf(const cv::Mat1b& mask) {
    cv::Mat1b inner;
    cv::erode(mask, inner, cv::Mat(), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    return mask & ~inner;
}

Reading regionsOf(const cv::Mat1b& land, const cv::Mat1b& page) {
    cv::Mat1i lands;
    cv::Mat1i seas;
    const int first_sea = cv::connectedComponents(land & page, lands, 8);
    const int count = first_sea - 1 + cv::connectedComponents(~land & page, seas, 4);
    Reading reading{.region = std::vector<std::int32_t>(land.total()),
                    .land = std::vector<Flag>(count)};
    // NOLINTNEXTLINE(modernize-use-ranges): OpenCV's matrices are no ranges.
    std::transform(lands.begin(), lands.end(), seas.begin(), reading.region.begin(),
                   [&](int piece, int sea) { return sea > 0 ? first_sea - 1 + sea : piece; });
    std::fill(reading.land.begin() + 1, reading.land.begin() + first_sea, 1);
    return reading;
}

cv::Mat1b landOf(const Reading& reading, cv::Size size) {
    cv::Mat1b land(size);
    std::ranges::transform(reading.region, land.data, [&](std::int32_t region) {
        return reading.land[region] != 0 ? 255 : 0;
    });
    return land;
}

} // namespace craton
