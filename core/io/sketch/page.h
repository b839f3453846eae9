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
};

/// With `find_paper`, whatever lies beyond the straight edges of a sheet is left out.
Page pageOf(const cv::Mat3b& colour, bool find_paper);

} // namespace craton
