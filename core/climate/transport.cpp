#include "core/climate/transport.h"

namespace craton {
namespace {

constexpr int kLast = kColumns - 1;

/// Far below any effect. It keeps terms that decay along a row out of slow subnormal numbers.
constexpr float kNegligible = 1e-15F;

} // namespace

void Transport::setFlow(const Flow& flow_m_s, const YearMap& mixing_m2_s, Carried carried,
                        const FixedMap& opening) {
    forEachNode([&](const Node& node) {
        const Mesh::Row& row = mesh_.rows[node.row];
        Year outflow;
        const auto through = [&](int other, const YearMap& speed, float outwards, float side,
                                 float distance_m, YearMap& inflow) {
            const float open = opening.empty() ? 1 : std::min(opening[node.at], opening[other]);
            const float scale = open * side * kDaySeconds / (2 * distance_m);
            const Year leaving = (speed[node.at] + speed[other]) * outwards;
            const Year mixed = smaller(mixing_m2_s[node.at], mixing_m2_s[other]) * (2 / distance_m);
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

void Transport::setLoss(const YearMap& loss_per_day) {
    parallelBlocks(kRows, 15, [&](std::int64_t begin, std::int64_t end) {
        for (auto row = static_cast<int>(begin); row < end; ++row) {
            eliminateRow(row, loss_per_day);
        }
    });
}

// A row is a ring. Cutting it at its last node leaves a tridiagonal system, whose answer is one
// part for the supply and one in proportion to that last node.
void Transport::eliminateRow(int row, const YearMap& loss_per_day) {
    const int first = row * kColumns;
    const int last = first + kLast;
    Year passed_on;
    Year wrap = 1.0F;
    for (int at = first; at < last; ++at) {
        pivot_[at] = 1.0F / (outflow_[at] + loss_per_day[at] - from_west_[at] * passed_on);
        passed_on = from_east_[at] * pivot_[at];
        wrap = wrap_[at] = larger(from_west_[at] * pivot_[at] * wrap, kNegligible);
    }
    wrap = 1.0F;
    for (int at = last - 1; at >= first; --at) {
        wrap = wrap_[at] += from_east_[at] * pivot_[at] * wrap;
    }
    pivot_[last] = 1.0F / (outflow_[last] + loss_per_day[last] -
                           from_west_[last] * wrap_[last - 1] - from_east_[last] * wrap_[first]);
}

void Transport::solveRow(int row, const YearMap& supply_per_day, YearMap& x, float haste) const {
    const int first = row * kColumns;
    const int last = first + kLast;
    const int south = row > 0 ? -kColumns : 0;
    const int north = row < kRows - 1 ? kColumns : 0;
    const auto supplied = [&](int at) {
        return supply_per_day[at] + kNegligible + from_south_[at] * x[at + south] +
               from_north_[at] * x[at + north];
    };
    static thread_local std::array<Year, kColumns> cut;
    Year carried;
    for (int at = first; at < last; ++at) {
        carried = cut[at - first] = (supplied(at) + from_west_[at] * carried) * pivot_[at];
    }
    carried = 0.0F;
    for (int at = last - 1; at >= first; --at) {
        carried = cut[at - first] += from_east_[at] * pivot_[at] * carried;
    }
    const Year closing =
        (supplied(last) + from_west_[last] * cut[kLast - 1] + from_east_[last] * cut[0]) *
        pivot_[last];
    for (int at = first; at < last; ++at) {
        x[at] += (cut[at - first] + wrap_[at] * closing - x[at]) * haste;
    }
    x[last] += (closing - x[last]) * haste;
}

void Transport::relax(const YearMap& supply_per_day, YearMap& x, int sweeps, float haste) const {
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        checkCancelled();
        for (int row = 0; row < kRows; ++row) {
            solveRow(row, supply_per_day, x, haste);
        }
        for (int row = kRows - 2; row >= 0; --row) {
            solveRow(row, supply_per_day, x, haste);
        }
    }
}

} // namespace craton
