#include "core/climate/transport.h"

#include "core/climate/row_solver.h"

namespace craton {
namespace {

constexpr int kLast = kColumns - 1;

} // namespace

template <typename Rate>
void TransportOf<Rate>::setFlow(const FlowOf<Rate>& flow_m_s, const NodeMap<Rate>& mixing_m2_s,
                                Carried carried, const FixedMap& opening) {
    forEachNode([&](const MeshNode& node) {
        const Mesh::Row& row = mesh_.rows[node.row];
        Rate outflow{};
        const auto through = [&](int other, const NodeMap<Rate>& speed, float outwards, float side,
                                 float distance_m, NodeMap<Rate>& inflow) {
            const float open = std::min(opening[node.at], opening[other]);
            const float scale = open * side * kDaySeconds / (2 * distance_m);
            const Rate leaving = (speed[node.at] + speed[other]) * outwards;
            const Rate mixed = smaller(mixing_m2_s[node.at], mixing_m2_s[other]) * (2 / distance_m);
            inflow[node.at] = (mixed + positive(-leaving)) * scale;
            outflow +=
                carried == Carried::Amount ? (mixed + positive(leaving)) * scale : inflow[node.at];
        };
        through(node.west, flow_m_s.east, -1, 1, row.width_m, from_west_);
        through(node.east, flow_m_s.east, 1, 1, row.width_m, from_east_);
        through(node.south, flow_m_s.north, -1, row.south_side, mesh_.step_m, from_south_);
        through(node.north, flow_m_s.north, 1, row.north_side, mesh_.step_m, from_north_);
        outflow_[node.at] = outflow;
    });
}

template <typename Rate>
void TransportOf<Rate>::setLoss(const NodeMap<Rate>& loss_per_day) {
    forEachRow([&](int row) { eliminateRow(row, loss_per_day); });
}

// A row is a ring. Cutting it at its last node leaves a tridiagonal system, whose answer is one
// part for the supply and one in proportion to that last node.
template <typename Rate>
void TransportOf<Rate>::eliminateRow(int row, const NodeMap<Rate>& loss_per_day) {
    const int first = row * kColumns;
    const int last = first + kLast;
    Rate passed_on{};
    Rate wrap = 1.0F;
    for (int at = first; at < last; ++at) {
        pivot_[at] = 1.0F / (outflow_[at] + loss_per_day[at] - from_west_[at] * passed_on);
        passed_on = from_east_[at] * pivot_[at];
        wrap = wrap_[at] = larger(from_west_[at] * pivot_[at] * wrap, kNegligibleRate);
    }
    wrap = 1.0F;
    for (int at = last - 1; at >= first; --at) {
        wrap = wrap_[at] += from_east_[at] * pivot_[at] * wrap;
    }
    pivot_[last] = 1.0F / (outflow_[last] + loss_per_day[last] -
                           from_west_[last] * wrap_[last - 1] - from_east_[last] * wrap_[first]);
}

template <typename Rate>
void TransportOf<Rate>::relaxRow(int row, const YearMap& supply_per_day, YearMap& x,
                                 float haste) const {
    const int first = row * kColumns;
    // Nothing crosses a pole, so there any row may stand for the one beyond.
    solveRow(RowEquations<Rate>{.from_west = &from_west_[first],
                                .from_east = &from_east_[first],
                                .from_south = &from_south_[first],
                                .from_north = &from_north_[first],
                                .pivot = &pivot_[first],
                                .wrap = &wrap_[first],
                                .supply = &supply_per_day[first],
                                .south = &x[std::max(row - 1, 0) * kColumns],
                                .north = &x[std::min(row + 1, kRows - 1) * kColumns]},
             haste, &x[first]);
}

template <typename Rate>
void TransportOf<Rate>::relax(const YearMap& supply_per_day, YearMap& x, int sweeps,
                              float haste) const {
    // The two rows beside the equator are solved alone, which keeps the hemispheres apart.
    constexpr int kSouthOfEquator = kRows / 2 - 1;
    const auto cross_equator = [&] {
        for (const int row : {kSouthOfEquator, kSouthOfEquator + 1, kSouthOfEquator}) {
            relaxRow(row, supply_per_day, x, haste);
        }
    };
    cross_equator();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        parallelFor(2, [&](int hemisphere) {
            for (int step = 1 - kSouthOfEquator; step < kSouthOfEquator; ++step) {
                const int from_pole = std::abs(step);
                relaxRow(hemisphere == 0 ? from_pole : kRows - 1 - from_pole, supply_per_day, x,
                         haste);
            }
        });
        cross_equator();
    }
}

template class TransportOf<Year>;
template class TransportOf<float>;

} // namespace craton
