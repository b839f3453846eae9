#pragma once

#include "core/atlas/projection.h"

#include <QImage>

namespace craton {

/// A picture that was drawn through `from`, as it looks through `to`. It is transparent where the
/// picture does not reach. It takes the nearest pixel, so it is quick and only a stopgap.
QImage recast(const QImage& picture, const Projection& from, const Projection& to);

} // namespace craton
