#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// A drawn line, as it cuts a plate.
struct Cut {
    Label plate = kNoLabel;
    /// Carried on from each end to the plate's edge and a little crooked, or closed if its ends
    /// nearly meet.
    Polyline line;
    /// The plate's cells on each side. Both are empty if the line does not part the plate.
    std::vector<Cell> left;
    std::vector<Cell> right;
};

/// `points` must hold two different places.
Cut cutAlong(const Plates& plates, Label plate, std::span<const LatLon> points);

/// The side on which `edit.plate` lies becomes a new plate, the last, and gains the edit's motion.
/// A sea opens between the sides where they part, `edit.radius_km` to each side at its widest. No
/// other coast moves.
void splitPlate(Plates& plates, std::uint64_t seed, const PlateEdit& edit);

/// The plate that holds the most of a drawn line.
Label plateUnder(const Plates& plates, std::span<const LatLon> points);

enum class Parting : std::uint8_t {
    Shift, ///< Straight away from the line.
    Hinge  ///< Swinging about the line's first point.
};

/// The edit by which the smaller side of a drawn line leaves the other at an Earth-like speed, or
/// nothing if the line parts no plate.
std::optional<PlateEdit> planSplit(const Plates& plates, std::vector<LatLon> points,
                                   Parting parting, bool lets_sea_in);

} // namespace craton
