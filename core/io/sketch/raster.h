#pragma once

#include "core/io/sketch/reading.h"

#include <opencv2/imgproc.hpp>

// What the steps of reading share. A mask is 255 or 0.

namespace craton {

/// Pictures are read at about this size, so a width in pixels means the same for all of them.
inline constexpr double kReadingPixels = 1 << 21;

/// Throws `InputError` for a picture that is too small or too thin to be a map.
void checkShape(const QImage& picture);

/// Looks at the image's own bytes, so it must outlive the result.
cv::Mat viewOf(const QImage& image, int type);
QImage imageOf(const cv::Mat3b& rgb);

/// The same shape with about `pixels`. Enlarging also smooths away the old pixels' corners.
cv::Mat resampled(const cv::Mat& picture, double pixels);
cv::Mat resized(const cv::Mat& picture, cv::Size size);
cv::Mat blurred(const cv::Mat& picture, double sigma_px);
/// One of OpenCV's `MORPH_` operations, with a disc.
cv::Mat morphed(const cv::Mat& picture, int operation, int radius_px);
cv::Mat1b greyOf(const cv::Mat3b& rgb);
/// The largest of the three channels.
cv::Mat1b strongestOf(const cv::Mat3b& rgb);

/// From each pixel to the nearest one of the mask.
cv::Mat1f distanceTo(const cv::Mat1b& mask);
/// Positive inside the mask.
cv::Mat1f depthIn(const cv::Mat1b& mask);

/// The value that `share` of the pixels under the mask do not exceed.
int quantileOf(const cv::Mat1b& values, const cv::Mat1b& mask, double share);
/// How much of `whole` is also in `part`.
double shareOf(const cv::Mat1b& part, const cv::Mat1b& whole);
/// The outermost pixels of a mask, or of the picture.
cv::Mat1b borderOf(const cv::Mat1b& mask);

/// A reading with no picture, with a region for each piece of land and of sea.
Reading regionsOf(const cv::Mat1b& land, const cv::Mat1b& page);
cv::Mat1b landOf(const Reading& reading, cv::Size size);

} // namespace craton
