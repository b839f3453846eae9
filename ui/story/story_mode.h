#pragma once

#include "ui/window/studio.h"

namespace craton {

/// The side panel of Story: its tabs, and the page of the one that is chosen.
QWidget* makeStoryPanel(Studio& studio);

/// The world of the tutorial.
Authored exampleWorld();

} // namespace craton
