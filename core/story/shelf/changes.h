#pragma once

#include "core/story/shelf/version.h"

#include <QString>

namespace craton {

/// One way in which a later version differs from an earlier one.
struct VersionChange {
    /// In the order in which they are listed.
    enum class Topic : std::uint8_t { Facts, Strokes, Land, Places, Settings, Maps };

    Topic topic = Topic::Settings;
    /// A sentence of plain text.
    QString text;
    /// Where it was and where it is: lines, or single points. With neither, it is everywhere.
    std::vector<Polyline> was{};
    std::vector<Polyline> now{};
};

/// After this many of one topic, one more line counts the rest.
inline constexpr std::size_t kMostChangesOfTopic = 200;

/// Any thread may call, and a `Job` can cancel it.
std::vector<VersionChange> changesBetween(const WorldVersion& before, const WorldVersion& after);

/// Such as "Land and sea".
QString titleOf(VersionChange::Topic topic);

} // namespace craton
