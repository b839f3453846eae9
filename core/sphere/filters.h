#pragma once

#include "core/sphere/field.h"

namespace craton {

/// The field on another grid: cubic when finer, and averaged when coarser.
Field<float> resample(const Field<float>& field, const Grid& grid);

/// A Gaussian blur with a standard deviation of `sigma_rad`. Its cost does not grow with the width.
Field<float> blur(const Field<float>& field, double sigma_rad);

/// The uphill tangent at a cell, in the field's unit for each radian.
Vec3 gradient(const Field<float>& field, Cell cell);

/// 1 where the flag is set and 0 elsewhere, ready to be blurred.
Field<float> asShare(const Field<Flag>& flags);

} // namespace craton
