#pragma once

#include "ui/window/studio.h"

#include <QWidget>

namespace craton {

/// Reads a spreadsheet's list off the GUI thread, and merges it into the places as one undo step.
void importPlaces(Studio& studio, const QString& path);

/// Asks for a spreadsheet's list of places, and imports it.
void askToImportPlaces(QWidget& window, Studio& studio);

/// Asks what the gazetteer is to hold and where it is to go, and exports it.
void askToExportGazetteer(QWidget& window, Studio& studio);

} // namespace craton
