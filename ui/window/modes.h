#pragma once

#include "ui/window/studio.h"

namespace craton {

/// What a mode brings to the window besides its tools. Either may be null.
struct ModeParts {
    /// In the side panel, under the cards.
    QWidget* panel = nullptr;
    /// Takes the world's place while Select is in hand.
    QWidget* stage = nullptr;
};

/// New widgets, with no parent. Called once for each mode.
ModeParts partsOf(Mode mode, Studio& studio);

/// The object name of the action that switches to it.
const char* actionNameOf(Mode mode);

/// Wraps `part`, so that it can show only in one mode, whatever else hides it.
QWidget* onlyIn(Mode mode, Workbench& bench, QWidget* part);

} // namespace craton
