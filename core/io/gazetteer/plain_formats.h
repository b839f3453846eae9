#pragma once

#include "core/model/turn.h"
#include "core/story/shelf/gazetteer.h"

namespace craton {

/// Those that have a name, under their initials. The author's words stay plain text.
QString markdownOf(std::span<const GazetteerEntry> entries, const QString& title);

/// All of them, as `placesInList` and any spreadsheet read them.
QString csvOf(std::span<const GazetteerEntry> entries, const Turn& turn);

} // namespace craton
