#pragma once

#include "core/atlas/sheet/sheet.h"
#include "core/io/disk.h"
#include "core/sphere/parallel.h"

namespace craton {

/// Each layer is a named group, and lettering is text. Washes are embedded at `dpi`.
void writeSvg(const Sheet& sheet, const QString& title, double dpi, OutputFile& file,
              const ProgressReport& report);

/// Without the control codes that XML cannot hold.
QString xmlText(QString text);

} // namespace craton
