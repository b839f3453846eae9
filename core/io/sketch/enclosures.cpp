#include "core/io/sketch/enclosures.h"

#include <numeric>

namespace craton {
namespace {

/// A gap may be as long as a seventh of the line.
constexpr int kInkPerGap = 6;
/// Less bare paper than this is a slip of the pencil.
constexpr int kSmallestEnclosurePx = 30;
constexpr int kLevelsPerPx = 4;

/// What lies between two pieces.
struct Frontier {
    int inked_px = 0;
    int open_px = 0;
    /// Half the width of the widest way through.
    float neck_px = 0;
};

/// The pixels from the furthest from the ink to the deepest in it.
std::vector<int> outermostFirst(const cv::Mat1f& clear_px, const cv::Mat1b& paper) {
    double highest_px = 0;
    double lowest_px = 0;
    cv::minMaxLoc(clear_px, &lowest_px, &highest_px);
    const auto level = [&](int pixel) {
        return static_cast<int>((highest_px - clear_px[0][pixel]) * kLevelsPerPx);
    };
    std::vector<int> starts(static_cast<int>((highest_px - lowest_px) * kLevelsPerPx) + 3);
    const auto total = static_cast<int>(paper.total());
    for (int pixel = 0; pixel < total; ++pixel) {
        starts[level(pixel) + 1] += paper.data[pixel] != 0 ? 1 : 0;
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> order(starts.back());
    for (int pixel = 0; pixel < total; ++pixel) {
        if (paper.data[pixel] != 0) {
            order[starts[level(pixel)]++] = pixel;
        }
    }
    return order;
}

/// Each pixel joins the basin of its highest neighbour, or begins one. Returns their number, with
/// 0.
int floodBasins(const cv::Mat1f& clear_px, const cv::Mat1b& paper, cv::Mat1i& basins) {
    const cv::Rect bounds({}, paper.size());
    int count = 1;
    for (const int pixel : outermostFirst(clear_px, paper)) {
        const cv::Point at(pixel % paper.cols, pixel / paper.cols);
        float highest_px = std::numeric_limits<float>::lowest();
        for (const cv::Point step : {cv::Point(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
            const cv::Point next = at + step;
            if (bounds.contains(next) && basins(next) != 0 && clear_px(next) > highest_px) {
                highest_px = clear_px(next);
                basins(at) = basins(next);
            }
        }
        if (basins(at) == 0) {
            basins(at) = count++;
        }
    }
    return count;
}

/// Basins, as they are joined.
class Union {
public:
    Union(const cv::Mat1i& basins, int count, const cv::Mat1b& ink, const cv::Mat1f& clear_px)
        : parent_(count), bare_px_(count), frontiers_(count) {
        std::iota(parent_.begin(), parent_.end(), 0);
        const int* const basin = basins[0];
        for (std::size_t pixel = 0; pixel < basins.total(); ++pixel) {
            bare_px_[basin[pixel]] += ink.data[pixel] == 0 ? 1 : 0;
        }
        forEachFrontier(basins, [&](int a, int b) {
            if (basin[a] != 0 && basin[b] != 0) {
                Frontier& frontier = frontiers_[basin[a]][basin[b]];
                ++((ink.data[a] | ink.data[b]) != 0 ? frontier.inked_px : frontier.open_px);
                frontier.neck_px =
                    std::max(frontier.neck_px, std::min(clear_px[0][a], clear_px[0][b]));
                frontiers_[basin[b]][basin[a]] = frontier;
            }
        });
    }

    int rootOf(int basin) {
        while (parent_[basin] != basin) {
            basin = parent_[basin] = parent_[parent_[basin]];
        }
        return basin;
    }

    void joinThroughNecks() {
        std::vector<std::tuple<float, int, int>> necks;
        for (int basin = 1; basin < std::ssize(parent_); ++basin) {
            for (const auto& [other, frontier] : frontiers_[basin]) {
                if (other > basin && frontier.open_px > 0) {
                    necks.emplace_back(-frontier.neck_px, basin, other);
                }
            }
        }
        std::ranges::sort(necks);
        for (const auto& [neck_px, first, second] : necks) {
            const int a = rootOf(first);
            const int b = rootOf(second);
            if (a != b && frontiers_[a][b].inked_px <= kInkPerGap * frontiers_[a][b].open_px) {
                join(a, b);
            }
        }
    }

    void absorbSlips() {
        for (int basin = 1; basin < std::ssize(parent_); ++basin) {
            const int root = rootOf(basin);
            if (bare_px_[root] < kSmallestEnclosurePx && !frontiers_[root].empty()) {
                const auto longest =
                    std::ranges::max_element(frontiers_[root], {}, [](const auto& entry) {
                        return entry.second.inked_px + kInkPerGap * entry.second.open_px;
                    });
                join(longest->first, root);
            }
        }
    }

private:
    void join(int kept, int lost) {
        if (frontiers_[kept].size() < frontiers_[lost].size()) {
            std::swap(kept, lost);
        }
        parent_[lost] = kept;
        bare_px_[kept] += bare_px_[lost];
        for (const auto& [other, frontier] : frontiers_[lost]) {
            frontiers_[other].erase(lost);
            if (other != kept) {
                Frontier& sum = frontiers_[kept][other];
                sum.inked_px += frontier.inked_px;
                sum.open_px += frontier.open_px;
                frontiers_[other][kept] = sum;
            }
        }
        frontiers_[lost].clear();
    }

    std::vector<int> parent_;
    std::vector<int> bare_px_;
    std::vector<std::map<int, Frontier>> frontiers_;
};

} // namespace

cv::Mat1i enclosuresOf(const cv::Mat1b& ink, const cv::Mat1b& paper) {
    // The paper's edge narrows a neck as ink does, so a coast that stops just short of it is shut.
    const cv::Mat1f from_edge_px = distanceTo(borderOf(paper)) + 0.5;
    const cv::Mat1f clear_px = cv::min(depthIn(~ink), from_edge_px);
    cv::Mat1i regions(ink.size(), 0);
    const int count = floodBasins(clear_px, paper, regions);
    checkCancelled();
    Union pieces(regions, count, ink, clear_px);
    pieces.joinThroughNecks();
    pieces.absorbSlips();

    std::vector<int> number(count);
    int numbered = 0;
    for (int& region : regions) {
        if (region != 0) {
            int& own = number[pieces.rootOf(region)];
            region = own = own == 0 ? ++numbered : own;
        }
    }
    return regions;
}

} // namespace craton
