#include "core/io/sketch/raster.h"

namespace craton {
namespace {

/// Room for the filters to see past the picture's edge, and for land to be rounded off beyond it.
constexpr int kFilterMarginPx = 16;
constexpr int kRoundingMarginPx = 200;
constexpr double kDeepestRoundingPx = 110;

/// A hand draws smoother coasts than the sea does. Noise moves them by up to this, and by no more
/// than these shares of the landmass's radius, and of the cape or the strait at that place.
constexpr double kFrayPx = 5;
constexpr double kFrayOfLandmass = 0.026;
constexpr double kFrayOfNarrows = 0.3;
constexpr int kNarrowsRadiusPx = 18;
/// A heightmap's coast belongs to its heights.
constexpr double kHeightmapFrayPx = 0.8;

/// Where pixels are finer than this, about 5 km, the world's cells could not show the fraying.
constexpr double kFinestFrayedPixelRad = 8e-4;

constexpr double kShoreStepPx = 1.0 / 32;
constexpr double kHeightStepM = 0.5;

/// The picture with a margin: its own other side where it wraps, and more of the same at a pole.
cv::Mat1b framed(const cv::Mat1b& land, const Placement& placement, int margin_px) {
    cv::Mat1b wide;
    cv::copyMakeBorder(land, wide, 0, 0, margin_px, margin_px,
                       placement.wrapsRound() ? cv::BORDER_WRAP : cv::BORDER_CONSTANT);
    cv::Mat1b tall;
    cv::copyMakeBorder(wide, tall, margin_px, 0, 0, 0,
                       placement.reachesNorthPole() ? cv::BORDER_REPLICATE : cv::BORDER_CONSTANT);
    cv::Mat1b whole;
    cv::copyMakeBorder(tall, whole, 0, margin_px, 0, 0,
                       placement.reachesSouthPole() ? cv::BORDER_REPLICATE : cv::BORDER_CONSTANT);
    return whole;
}

/// Carries land on past the edge of the paper, further where more of it ran off.
void roundOff(const cv::Mat1b& paper, cv::Mat1b& land) {
    const cv::Mat1f from_land_px = distanceTo(land);
    const cv::Mat1f from_sea_px = distanceTo(paper & ~land);
    const Noise lobes(Key(0)("beyond the paper"), 300, 30, 0.55);
    for (int y = 0; y < land.rows; ++y) {
        for (int x = 0; x < land.cols; ++x) {
            if (paper(y, x) == 0 && from_land_px(y, x) < kRoundingMarginPx - kFilterMarginPx) {
                const double reach_px = std::min(kDeepestRoundingPx, 0.5 * from_sea_px(y, x)) *
                                        std::clamp(0.8 + 0.8 * lobes(Vec3(x, y, 0)), 0.1, 1.6);
                land(y, x) = from_land_px(y, x) < reach_px ? 255 : 0;
            }
        }
    }
}

cv::Mat1f widest(const cv::Mat1f& values, int radius_px) {
    cv::Mat1f most;
    cv::dilate(values, most,
               cv::getStructuringElement(cv::MORPH_RECT, {2 * radius_px + 1, 2 * radius_px + 1}));
    return most;
}

/// How far the coast may stray at each place.
cv::Mat1f leewayPx(const cv::Mat1b& land, const cv::Mat1f& shore_px, double most_px) {
    cv::Mat1i masses;
    const int count = cv::connectedComponents(land, masses);
    std::vector<double> area_px(count);
    std::vector<double> coast_px(count, 1);
    for (std::size_t pixel = 0; pixel < land.total(); ++pixel) {
        area_px[masses[0][pixel]] += land.data[pixel] != 0 ? 1 : 0;
        // A strip two pixels wide runs just inside the coast.
        coast_px[masses[0][pixel]] += shore_px[0][pixel] < 2 ? 0.5 : 0;
    }
    cv::Mat1f by_mass(land.size());
    // NOLINTNEXTLINE(modernize-use-ranges): OpenCV's matrices are no ranges.
    std::transform(masses.begin(), masses.end(), by_mass.begin(),
                   [&](int mass) { return 2 * area_px[mass] / coast_px[mass]; });
    const cv::Mat1f narrows_px =
        cv::min(widest(shore_px, kNarrowsRadiusPx), widest(-shore_px, kNarrowsRadiusPx));
    const cv::Mat1f leeway_px =
        cv::min(cv::Mat1f(kFrayOfLandmass * widest(by_mass, kFilterMarginPx)),
                cv::Mat1f(kFrayOfNarrows * narrows_px));
    return blurred(cv::min(leeway_px, most_px), 3);
}

/// Some stretches stay as smooth as they were drawn, as a sandy coast is, and others are ragged.
void fray(const Chart& chart, const cv::Rect& sheet, const cv::Mat1f& leeway_px, double pixel_rad,
          cv::Mat1f& shore_px) {
    const Key key = Key(0)("frayed coast");
    const Noise bays(key("bays"), 34 * pixel_rad, 4 * pixel_rad, 0.66);
    const Noise ragged(key("ragged"), 330 * pixel_rad, 100 * pixel_rad);
    parallelFor(sheet.height, [&](int row) {
        for (int column = 0; column < sheet.width; ++column) {
            const cv::Point at = sheet.tl() + cv::Point(column, row);
            if (std::abs(shore_px(at)) < kShoreReachPx + 3 * leeway_px(at)) {
                const Vec3 point =
                    chart.pointAt({(column + 0.5) / sheet.width, (row + 0.5) / sheet.height});
                shore_px(at) += static_cast<float>(
                    leeway_px(at) * bays(point) * std::clamp(0.9 + 1.3 * ragged(point), 0.25, 1.7));
            }
        }
    });
}

std::vector<double> inSteps(const cv::Mat1f& values, double step, double largest) {
    std::vector<double> stepped;
    stepped.reserve(values.total());
    for (const float value : values) {
        stepped.push_back(std::round(std::clamp<double>(value, -largest, largest) / step) * step);
    }
    return stepped;
}

} // namespace

void Reading::flip(QPoint pixel) {
    if (picture.rect().contains(pixel) && regionAt(pixel) != kOffPage) {
        land[regionAt(pixel)] ^= 1;
    }
}

void Reading::flipAll() {
    for (Flag& is_land : std::span(land).subspan(kOffPage + 1)) {
        is_land ^= 1;
    }
}

QRect Reading::landBounds() const {
    const cv::Rect bounds = cv::boundingRect(landOf(*this, {picture.width(), picture.height()}));
    return {bounds.x, bounds.y, bounds.width, bounds.height};
}

Reading Reading::cropped(const QRect& part) const {
    Reading kept{.picture = picture.copy(part), .land = land};
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const std::size_t first = static_cast<std::size_t>(y) * picture.width() + part.left();
        std::copy_n(&region[first], part.width(), std::back_inserter(kept.region));
        if (!height_m.empty()) {
            std::copy_n(&height_m[first], part.width(), std::back_inserter(kept.height_m));
        }
    }
    return kept;
}

