#pragma once

#include "core/io/sketch/raster.h"

namespace craton {

/// A picture, ready to be read.
struct Page {
    cv::Mat3b colour;
    /// The paper, without the table or the margin round it.
    cv::Mat1b mask{};

    // The rest are a quarter as wide, where lines and letters can be taken out cheaply.

    /// The broad areas of colour, with their edges still sharp.
    cv::Mat3b flat{};
    cv::Mat1b flat_mask{};
    /// Where `flat` steps from one colour to another.
    cv::Mat1b edges{};
    /// Where it changes more gently, though faster than lamplight does across a sheet.
    cv::Mat1b slopes{};

    /// The share of `slopes` in an area, away from its edges. Rounded things in a photograph have
    /// much of it, and the flat colours of a drawing have little.
    double shadingIn(const cv::Mat1b& flat_area) const;
};

/// A photograph always has some grain.
bool isComputerMade(const cv::Mat3b& colour);

/// With `find_paper`, whatever lies beyond the straight edges of a sheet is left out.
Page pageOf(const cv::Mat3b& colour, bool find_paper);

} // namespace craton
