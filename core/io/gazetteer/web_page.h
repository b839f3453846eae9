#pragma once

#include "core/io/gazetteer/export_gazetteer.h"
#include "core/story/shelf/gazetteer.h"

namespace craton {

/// One HTML file that holds its own map, style and script, and forbids itself the network. The
/// author's words are only ever the text of its elements, where resources/gazetteer/page.js reads
/// them.
std::string webPageOf(const WorldVersion& version, const GazetteerRequest& request,
                      std::span<const GazetteerEntry> entries, const ProgressReport& report);

} // namespace craton
