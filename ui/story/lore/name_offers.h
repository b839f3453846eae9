#pragma once

#include "core/model/names.h"
#include "ui/tools/workbench.h"

#include <QLineEdit>

namespace craton {

class ToolCard;

/// Names in the local tongue, to stand under a field in which a name is typed. A click on one types
/// it and finishes the edit. `subject` says what is being named, or nothing; it is asked whenever
/// the card refreshes.
QWidget* makeNameOffers(ToolCard& card, Workbench& bench, QLineEdit& field,
                        std::function<std::optional<Place>()> subject);

} // namespace craton
