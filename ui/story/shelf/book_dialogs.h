#pragma once

#include "core/story/drafts.h"
#include "ui/window/studio.h"

#include <QWidget>

namespace craton {

/// Asks for a name, and keeps the world as a draft.
void askToKeepDraft(QWidget& window, Studio& studio);

/// Asks for the book's title and pages, and marks it as published.
void askToPublish(QWidget& window, Studio& studio);

/// Shows a book's pages as they were printed, and saves them again.
void showPrintedPages(QWidget& window, Studio& studio, const std::shared_ptr<const Book>& book);

} // namespace craton
