#pragma once

#include "ui/panels/card.h"

#include <QUndoStack>

namespace craton {

/// Every step that can be undone or redone. A click goes to the world as it was after that step.
class UndoHistory : public Card {
    Q_OBJECT

public:
    explicit UndoHistory(QUndoStack& stack);
};

} // namespace craton
