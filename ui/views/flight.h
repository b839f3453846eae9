#pragma once

#include "ui/views/camera.h"

namespace craton {

/// The way from one viewpoint to another: up until both are in sight, across, and down. The picture
/// changes at an even pace, so the eye covers most ground where it is highest.
class Flight {
public:
    Flight(const Viewpoint& from, const Viewpoint& to);

    int durationMs() const;
    /// `share` runs from 0 to 1.
    Viewpoint at(double share) const;

private:
    double length() const { return rise_ + crossing_ + descent_; }

    Viewpoint from_;
    Viewpoint to_;
    /// In planet radii.
    double distance_;
    double top_;
    /// The three legs, in e-foldings of the range or their worth across.
    double rise_;
    double crossing_;
    double descent_;
};

} // namespace craton
