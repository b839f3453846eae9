#pragma once

#include <QWidget>

namespace craton {

struct Studio;

/// Finds places that suit a wish, and sites for towns.
QWidget* makeFindPanel(Studio& studio);

} // namespace craton
