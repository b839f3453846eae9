#pragma once

#include "ui/window/studio.h"

#include <QWidget>

namespace craton {

/// The world's drafts, over its published books.
QWidget* makeDraftsPanel(Studio& studio);

} // namespace craton
