#pragma once

#include "core/model/names.h"
#include "ui/look/drawing.h"

namespace craton {

class Toolbox;

/// A tool for each kind of place, and the markers that show what they have made.
void addNames(Toolbox& toolbox);

Drawing drawingOf(PlaceKind kind);

} // namespace craton
