#include "core/atlas/drawn/crowd.h"

#include "core/atlas/drawn/curves.h"
#include "core/sphere/parallel.h"

namespace craton::drawn {

Crowd::Crowd(const Mesh& over, double widest_pt, double stagger)
    : mesh_{over.origin, widest_pt, static_cast<int>(over.bounds().width() / widest_pt) + 2,
            static_cast<int>(over.bounds().height() / widest_pt) + 2},
      stagger_(stagger), feet_(mesh_.count()) {}

bool Crowd::hasRoom(const Figure& figure, QSizeF reach_pt) const {
    for (int k = 0; k < 9; ++k) {
        for (const auto& [foot, other_pt] : feet_[besideOf(figure.foot, k)]) {
            const QSizeF both_pt = reach_pt + other_pt;
            const double across =
                std::abs(QPointF::dotProduct(foot - figure.foot, figure.right)) / both_pt.width();
            const double up = QPointF::dotProduct(foot - figure.foot, figure.up) / both_pt.height();
            if (square(across) + square(up) < 1 || (across < 0.45 && std::abs(up) < stagger_)) {
                return false;
            }
        }
    }
    return true;
}

int Crowd::countNear(QPointF at, double reach_pt) const {
    int count = 0;
    for (int k = 0; k < 9; ++k) {
        for (const auto& [foot, other_pt] : feet_[besideOf(at, k)]) {
            count += lengthOf(foot - at) < reach_pt ? 1 : 0;
        }
    }
    return count;
}

void Crowd::add(const Figure& figure, QSizeF reach_pt) {
    feet_[mesh_.nearest(figure.foot)].emplace_back(figure.foot, reach_pt);
}

int Crowd::besideOf(QPointF at, int which) const {
    const int row = which / 3;
    return mesh_.nearest(at + QPointF(which % 3 - 1, row - 1) * mesh_.step_pt);
}

bool allOver(const Figure& figure, const std::function<bool(QPointF)>& holds) {
    constexpr double kStepPt = 1.6;
    const QPolygonF shape = silhouetteOf(figure, {});
    if (!holds(shape[6])) {
        return false;
    }
    const int rows = 1 + static_cast<int>(lengthOf(shape[1] - shape[0]) / kStepPt);
    for (int row = 0; row <= 2 * rows; ++row) {
        const int band = row < rows ? 0 : 1;
        const double up = static_cast<double>(row) / rows - band;
        const QPointF left = mix(shape[band], shape[band + 1], up);
        const QPointF right = mix(shape[5 - band], shape[4 - band], up);
        const int columns = 1 + static_cast<int>(lengthOf(right - left) / kStepPt);
        for (int column = 0; column <= columns; ++column) {
            if (!holds(mix(left, right, static_cast<double>(column) / columns))) {
                return false;
            }
        }
    }
    return true;
}

bool fits(const Figure& figure, const Plane& room_pt, double margin_pt) {
    return room_pt.at(figure.foot) > 1.5 * figure.width_pt + margin_pt + 8 ||
           allOver(figure, [&](QPointF at) { return room_pt.at(at) > margin_pt; });
}

void bestFirst(std::vector<Bid>& bids) {
    checkCancelled();
    std::ranges::stable_sort(bids, std::greater(), &Bid::merit);
}

} // namespace craton::drawn
