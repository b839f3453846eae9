#pragma once

#include "ui/story/facts/fact_desk.h"

#include <QWidget>

namespace craton {

/// The fact in hand as a sentence with blanks to fill in, and what can be done about it.
QWidget* makeFactEditor(FactDesk& desk, Document& document);
/// "Make it so", and the remedies that it finds.
QWidget* makeRemedyList(FactDesk& desk);

/// Such as "A journey takes so many days".
QString titleOf(Fact::Kind kind);

} // namespace craton
