#pragma once

#include "core/io/sketch/raster.h"

namespace craton {

/// Takes lines as coasts. The sea is what holds most of the paper's edge, land lies across a line
/// from it, and a loop inside the land is a lake. Letters and doodles are regions too, but of the
/// same kind as what lies round them.
Reading readOutline(const cv::Mat1b& ink, const cv::Mat1b& paper);

} // namespace craton
