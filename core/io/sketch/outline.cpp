#include "core/io/sketch/outline.h"

#include "core/io/sketch/enclosures.h"
#include "core/io/sketch/ink.h"

#include <set>

namespace craton {
namespace {

/// A figure that is small, and whose loops hold little of its hull, is a word or a symbol.
constexpr int kLargestDoodlePx = 60'000;
constexpr double kLeastIslandShare = 0.3;
/// Inland, a smaller loop is a town or a tree.
constexpr int kSmallestLakePx = 200;

struct Enclosure {
    int area_px = 0;
    int edge_px = 0;
    int lettered_px = 0;
    /// The largest figure of ink that bounds it.
    int figure = 0;
    bool in_doodle = false;
    std::set<int> neighbours{};

    bool isMark() const { return in_doodle || 2 * lettered_px > area_px; }
};

/// The area of each connected figure's convex hull.
std::vector<double> hullAreas(const cv::Mat1b& ink, cv::Mat1i& figures) {
    std::vector<std::vector<cv::Point>> points(cv::connectedComponents(ink, figures));
    std::vector<cv::Point> inked;
    cv::findNonZero(ink, inked);
    for (const cv::Point& point : inked) {
        points[figures(point)].push_back(point);
    }
    std::vector<double> areas_px(points.size());
    for (std::size_t figure = 1; figure < points.size(); ++figure) {
        std::vector<cv::Point> hull;
        cv::convexHull(points[figure], hull);
        areas_px[figure] = cv::contourArea(hull);
    }
    return areas_px;
}

std::vector<Enclosure> survey(const cv::Mat1i& regions, const cv::Mat1b& ink,
                              const cv::Mat1b& paper) {
    const int* const region = regions[0];
    std::vector<Enclosure> enclosures(*std::max_element(region, region + regions.total()) + 1);
    const cv::Mat1b edge = borderOf(paper);
    const cv::Mat1b lettering = letteringIn(ink);
    for (std::size_t pixel = 0; pixel < regions.total(); ++pixel) {
        Enclosure& enclosure = enclosures[region[pixel]];
        ++enclosure.area_px;
        enclosure.edge_px += edge.data[pixel] != 0 ? 1 : 0;
        enclosure.lettered_px += lettering.data[pixel] != 0 ? 1 : 0;
    }
    cv::Mat1i figures;
    const std::vector<double> hull_px = hullAreas(ink, figures);
    forEachFrontier(regions, [&](int a, int b) {
        if (region[a] == Reading::kOffPage || region[b] == Reading::kOffPage) {
            return;
        }
        for (const auto& [own, other] : {std::pair(a, b), {b, a}}) {
            Enclosure& enclosure = enclosures[region[own]];
            enclosure.neighbours.insert(region[other]);
            if (hull_px[figures[0][own]] > hull_px[enclosure.figure]) {
                enclosure.figure = figures[0][own];
            }
        }
    });
    std::vector<int> held_px(hull_px.size());
    for (const Enclosure& enclosure : enclosures) {
        held_px[enclosure.figure] +=
            enclosure.area_px < 2 * hull_px[enclosure.figure] ? enclosure.area_px : 0;
    }
    for (Enclosure& enclosure : enclosures) {
        const double figure_px = hull_px[enclosure.figure];
        enclosure.in_doodle = enclosure.edge_px == 0 && figure_px < kLargestDoodlePx &&
                              held_px[enclosure.figure] < kLeastIslandShare * figure_px;
    }
    return enclosures;
}

/// Whether a region that lies across a line from land is water. It may also be a country with no
/// coast, or the land inside a coast that was drawn twice.
bool isWater(const Enclosure& inner, const Enclosure& outer, int outer_neighbours) {
    if (inner.edge_px > 0) {
        return true;
    }
    return outer_neighbours == 1 && inner.area_px >= kSmallestLakePx &&
           inner.area_px < outer.area_px;
}

/// Works inwards from the open sea, a line at a time.
std::vector<Flag> landAmong(const std::vector<Enclosure>& enclosures) {
    const auto ocean = static_cast<int>(
        std::ranges::max_element(enclosures, {}, &Enclosure::edge_px) - enclosures.begin());
    std::vector<Flag> land(enclosures.size());
    std::vector<int> depth(enclosures.size(), -1);
    std::vector<int> reached{ocean};
    depth[ocean] = 0;
    for (std::size_t k = 0; k < reached.size(); ++k) {
        const int outer = reached[k];
        for (const int inner : enclosures[outer].neighbours) {
            if (depth[inner] >= 0) {
                continue;
            }
            depth[inner] = depth[outer] + 1;
            reached.push_back(inner);
            const Enclosure& enclosure = enclosures[inner];
            const auto outer_neighbours = static_cast<int>(std::ranges::count_if(
                enclosure.neighbours, [&](int other) { return depth[other] == depth[outer]; }));
            const bool changes =
                !enclosure.isMark() &&
                (land[outer] == 0 || isWater(enclosure, enclosures[outer], outer_neighbours));
            land[inner] = (land[outer] != 0) != changes ? 1 : 0;
        }
    }
    return land;
}

} // namespace

Reading readOutline(const cv::Mat1b& ink, const cv::Mat1b& paper) {
    const cv::Mat1i regions = enclosuresOf(ink, paper);
    return {.region = {regions[0], regions[0] + regions.total()},
            .land = landAmong(survey(regions, ink, paper))};
}

} // namespace craton
