#include "core/io/sketch/fills.h"
#include "core/io/sketch/ink.h"
#include "core/io/sketch/outline.h"
#include "core/model/text.h"

namespace craton {
namespace {

/// Less than this of the page is a speck.
constexpr double kLeastLandShare = 2e-4;
constexpr double kLeastInkShare = 2e-4;

// A map is a few flat colours, with calm between its lines. A photograph of a scene is not.
constexpr int kMostColours = 48;
constexpr double kMostEdgeShare = 0.3;
constexpr double kMostInkShare = 0.3;
constexpr double kMostShading = 0.17;
/// An outline is drawn on bare paper.
constexpr double kMostEdgeShareOfPaper = 0.15;
constexpr int kMostColoursOfPaper = 16;
/// Little land among a great deal of other ink is an accident of the marks.
constexpr double kSureLandShare = 0.04;
constexpr double kLeastCoastShareOfInk = 0.25;

/// A clear share below this may be only the corners of a scan.
constexpr double kClearCornersShare = 0.15;

InputError notAMap() {
    return InputError(translatable("Core", "it looks like a photograph or a pattern, not a map: "
                                           "there is no plain sea round any land"));
}

/// How many of 512 colours it takes to cover nine tenths of the page.
int colourCount(const Page& page) {
    std::array<int, 512> counts{};
    std::vector<cv::Point> paper;
    cv::findNonZero(page.flat_mask, paper);
    for (const cv::Point& point : paper) {
        const cv::Vec3b& colour = page.flat(point);
        ++counts[(colour[0] / 32 * 8 + colour[1] / 32) * 8 + colour[2] / 32];
    }
    std::ranges::sort(counts, std::greater<>());
    int count = 0;
    for (std::size_t covered = 0; covered < paper.size() * 9 / 10; ++count) {
        covered += counts[count];
    }
    return count;
}

double landShare(const Reading& reading, const Page& page) {
    return shareOf(landOf(reading, page.mask.size()), page.mask);
}

/// A straight coast can pass for a ruled line, so the rules stay if there is no land without them.
Reading outlineOn(const Page& page, cv::Mat1b strength, const cv::Mat1b& ink) {
    if (eraseRules(page.mask, strength)) {
        Reading unruled = readOutline(inkOf(strength, page.mask), page.mask);
        if (landShare(unruled, page) > kLeastLandShare ||
            cv::countNonZero(inkOf(strength, page.mask)) > cv::countNonZero(ink) / 4) {
            return unruled;
        }
    }
    return readOutline(ink, page.mask);
}

bool isDrawnCoast(const cv::Mat1b& land, const cv::Mat1b& ink, const cv::Mat1b& paper) {
    const double share = shareOf(land, paper);
    return share > kSureLandShare ||
           (share > kLeastLandShare && shareOf(morphed(land, cv::MORPH_GRADIENT, 5),
                                               ink & ~letteringIn(ink)) > kLeastCoastShareOfInk);
}

/// Nothing if the page is blank.
std::optional<Reading> readPage(const Page& page) {
    const int colours = colourCount(page);
    if (colours > kMostColours) {
        throw notAMap();
    }
    if (const std::optional<cv::Mat1b> land = landInBlueSea(page);
        land && shareOf(*land, page.mask) > kLeastLandShare) {
        return regionsOf(*land, page.mask);
    }
    const double edge_share = shareOf(page.edges, page.flat_mask);
    if (edge_share > kMostEdgeShare) {
        throw notAMap();
    }
    const std::optional<Fills> fills = landOnPlainGround(page);
    const double filled = fills ? shareOf(fills->land, page.mask) : 0;
    checkCancelled();

    const cv::Mat1b strength = inkStrength(page);
    const cv::Mat1b ink = inkOf(strength, page.mask);
    const double inked = shareOf(ink, page.mask);
    const bool on_paper = edge_share < kMostEdgeShareOfPaper && inked < kMostInkShare &&
                          colours <= kMostColoursOfPaper &&
                          page.shadingIn(page.flat_mask) < kMostShading;
    if (on_paper && inked > kLeastInkShare) {
        Reading outline = outlineOn(page, strength, ink);
        const cv::Mat1b land = landOf(outline, page.mask.size());
        const double enclosed = shareOf(land, page.mask);
        const bool shadowed = fills && fills->may_be_shadow && enclosed > filled / 20;
        if ((enclosed > 1.3 * filled || shadowed) && isDrawnCoast(land, ink, page.mask)) {
            return outline;
        }
    }
    if (fills && filled > kLeastLandShare) {
        return regionsOf(fills->land, page.mask);
    }
    if (!on_paper) {
        throw notAMap();
    }
    if (inked > kLeastInkShare) {
        throw InputError(translatable(
            "Core", "it has no closed outline; join the ends of the coast, or shade the land in"));
    }
    return std::nullopt;
}

std::optional<Reading> readOpaque(const cv::Mat3b& colour) {
    std::optional<Reading> reading = readPage(pageOf(colour, true));
    // What passed for a blank sheet may have been land with straight coasts.
    if (!reading && isComputerMade(colour)) {
        reading = readPage(pageOf(colour, false));
    }
    return reading;
}

/// `premultiplied` laid over one colour.
cv::Mat3b over(const cv::Mat4b& premultiplied, const cv::Scalar& backing) {
    cv::Mat3b colour;
    cv::transform(
        premultiplied, colour,
        cv::Matx<double, 3, 5>({1, 0, 0, -backing[0] / 255, backing[0], 0, 1, 0, -backing[1] / 255,
                                backing[1], 0, 0, 1, -backing[2] / 255, backing[2]}));
    return colour;
}

/// What is clear is sea. What is not may be the land itself, or a map with a sea of its own.
std::optional<Reading> readClear(const cv::Mat4b& premultiplied, const cv::Mat1b& alpha) {
    const cv::Mat1b solid = alpha > 127;
    const cv::Mat1b all(solid.size(), 255);
    if (cv::countNonZero(solid) > 0) {
        const cv::Scalar rim =
            cv::mean(premultiplied, borderOf(morphed(solid, cv::MORPH_ERODE, 8)));
        const cv::Mat3b colour = over(premultiplied, rim);
        const std::optional<cv::Mat1b> land = landInBlueSea(pageOf(colour, false));
        if (land && shareOf(*land, solid) > 0.03) {
            return regionsOf(*land & solid, all);
        }
        if (shareOf(~solid, all) < kClearCornersShare) {
            if (std::optional<Reading> reading = readOpaque(colour)) {
                return reading;
            }
        }
    }
    cv::Mat3b silhouette;
    cv::cvtColor(~alpha, silhouette, cv::COLOR_GRAY2RGB);
    return readPage(pageOf(silhouette, false));
}

} // namespace

Reading readSketch(const QImage& picture) {
    checkShape(picture);
    const QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    if (rgba.isNull()) {
        throw std::bad_alloc();
    }
    const cv::Mat4b premultiplied = resampled(viewOf(rgba, CV_8UC4), kReadingPixels);
    cv::Mat1b alpha;
    cv::extractChannel(premultiplied, alpha, 3);
    const bool clear = cv::countNonZero(alpha < 128) > static_cast<int>(alpha.total() / 200);
    const cv::Scalar sum = cv::sum(premultiplied);
    const bool light = sum[0] + sum[1] + sum[2] > 2.4 * sum[3];
    const cv::Mat3b colour = over(premultiplied, cv::Scalar::all(clear && light ? 60 : 255));

    std::optional<Reading> reading = clear ? readClear(premultiplied, alpha) : readOpaque(colour);
    if (!reading) {
        throw InputError(translatable("Core", "it is blank, or its lines are too faint to see"));
    }
    reading->picture = imageOf(colour);
    return std::move(*reading);
}

} // namespace craton
