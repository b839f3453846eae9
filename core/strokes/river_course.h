#pragma once

#include "core/strokes/trace.h"

namespace craton {

/// A drawn river that stops short of the sea runs on for at most this far.
inline constexpr double kRunOutKm = 700;

/// A stretch of a drawn river between its source and the sea, on one grid.
struct Course {
    /// From the source down. Each shares a side with the next.
    std::vector<Cell> cells;
    std::vector<float> pressures;
    /// How many of the cells the author drew. The rest lead on to the outlet, which is the last.
    std::size_t drawn = 0;
    /// Falls all the way.
    std::vector<float> bed_m;

    /// The cells' centres with their corners rounded, carrying `values`.
    Spine spine(const Grid& grid, std::vector<float> values) const;
};

/// Unworn ground has hollows, so a river there makes for the sea. Worn ground drains, so a river
/// needs only to reach ground lower than its bed.
enum class Wear : std::uint8_t { Unworn, Worn };

/// The dry stretches of the stroke's winding line, each from its higher end. One that runs from
/// coast to coast parts at its highest point. They have no beds yet.
std::vector<Course> drawnCourses(const Trace& trace, const Field<float>& height_m, Wear wear);

/// Leads a course on to its outlet, and gives it a bed that lies under all the ground beside it
/// wherever the outlet is low enough for that.
void gradeCourse(const Trace& trace, const Field<float>& height_m, Wear wear, Course& course);

/// Cuts the bed into the ground, and banks the river in wherever it could leave it.
void cutChannel(const Course& course, Field<float>& height_m);

} // namespace craton
