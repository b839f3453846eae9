#pragma once

#include "core/sphere/field.h"

namespace craton {

/// The chance in the relief's setting, on the draft's grid. It depends only on the seed and the
/// planet's size, so no edit of the plates has to wait for it.
struct BroadNoise {
    /// Of margins.
    Field<float> silted;
    Field<float> stretched;
    Field<float> bights;
    Field<float> gulfs;
    Field<float> foundered;
    Field<float> faulted;

    /// Of the continents' interiors.
    Field<float> swell;
    Field<float> sag;
    Field<float> rim;
    Field<float> rock;

    /// Of the sea floor.
    Field<float> mantle;
    Field<float> flood;
    /// `flood`, drawn out as by a plate's track.
    Field<float> lava;
};

BroadNoise broadNoiseOf(std::uint64_t seed, double planet_radius_km, const Grid& grid);

} // namespace craton
