#pragma once

#include "core/atlas/pages/compositor.h"
#include "core/io/export_map.h"

namespace craton {

// Both are all or nothing, as `exportMap` is. They give the names that did not fit.

/// The extension of `path` picks the format.
std::vector<LeftOut> exportPage(const Compositor& compositor, const Authored& authored,
                                const MapPage& page, const QString& path,
                                const ProgressReport& report = {});

/// One zip of all that a publisher asks for, in black ink whatever the page's style: a PDF, a 600
/// dpi TIFF, an ebook's overview with its enlargements, and a list of the names.
std::vector<LeftOut> exportPublishersSet(const Compositor& compositor, const Authored& authored,
                                         const MapPage& page, const QString& path,
                                         const ProgressReport& report = {});

} // namespace craton