std::shared_ptr<const Patch> drawingPatch(const Reading& reading, const Placement& placement) {
    const cv::Size size(reading.picture.width(), reading.picture.height());
    const cv::Mat1b drawn = landOf(reading, size);
    const cv::Mat1b paper = cv::Mat(reading.region).reshape(1, size.height) != Reading::kOffPage;
    const bool runs_off =
        placement.kind == Placement::Kind::Laid && shareOf(drawn, borderOf(paper)) > 0;
    const int margin_px = runs_off ? kRoundingMarginPx : kFilterMarginPx;
    cv::Mat1b land = framed(drawn, placement, margin_px);
    if (runs_off) {
        roundOff(framed(paper, placement, margin_px), land);
    }
    const cv::Rect picture({margin_px, margin_px}, size);
    const cv::Rect kept = runs_off ? cv::Rect({}, land.size()) : picture;
    DrawnSheet sheet{kept.width, kept.height, placement};
    sheet.placement.width_deg *= 1.0 * kept.width / size.width;
    sheet.placement.height_deg *= 1.0 * kept.height / size.height;

    cv::Mat1f shore_px = blurred(depthIn(land), 1.2);
    const double pixel_rad = radians(placement.height_deg) / size.height;
    const double most_px = (reading.height_m.empty() ? kFrayPx : kHeightmapFrayPx) *
                           smoothstep(0, kFinestFrayedPixelRad, pixel_rad);
    fray(Chart(sheet.placement), kept, leewayPx(land, shore_px, most_px), pixel_rad, shore_px);
    sheet.shore_px = inSteps(shore_px(kept), kShoreStepPx, kShoreReachPx);
    if (!reading.height_m.empty()) {
        cv::Mat1f height_m;
        cv::copyMakeBorder(cv::Mat(reading.height_m).reshape(1, size.height), height_m, margin_px,
                           margin_px, margin_px, margin_px, cv::BORDER_REFLECT);
        // Beyond the picture, the land sinks towards the coast that it was given.
        for (int y = 0; runs_off && y < height_m.rows; ++y) {
            for (int x = 0; x < height_m.cols; ++x) {
                const int beyond_px = std::max(
                    {picture.x - x, picture.y - y, x - picture.br().x, y - picture.br().y, 0});
                const double inland_px = std::abs(shore_px(y, x)) + 1e-3;
                height_m(y, x) *= static_cast<float>(inland_px / (inland_px + beyond_px));
            }
        }
        sheet.height_m = inSteps(height_m(kept), kHeightStepM, 4e4);
    }
    return std::make_shared<const Patch>(patchOf(std::move(sheet)));
}

} // namespace craton
