#pragma once

#include "core/climate/mesh.h"

namespace craton {

/// What a flow does to the quantity that it carries where it converges.
enum class Carried : std::uint8_t {
    /// It piles up, like water vapour. The total is conserved.
    Amount,
    /// It keeps its value, like temperature.
    Property
};

/// The steady state of something that is carried, mixed, lost and supplied:
///
///     flow · ∇x − ∇ · (mixing ∇x) + loss x = supply
///
/// Pressure, gyres, heat and vapour all obey it. It uses upwind finite volumes, and sweeps north
/// and south solving each row exactly, so the narrow nodes by the poles cost nothing extra.
class Transport {
public:
    explicit Transport(const Mesh& mesh) : mesh_(mesh) {}

    /// `opening` is the share of each node's sides through which anything passes; the narrower of
    /// two neighbours counts. Empty for all.
    void setFlow(const Flow& flow_m_s, const YearMap& mixing_m2_s, Carried carried,
                 const FixedMap& opening = {});
    /// Call after `setFlow`. It must be positive somewhere in every row or its neighbours.
    void setLoss(const YearMap& loss_per_day);

    /// Improves `x` by `sweeps` round trips. `haste` above 1 overshoots each row, which converges
    /// much sooner but is safe only where nothing flows north or south.
    void relax(const YearMap& supply_per_day, YearMap& x, int sweeps, float haste = 1) const;

private:
    void eliminateRow(int row, const YearMap& loss_per_day);
    void solveRow(int row, const YearMap& supply_per_day, YearMap& x, float haste) const;

    const Mesh& mesh_;
    /// The rates, for each day, at which a node receives from each neighbour and gives to all.
    YearMap from_west_ = YearMap(kNodes);
    YearMap from_east_ = YearMap(kNodes);
    YearMap from_south_ = YearMap(kNodes);
    YearMap from_north_ = YearMap(kNodes);
    YearMap outflow_ = YearMap(kNodes);
    /// Each row's elimination: 1 over the pivot, and how much a node follows the row's last node.
    YearMap pivot_ = YearMap(kNodes);
    YearMap wrap_ = YearMap(kNodes);
};

} // namespace craton
