#pragma once

#include "core/detail/patches/patch_choice.h"

#include <QPainter>

namespace craton {

/// Writes how many patches and triangles each level has, in the colours that tint them.
void drawPatchTally(QPainter& painter, const PatchChoice& choice);

} // namespace craton
