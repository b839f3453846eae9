#pragma once

#include "core/atlas/pages/layout.h"
#include "core/atlas/sheet/sheet.h"
#include "core/io/disk.h"
#include "core/sphere/parallel.h"

namespace craton {

/// One page for each leaf, with its trim and bleed boxes. Lines are vector, lettering is text in
/// embedded fonts, and black is the black ink alone. Washes are embedded at `dpi`.
void writePdf(const Sheet& sheet, const std::vector<Leaf>& leaves, const QString& title, double dpi,
              OutputFile& file, const ProgressReport& report);

} // namespace craton
