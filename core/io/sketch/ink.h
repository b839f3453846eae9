#pragma once

#include "core/io/sketch/page.h"

namespace craton {

/// How far each pixel stands out from the paper round it, from 0 to 255, whatever the light there,
/// and whether the lines are dark or light.
cv::Mat1b inkStrength(const Page& page);

/// The lines, down to where they fade into the paper's grain.
cv::Mat1b inkOf(const cv::Mat1b& strength, const cv::Mat1b& paper);

/// Rubs out ruled lines, frames, and the shadow of a sheet's edge. A darker line that crosses one
/// stays. False if there were none.
bool eraseRules(const cv::Mat1b& paper, cv::Mat1b& strength);

/// The shapes that stand in rows as letters do, with their holes filled.
cv::Mat1b letteringIn(const cv::Mat1b& shapes);

} // namespace craton
