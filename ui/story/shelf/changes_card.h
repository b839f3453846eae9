#pragma once

#include "ui/panels/card.h"
#include "ui/story/shelf/draft_comparison.h"

#include <QListWidget>

namespace craton {

/// Lists what changed between two versions. Choosing a line shows it on the world.
class ChangesCard : public Card {
    Q_OBJECT

public:
    ChangesCard(Studio& studio, const DraftComparison& comparison);

private:
    void follow();
    void showChange(const QListWidgetItem* item);

    Studio& studio_;
    const DraftComparison& comparison_;
    QLabel* note_;
    QListWidget* list_;
};

} // namespace craton
