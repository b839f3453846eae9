#pragma once

#include "core/atlas/sheet/sheet.h"
#include "core/io/disk.h"
#include "core/sphere/parallel.h"

namespace craton {

/// The layered format of Krita and GIMP: a zip with a transparent PNG for each layer.
void writeOpenRaster(const Sheet& sheet, double dpi, OutputFile& file,
                     const ProgressReport& report);

} // namespace craton
