#pragma once

#include "ui/window/studio.h"

#include <QWidget>

namespace craton {

/// Every place, to be searched, with the setting and the author's note of the chosen one.
QWidget* makeGazetteerPanel(Studio& studio);

} // namespace craton
