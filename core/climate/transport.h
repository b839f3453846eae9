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
/// Pressure, gyres, heat and vapour all obey it. It uses upwind finite volumes, and sweeps from the
/// equator to the poles and back, solving each row exactly, so the narrow nodes by the poles cost
/// nothing extra. The hemispheres are swept at the same time.
///
/// `Rate` is the type of the flow, the mixing and the loss: `Year`, or `float` where they are the
/// same in every month.
template <typename Rate>
class TransportOf {
public:
    explicit TransportOf(const Mesh& mesh) : mesh_(mesh) {}

    /// `opening` is the share of each node's sides through which anything passes; the narrower of
    /// two neighbours counts.
    void setFlow(const FlowOf<Rate>& flow_m_s, const NodeMap<Rate>& mixing_m2_s, Carried carried,
                 const FixedMap& opening = FixedMap(1));
    /// Call after `setFlow`. It must be positive somewhere in every row or its neighbours.
    void setLoss(const NodeMap<Rate>& loss_per_day);

    /// Improves `x` by `sweeps` round trips. `haste` above 1 overshoots each row, which converges
    /// much sooner but is safe only where nothing flows north or south.
    void relax(const YearMap& supply_per_day, YearMap& x, int sweeps, float haste = 1) const;

private:
    void eliminateRow(int row, const NodeMap<Rate>& loss_per_day);
    void relaxRow(int row, const YearMap& supply_per_day, YearMap& x, float haste) const;

    const Mesh& mesh_;
    /// The rates, for each day, at which a node receives from each neighbour and gives to all.
    NodeMap<Rate> from_west_ = NodeMap<Rate>::unset();
    NodeMap<Rate> from_east_ = NodeMap<Rate>::unset();
    NodeMap<Rate> from_south_ = NodeMap<Rate>::unset();
    NodeMap<Rate> from_north_ = NodeMap<Rate>::unset();
    NodeMap<Rate> outflow_ = NodeMap<Rate>::unset();
    /// Each row's elimination: 1 over the pivot, and how much a node follows the row's last node.
    NodeMap<Rate> pivot_ = NodeMap<Rate>::unset();
    NodeMap<Rate> wrap_ = NodeMap<Rate>::unset();
};

using Transport = TransportOf<Year>;
using FixedTransport = TransportOf<float>;

} // namespace craton
