#pragma once

#include "ui/window/modes.h"

namespace craton {

/// The list of pages with their settings, and the preview.
ModeParts publishParts(Studio& studio);

} // namespace craton
