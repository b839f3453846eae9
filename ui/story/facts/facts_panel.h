#pragma once

#include "ui/window/studio.h"

namespace craton {

/// The facts with their verdicts, what the last edit broke, and the places that are flagged.
QWidget* makeFactsPanel(Studio& studio);

/// For the status bar: how many facts are broken. A click shows them.
QWidget* makeFactsLamp(Studio& studio);

} // namespace craton
