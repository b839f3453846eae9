#pragma once

#include "core/atlas/lamp.h"

namespace craton {

/// Spurs and gullies smaller than a world's cells, for maps that magnify them. Like an engraver's
/// hachures, they run down the true slopes and are no part of the world's heights.
///
/// Each octave is phasor noise whose stripes follow the slope left by the
/// larger ones, so small gullies branch off large ones.
class Hachures {
public:
    /// Zooming in adds finer gullies, up to `most_octaves`, and leaves the larger ones where they
    /// are.
    Hachures(double cell_rad, double pixel_rad, int most_octaves);

    /// False where the pixels are too large to show any.
    bool show() const { return !octaves_.empty(); }

    struct Carved {
        Rise slope;
        /// From about -1 in a gully to 1 on a spur.
        float height = 0;
    };
    /// `sides` is the steepness of the gullies' sides.
    Carved carve(const Vec3& point, const Lamp& lamp, Rise slope, float sides) const;

private:
    struct Octave {
        double frequency;
        Vec3 offset;
        /// Against the first octave.
        float steepness;
        float height;
        /// As sharp as a crest can be drawn without stair steps.
        float sharpness;
    };
    std::vector<Octave> octaves_;
};

} // namespace craton
