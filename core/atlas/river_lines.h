#pragma once

#include "core/atlas/close_ground.h"
#include "core/atlas/ink.h"

namespace craton {

/// Chooses a world's rivers for a map's scale, and draws them tapering from source to mouth.
class RiverLines {
public:
    /// `world` must outlive it.
    explicit RiverLines(const World& world);

    /// On land only, so that each river stops at the map's own coast.
    Ink ink(const View& view, Rgb colour) const;

private:
    /// How much river there is in the world, or in one of its close-ups.
    struct Census {
        Census(const std::vector<River>& rivers, double land_area_sr, Cap all);

        /// Of all the lines that a map wants, in radians.
        double wantedLength(double pixel_rad) const;
        /// The discharge at which a line begins.
        float leastDischarge(double pixel_rad) const;

        /// For each step of a logarithmic scale of discharge, the length of all rivers that carry
        /// more.
        std::vector<double> length_above_rad;
        double land_sr;
        Cap cap;
    };

    struct Outline {
        Cap cap;
        float most_m3s = 0;
    };
    const std::vector<River>& rivers_;
    std::vector<Outline> outlines_;
    /// The world's comes first.
    std::vector<Census> censuses_;
    double cell_rad_;
    CloseGround close_;
};

} // namespace craton
