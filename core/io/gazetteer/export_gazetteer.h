#pragma once

#include "core/story/shelf/version.h"

#include <QString>

namespace craton {

struct GazetteerRequest {
    QString title;
    /// With a page, it has only the ground and the places that the page shows.
    std::optional<MapPage> page{};
    bool has_notes = true;
    /// Of the web page's map.
    std::string style = "physical";
};

/// Whether the path ends in .md, .html or .csv.
bool isGazetteer(const QString& path);

/// The extension picks the format. All or nothing, as `exportMap` is. A web page needs a
/// `QGuiApplication`.
void exportGazetteer(const WorldVersion& version, const GazetteerRequest& request,
                     const QString& path, const ProgressReport& report = {});

} // namespace craton
