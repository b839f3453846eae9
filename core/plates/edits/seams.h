#pragma once

#include "core/plates/plates.h"

#include <optional>

namespace craton {

/// The border between two plates, with all that its classes depend on but their motions. So it can
/// be classed afresh in microseconds while an arrow is dragged. It follows History's rules, before
/// History bends its trenches into arcs and steps its ridges.
struct Seam {
    Label left = kNoLabel;
    Label right = kNoLabel;
    /// Evenly spaced. The members below have a value for each.
    Polyline points;
    /// The unit tangents towards the left plate.
    std::vector<Vec3> leftwards;
    /// Whether a continent stands on that side.
    std::vector<Flag> land_on_left;
    std::vector<Flag> land_on_right;
};

std::vector<Seam> traceSeams(const Plates& plates);

/// What the plates make where they meet.
enum class Outcome : std::uint8_t {
    Mountains, ///< They close, with a continent on one side or both.
    Islands,   ///< They close in the open ocean.
    Ocean,     ///< They part at a ridge.
    Rift,      ///< They part inside a continent.
    Sliding
};

/// The left plate's velocity past the right one's at one of a seam's points, in mm a year.
Vec3 slipAt(const Seam& seam, int index, std::span<const Plate> plates, double planet_radius_km);

/// The outcome at each of a seam's points, if its plates move as `plates` do.
std::vector<Outcome> outcomesAlong(const Seam& seam, std::span<const Plate> plates,
                                   double planet_radius_km);

/// The length of all the seams whose outcome would change if `plates` moved as `motions` do.
double outcomesChangedKm(const Plates& plates, std::span<const Seam> seams,
                         std::span<const Plate> motions);

/// A point of one seam among many.
struct SeamPoint {
    int seam = 0;
    int index = 0;

    bool operator==(const SeamPoint&) const = default;
};

/// Nothing if there are no seams.
std::optional<SeamPoint> nearestSeamPoint(std::span<const Seam> seams, const Vec3& point);

} // namespace craton
