#pragma once

#include "core/io/sketch/raster.h"

namespace craton {

/// The regions into which lines divide the paper, numbered from 1, with 0 off it. They meet in the
/// middle of a line, and straight across a gap in it.
///
/// The paper is first cut at every neck, by a watershed of the distance from the ink. The pieces
/// are then joined again, widest neck first, unless far more ink than open paper lies between them.
/// So a gap in a coast stays shut, while a strait or an isthmus of the same width does not.
cv::Mat1i enclosuresOf(const cv::Mat1b& ink, const cv::Mat1b& paper);

/// Calls `visit(a, b)` with the indices of every two pixels that share an edge and are in different
/// regions.
template <typename Visit>
void forEachFrontier(const cv::Mat1i& regions, const Visit& visit) {
    const int* const region = regions[0];
    const auto total = static_cast<int>(regions.total());
    for (int pixel = 0; pixel < total; ++pixel) {
        if ((pixel + 1) % regions.cols != 0 && region[pixel] != region[pixel + 1]) {
            visit(pixel, pixel + 1);
        }
        if (pixel + regions.cols < total && region[pixel] != region[pixel + regions.cols]) {
            visit(pixel, pixel + regions.cols);
        }
    }
}

} // namespace craton
