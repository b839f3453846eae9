#pragma once

#include "core/closeup/kingdom.h"
#include "core/closeup/underlay.h"
#include "core/sphere/noise.h"

namespace craton::closeup {

/// One of the underlay's rivers inside the close-up, with the bends that the finer cells allow.
struct Trunk {
    std::vector<PlaneKm> points;
    std::vector<float> level_m;
    std::vector<float> discharge_m3s;
    /// It comes in over the edge.
    bool enters = false;
    /// It ends in the ground.
    bool sinks = false;
};

/// What the underlay gives a close-up, copied onto its plane.
struct Setting {
    Key key{0};
    CloseUpFrame frame;
    /// The width of the underlay's cells.
    double coarse_km = 0;
    int steps = 0;
    double deposition = 0;

    /// The next seven are on this lattice, which is finer than the underlay's cells.
    FlatLattice fine;
    std::vector<float> height_m;
    /// From the coast, negative at sea, and from the nearest lake's shore, negative on dry land.
    std::vector<float> inland_km;
    std::vector<float> in_lake_km;
    /// That lake's index, or -1.
    std::vector<std::int32_t> lake;
    /// From the nearest trunk, and its level there.
    std::vector<float> from_trunk_km;
    std::vector<float> trunk_m;
    /// From 0 in a narrow inlet, which capes must not close, to 1 on an open coast.
    std::vector<float> sea_room;

    /// The rest are on this one.
    FlatLattice broad;
    /// About the height of the hills that the underlay is too coarse to show.
    std::vector<float> relief_m;
    std::vector<float> uplift_m_per_myr;
    std::vector<float> hardness;
    std::vector<float> runoff_mm;
    std::vector<float> summer_c;
    /// From 0 on a coast of beaches to 1 on one of cliffs and coves.
    std::vector<float> rocky;
    /// From 0 to 1: how far the kingdom's drawn coast holds.
    std::vector<float> drawn;

    std::optional<Kingdom> kingdom;
    std::vector<Lake> lakes;
    /// The largest first.
    std::vector<Trunk> trunks;
    /// The floors of closed basins.
    std::vector<PlaneKm> sinks;

    Noise noise(std::string_view purpose, double longest_km, double shortest_km,
                double gain = 0.5) const {
        return {key(purpose), longest_km / frame.planetKm(), shortest_km / frame.planetKm(), gain};
    }
    /// 0 on the margin's outer edge, where coasts and rivers must meet the underlay's, and 1 well
    /// inside it.
    double freedomAt(const PlaneKm& at) const {
        const double in_km = frame.spanKm() / 2 - at.cwiseAbs().maxCoeff();
        return smoothstep(0, std::min(1.5 * coarse_km, frame.spanKm() / 5), in_km);
    }
};

Setting settingOf(const Underlay& underlay, const CloseUpFrame& frame);

/// Reads the setting's frame, key and `coarse_km`.
std::vector<Trunk> trunksOf(const Setting& setting, std::span<const River> rivers);

} // namespace craton::closeup
