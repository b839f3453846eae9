#pragma once

#include "ui/look/parts.h"
#include "ui/tools/plates/plate_chart.h"

namespace craton {

/// The recipe's plate edits, newest first, each with a button that removes it. It hides with none.
class PlateEditList : public QWidget {
    Q_OBJECT

public:
    PlateEditList(Workbench& bench, const PlateChart& chart);

    void refresh();
    /// The edit whose row is under the cursor, or null.
    const PlateEdit* pointedAt() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    QWidget* rowFor(const PlateEdit& edit);
    void remove(int id);

    Workbench& bench_;
    const PlateChart& chart_;
    std::vector<PlateEdit> edits_;
    bool shows_all_ = false;
    std::optional<int> pointed_id_;
    QVBoxLayout* rows_;
    QPushButton* more_;
};

/// Marks where an edit was made.
void drawPlateEdit(QPainter& painter, const Projection& view, const PlateEdit& edit);

} // namespace craton
