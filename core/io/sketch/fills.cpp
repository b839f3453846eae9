#include "core/io/sketch/fills.h"

#include "core/io/sketch/ink.h"

namespace craton {
namespace {

/// Levels by which blue exceeds the mean of red and green. Pale shelves have 25, and ice has 10.
constexpr int kLeastBlue = 15;
constexpr double kLeastSeaShare = 0.08;
/// The share of a coast that must be a step in colour, and not a fading.
constexpr double kLeastSharpShare = 0.8;

/// A sea has no more shading than a sheet of paper in poor light. The more it has, the less the
/// land may have: each pair is the most for the sea and for the land.
constexpr std::array<std::pair<double, double>, 3> kShadingLimits{
    {{0.03, 1}, {0.09, 0.3}, {0.15, 0.1}}};
/// Black ink is darker than this. It is on neither side of a coast where both are lighter.
constexpr int kLightestInk = 135;

/// Levels by which the faintest land differs from the sea.
constexpr int kFaintestFill = 20;
/// Rivers, borders and letters are narrower than twice this.
constexpr int kLineRadiusPx = 2;
/// With more of the land than this in thin strokes, it was shaded in with a pencil.
constexpr double kHatchedShare = 0.3;

cv::Mat1b bluenessOf(const cv::Mat3b& rgb) {
    cv::Mat1b blueness;
    cv::transform(rgb, blueness, cv::Matx13f(-0.5F, -0.5F, 1));
    return blueness;
}

double sharpShare(const Page& page, const cv::Mat1b& flat_land) {
    const cv::Mat1b coast = morphed(flat_land, cv::MORPH_GRADIENT, 1) & page.flat_mask;
    return shareOf(morphed(page.edges, cv::MORPH_DILATE, 1), coast);
}

/// Gives lines, letters and whatever is `unknown` to the nearer of land and sea.
cv::Mat1b withoutLines(const cv::Mat1b& land, const cv::Mat1b& unknown) {
    const cv::Mat1b sea = ~land;
    const cv::Mat1b doubtful = unknown | (letteringIn(land) & land) | (letteringIn(sea) & sea);
    const auto sure = [&](const cv::Mat1b& side) -> cv::Mat1b {
        const cv::Mat1b known = side & ~doubtful;
        // Taking out the lines blunts the capes too, so their tips are given back.
        return known & morphed(morphed(known, cv::MORPH_OPEN, kLineRadiusPx), cv::MORPH_DILATE,
                               kLineRadiusPx);
    };
    return distanceTo(sure(land)) < distanceTo(sure(sea));
}

/// Lines and letters in black ink.
cv::Mat1b blackInk(const cv::Mat3b& colour) {
    const cv::Mat1b brightness = strongestOf(colour);
    const cv::Mat1b black =
        (morphed(brightness, cv::MORPH_BLACKHAT, 6) > 60) & (brightness < kLightestInk);
    return morphed(black, cv::MORPH_DILATE, 1);
}

bool looksDrawn(const Page& page, const cv::Mat1b& flat_land) {
    const double sea = page.shadingIn(~flat_land);
    const double land = page.shadingIn(flat_land);
    return sharpShare(page, flat_land) > kLeastSharpShare &&
           std::ranges::any_of(kShadingLimits, [&](const auto& most) {
               return sea <= most.first && land <= most.second;
           });
}

/// The stretch of even colour that holds most of the page's edge.
cv::Mat1b openGround(const Page& page) {
    cv::Mat1i stretch;
    std::vector<int> edge_px(cv::connectedComponents(~page.edges & page.flat_mask, stretch, 4));
    std::vector<cv::Point> edge;
    cv::findNonZero(borderOf(page.flat_mask) & ~page.edges, edge);
    for (const cv::Point& point : edge) {
        ++edge_px[stretch(point)];
    }
    const auto widest = static_cast<int>(std::ranges::max_element(edge_px) - edge_px.begin());
    return (stretch == widest) & ~page.edges & page.flat_mask;
}

/// The colour that the ground has, or would have, at each place, in the light that falls there.
cv::Mat3b groundColour(const cv::Mat3b& flat, const cv::Mat1b& ground) {
    cv::Mat3f known;
    cv::Mat3f weight(flat.size(), cv::Vec3f());
    flat.convertTo(known, CV_32F);
    known.setTo(0, ~ground);
    weight.setTo(cv::Scalar::all(1), ground);
    const auto spread = [](const cv::Mat3f& values) -> cv::Mat3f {
        const cv::Mat3f far =
            resized(blurred(resized(values, values.size() / 4), 7), values.size());
        return blurred(values, 3) + 0.02 * far + 1e-5 * cv::mean(values);
    };
    cv::Mat3b colour;
    cv::Mat(spread(known) / spread(weight)).convertTo(colour, CV_8U);
    return colour;
}

cv::Mat1b differenceOf(const cv::Mat3b& a, const cv::Mat3b& b) {
    cv::Mat3b difference;
    cv::absdiff(a, b, difference);
    return strongestOf(difference);
}

bool mayBeShadow(const Page& page, const cv::Mat3b& ground, const cv::Mat1b& flat_land) {
    const cv::Scalar own = cv::mean(page.flat, flat_land);
    const cv::Scalar lit = cv::mean(ground, flat_land) + cv::Scalar::all(1);
    const auto [least, most] = std::minmax({own[0] / lit[0], own[1] / lit[1], own[2] / lit[2]});
    return least > 0.35 && most < 1 && most - least < 0.12 &&
           shareOf(flat_land, borderOf(page.flat_mask)) > 0.02;
}

} // namespace

std::optional<cv::Mat1b> landInBlueSea(const Page& page) {
    const cv::Mat1b blueness = bluenessOf(page.flat);
    const cv::Mat1b blue = blueness > kLeastBlue;
    const double share = shareOf(blue, page.flat_mask);
    // Otherwise it is the land that is blue, or the light on the paper.
    const bool is_sea = share > 0.5 || shareOf(blue, borderOf(page.flat_mask)) > 0.25;
    if (share < kLeastSeaShare || !is_sea || sharpShare(page, ~blue) < kLeastSharpShare ||
        quantileOf(blueness, blue & page.flat_mask, 0.5) -
                quantileOf(blueness, ~blue & page.flat_mask, 0.5) <
            kFaintestFill) {
        return std::nullopt;
    }
    const cv::Mat3b colour = blurred(page.colour, 0.7);
    // The coast is where the colour is halfway between the two sides'.
    const cv::Mat1b own = bluenessOf(colour);
    const cv::Mat1b halfway = cv::max(morphed(own, cv::MORPH_DILATE, 2) * 0.4, kLeastBlue);
    return withoutLines(own <= halfway, blackInk(colour));
}

std::optional<Fills> landOnPlainGround(const Page& page) {
    const cv::Mat1b open = openGround(page);
    if (shareOf(open, page.flat_mask) < kLeastSeaShare) {
        return std::nullopt;
    }
    const cv::Mat3b ground = groundColour(page.flat, open);
    const cv::Mat1b contrast = differenceOf(page.flat, ground);
    const cv::Mat1b core = (contrast > kFaintestFill) & ~page.edges & page.flat_mask;
    if (cv::countNonZero(core) == 0) {
        return std::nullopt;
    }
    const double least = std::max(0.7 * kFaintestFill, 0.5 * quantileOf(contrast, core, 0.2));
    const cv::Mat1b flat_land = (contrast > least) & page.flat_mask;
    if (!looksDrawn(page, flat_land)) {
        return std::nullopt;
    }
    const cv::Size size = page.colour.size();
    const cv::Mat1b fine = differenceOf(blurred(page.colour, 0.8), resized(ground, size));
    const cv::Mat1b halfway = cv::max(morphed(fine, cv::MORPH_DILATE, 2) * 0.5, least);
    const cv::Mat1b land = (fine > halfway) & page.mask;
    const cv::Mat1b broad = resized(blurred(flat_land, 0.8), size) > 127;
    const bool hatched =
        shareOf(~morphed(land, cv::MORPH_OPEN, kLineRadiusPx), broad) > kHatchedShare;
    const cv::Mat1b brightness = strongestOf(page.flat);
    const bool both_light = std::min(quantileOf(brightness, core, 0.2),
                                     quantileOf(brightness, open, 0.2)) > kLightestInk;
    const cv::Mat1b unknown =
        both_light ? cv::Mat1b(~page.mask | blackInk(page.colour)) : cv::Mat1b(~page.mask);
    return Fills{hatched ? broad : withoutLines(land, unknown),
                 mayBeShadow(page, ground, flat_land)};
}

} // namespace craton
