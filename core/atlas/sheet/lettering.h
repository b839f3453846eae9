#pragma once

#include "core/atlas/sheet/sheet.h"

namespace craton {

/// Draws it as text, so that a PDF keeps it live. The painter's units are points.
void paintLettering(QPainter& painter, const Lettering& lettering);

} // namespace craton
