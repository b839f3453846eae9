#include "core/io/sketch/page.h"

namespace craton {
namespace {

constexpr int kShrink = 4;
/// Takes out lines of up to about 14 pixels of the full picture.
constexpr int kMedianSide = 7;
/// A shadow's edge is softer than this many levels across three pixels.
constexpr int kLeastStep = 13;
constexpr int kLeastSlope = 3;
/// Paper is nearly grey, even by a warm lamp.
constexpr int kMostPaperSaturation = 110;

/// A sheet's edge lies in this outer share of the picture, and slopes by no more than this.
constexpr double kOuterShare = 0.36;
constexpr double kSteepestEdge = 0.3;
/// The least share of the picture's side along which it shows, and the least change of light.
constexpr double kLeastEdgeShare = 0.42;
constexpr double kLeastEdgeContrast = 0.1;
/// Cut from the paper as well, since its edge is blurred and may curl.
constexpr int kEdgeMarginPx = 3;

/// The part of the picture above the straight edge of a sheet, or nothing. `sign` is 1 for paper
/// that is lighter than the table, and -1 for darker.
std::optional<cv::Mat1b> beyondTopEdge(const cv::Mat1b& grey, int sign) {
    const int width = grey.cols;
    const auto lowest = static_cast<int>(kOuterShare * grey.rows);
    cv::Mat1f support(lowest + 1, width, 0.0F);
    for (int y = 0; y <= lowest; ++y) {
        for (int x = 0; x < width; ++x) {
            const double outer = grey(std::max(0, y - 2), x);
            const double inner = grey(y + 2, x);
            const double step = sign * (inner - outer) / (std::max(inner, outer) + 10);
            support(y, x) = step > kLeastEdgeContrast ? static_cast<float>(1 + 0.1 * step) : 0;
        }
    }
    const auto slant = static_cast<int>(kSteepestEdge * width);
    std::tuple<double, int, int> best{kLeastEdgeShare * width, 0, 0};
    bool found = false;
    for (int left = -slant / 2; left <= lowest; ++left) {
        for (int right = std::max(left - slant, -slant / 2);
             right <= std::min(lowest, left + slant); ++right) {
            double sum = 0;
            for (int x = 0; x < width; x += 2) {
                const int y = cvRound(left + (right - left) * (x + 0.5) / width);
                sum += y >= 0 ? 2 * support(y, x) : 0;
            }
            if (sum > std::get<0>(best)) {
                best = {sum, left, right};
                found = true;
            }
        }
    }
    if (!found) {
        return std::nullopt;
    }
    const auto [sum, left, right] = best;
    cv::Mat1b beyond(grey.size(), 0);
    const std::vector<cv::Point> corners{
        {0, -slant}, {width, -slant}, {width, right + kEdgeMarginPx}, {0, left + kEdgeMarginPx}};
    cv::fillConvexPoly(beyond, corners, 255);
    return beyond;
}

std::optional<cv::Mat1b> paperOf(cv::Mat1b grey, int sign, int fewest_sides) {
    cv::Mat1b beyond(grey.size(), 0);
    int sides = 0;
    grey = grey.clone();
    for (int turn = 0; turn < 4; ++turn) {
        if (const std::optional<cv::Mat1b> table = beyondTopEdge(grey, sign)) {
            beyond |= *table;
            ++sides;
        }
        cv::rotate(grey.clone(), grey, cv::ROTATE_90_CLOCKWISE);
        cv::rotate(beyond.clone(), beyond, cv::ROTATE_90_CLOCKWISE);
    }
    if (sides < fewest_sides) {
        return std::nullopt;
    }
    const double paper = quantileOf(grey, ~beyond, 0.5);
    const double table = quantileOf(grey, beyond, 0.5 - 0.2 * sign);
    if (sign * (paper - table) < kLeastEdgeContrast * std::max(paper, table) + 1) {
        return std::nullopt;
    }
    return cv::Mat1b(~beyond);
}

/// A photo of light paper may show any number of its edges. Anything else must show all four, or it
/// could be land with a straight coast.
std::optional<cv::Mat1b> findPaper(const Page& page) {
    cv::Mat3b hsv;
    cv::cvtColor(page.flat, hsv, cv::COLOR_RGB2HSV);
    cv::Mat1b saturation;
    cv::extractChannel(hsv, saturation, 1);
    const cv::Mat1b grey = greyOf(page.flat);
    const cv::Mat1b lighter = grey >= quantileOf(grey, page.flat_mask, 0.5);
    const bool photo_of_paper =
        !isComputerMade(page.colour) && quantileOf(saturation, lighter, 0.8) < kMostPaperSaturation;
    const std::optional<cv::Mat1b> light = paperOf(grey, 1, photo_of_paper ? 1 : 4);
    return light ? light : paperOf(grey, -1, 4);
}

} // namespace

double Page::shadingIn(const cv::Mat1b& flat_area) const {
    return shareOf(slopes, flat_area & flat_mask & ~morphed(edges, cv::MORPH_DILATE, 2));
}

bool isComputerMade(const cv::Mat3b& colour) {
    const cv::Mat1b steps = morphed(greyOf(colour), cv::MORPH_GRADIENT, 3);
    return cv::countNonZero(steps) < static_cast<int>(steps.total() / 4);
}

Page pageOf(const cv::Mat3b& colour, bool find_paper) {
    Page page{colour};
    const cv::Mat3b small = resized(colour, {colour.cols / kShrink, colour.rows / kShrink});
    cv::medianBlur(small, page.flat, kMedianSide);
    page.flat_mask = cv::Mat1b(small.size(), 255);
    if (find_paper) {
        page.flat_mask = findPaper(page).value_or(page.flat_mask);
    }
    page.mask = resized(blurred(page.flat_mask, 1), colour.size()) > 127;
    const cv::Mat1b change = strongestOf(morphed(page.flat, cv::MORPH_GRADIENT, 1));
    page.edges = change > kLeastStep;
    page.slopes = change > kLeastSlope;
    return page;
}

} // namespace craton
