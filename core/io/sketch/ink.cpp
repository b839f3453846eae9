#include "core/io/sketch/ink.h"

namespace craton {
namespace {

/// Anything wider is an area, not a line.
constexpr int kWidestLinePx = 27;
/// A line reaches this strength somewhere, and this many times the paper's grain.
constexpr int kFaintestLine = 16;
constexpr double kLineOverGrain = 5.5;

/// A straight line is a rule if it spans this share of the page, or the second near its edge.
constexpr double kRuleShare = 0.8;
constexpr double kFrameShare = 0.68;
constexpr double kMarginShare = 0.14;
constexpr int kRuleWidthPx = 9;
constexpr double kSteepestRuleDeg = 12;

constexpr int kSmallestLetterPx = 7;
constexpr double kLargestLetterShare = 0.06;
/// Most letters fill less of their convex hull than this, and most islands more.
constexpr double kLetterSolidity = 0.7;

bool hasLightLines(const Page& page, const cv::Mat1b& grey) {
    const cv::Mat1b ground = resized(greyOf(page.flat), grey.size());
    const cv::Mat1b calm =
        page.mask & (resized(morphed(page.edges, cv::MORPH_DILATE, 1), grey.size()) == 0);
    return shareOf(grey - ground > kFaintestLine, calm) >
           shareOf(ground - grey > kFaintestLine, calm);
}

/// The ends of each nearly level rule. `marks` is half as wide as the picture, and the ends are
/// not.
std::vector<std::pair<cv::Point, cv::Point>> levelRules(const cv::Mat1b& marks,
                                                        const cv::Rect& paper) {
    std::vector<cv::Vec3f> lines;
    const double width = paper.width / 2.0;
    const auto least_votes = static_cast<int>(kFrameShare * width);
    cv::HoughLines(marks, lines, 1.0, radians(0.12), least_votes, 0.0, 0.0,
                   radians(90 - kSteepestRuleDeg), radians(90 + kSteepestRuleDeg));
    std::vector<std::pair<cv::Point, cv::Point>> rules;
    for (const cv::Vec3f& line : lines) {
        const auto at = [&](int x) {
            return cv::Point(
                x, cvRound((2 * line[0] + 0.5 - x * std::cos(line[1])) / std::sin(line[1])));
        };
        const int middle = paper.x + paper.width / 2;
        const double down = 1.0 * (at(middle).y - paper.y) / paper.height;
        if (line[2] > kRuleShare * width || std::min(down, 1 - down) < kMarginShare) {
            rules.emplace_back(at(paper.x), at(paper.br().x));
        }
    }
    return rules;
}

bool eraseLevelRules(const cv::Mat1b& marks, const cv::Mat1b& paper, int bare,
                     cv::Mat1b& strength) {
    const cv::Rect bounds = cv::boundingRect(paper);
    const cv::Mat1b before = strength.clone();
    const auto rules = levelRules(resized(marks, marks.size() / 2) > 0, bounds);
    for (const auto& [from, to] : rules) {
        const cv::Point room(kRuleWidthPx, kRuleWidthPx);
        const cv::Rect strip = (cv::Rect(from, to) - room + cv::Size(2 * room)) & bounds;
        if (!strip.empty()) {
            cv::Mat1b ruled(strip.size(), 0);
            cv::line(ruled, from - strip.tl(), to - strip.tl(), 255, kRuleWidthPx);
            const double darkest = 1.4 * quantileOf(before(strip), ruled & marks(strip), 0.8);
            strength(strip).setTo(bare, ruled & (before(strip) <= darkest));
        }
    }
    return !rules.empty();
}

struct Glyph {
    int contour = 0;
    cv::Rect box;
    bool spindly = false;
};

/// `next` begins no further left than `glyph`.
bool follows(const Glyph& glyph, const Glyph& next) {
    const double tall = std::max(glyph.box.height, next.box.height);
    return std::min(glyph.box.height, next.box.height) > 0.55 * tall &&
           next.box.x - glyph.box.br().x < 0.8 * tall &&
           std::abs(glyph.box.br().y - next.box.br().y) < 0.3 * tall;
}

} // namespace

cv::Mat1b inkStrength(const Page& page) {
    cv::Mat1b grey = blurred(greyOf(page.colour), 1.1);
    if (hasLightLines(page, grey)) {
        grey = ~grey;
    }
    cv::Mat1b paper;
    cv::morphologyEx(grey, paper, cv::MORPH_CLOSE,
                     cv::getStructuringElement(cv::MORPH_RECT, {kWidestLinePx, kWidestLinePx}));
    cv::Mat1b strength;
    cv::divide(paper - grey, cv::max(paper, 60), strength, 255);
    return strength & page.mask;
}

cv::Mat1b inkOf(const cv::Mat1b& strength, const cv::Mat1b& paper) {
    const int bare = quantileOf(strength, paper, 0.5);
    const int grain = bare - quantileOf(strength, paper, 0.16);
    const double sure = bare + std::max({1.0 * kFaintestLine, kLineOverGrain * grain,
                                         0.25 * (quantileOf(strength, paper, 0.998) - bare)});
    cv::Mat1i piece;
    std::vector<uchar> inked(
        cv::connectedComponents(strength > mix<double>(bare, sure, 0.6), piece));
    for (std::size_t pixel = 0; pixel < piece.total(); ++pixel) {
        if (strength.data[pixel] > sure) {
            inked[piece[0][pixel]] = 255;
        }
    }
    cv::Mat1b ink(piece.size());
    // NOLINTNEXTLINE(modernize-use-ranges): OpenCV's matrices are no ranges.
    std::transform(piece.begin(), piece.end(), ink.begin(),
                   [&](int index) { return inked[index]; });
    return morphed(ink, cv::MORPH_CLOSE, 2);
}

bool eraseRules(const cv::Mat1b& paper, cv::Mat1b& strength) {
    const int bare = quantileOf(strength, paper, 0.5);
    const int grain = bare - quantileOf(strength, paper, 0.16);
    const cv::Mat1b marks =
        strength > bare + 0.6 * std::max(1.0 * kFaintestLine, kLineOverGrain * grain);
    const bool level = eraseLevelRules(marks, paper, bare, strength);
    cv::Mat1b turned = strength.t();
    const bool upright = eraseLevelRules(marks.t(), paper.t(), bare, turned);
    strength = turned.t();
    return level || upright;
}

cv::Mat1b letteringIn(const cv::Mat1b& shapes) {
    std::vector<std::vector<cv::Point>> contours;
    std::vector<cv::Vec4i> family;
    cv::findContours(shapes, contours, family, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    std::vector<Glyph> glyphs;
    for (int index = 0; index < std::ssize(contours); ++index) {
        const cv::Rect box = cv::boundingRect(contours[index]);
        const bool is_hole = family[index][3] >= 0;
        if (!is_hole && box.height >= kSmallestLetterPx && box.width < 3 * box.height &&
            box.height < kLargestLetterShare * std::max(shapes.cols, shapes.rows)) {
            std::vector<cv::Point> hull;
            cv::convexHull(contours[index], hull);
            glyphs.push_back(
                {index, box,
                 cv::contourArea(contours[index]) < kLetterSolidity * cv::contourArea(hull)});
        }
    }
    std::ranges::stable_sort(glyphs, {}, [](const Glyph& glyph) { return glyph.box.x; });

    cv::Mat1b lettering(shapes.size(), 0);
    std::vector<Flag> taken(glyphs.size());
    for (std::size_t first = 0; first < glyphs.size(); ++first) {
        std::vector<Glyph> word{glyphs[first]};
        for (std::size_t next = first + 1;
             taken[first] == 0 && next < glyphs.size() &&
             glyphs[next].box.x < word.back().box.br().x + 2 * word.back().box.height;
             ++next) {
            if (taken[next] == 0 && follows(word.back(), glyphs[next])) {
                word.push_back(glyphs[next]);
                taken[next] = 1;
            }
        }
        if (word.size() >= 3 &&
            3 * std::ranges::count_if(word, &Glyph::spindly) >= std::ssize(word)) {
            for (const Glyph& glyph : word) {
                cv::fillPoly(lettering, contours[glyph.contour], 255);
            }
        }
    }
    return lettering;
}

} // namespace craton
