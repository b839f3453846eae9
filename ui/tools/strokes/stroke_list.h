#pragma once

#include "ui/tools/strokes/stroke_markers.h"

#include <QListWidget>

namespace craton {

/// Every stroke, the newest first. A tick shows or hides one, and a click selects it.
class StrokeList : public QWidget {
    Q_OBJECT

public:
    StrokeList(Toolbox& toolbox, StrokeMarkers& markers);

    void refresh();

protected:
    void leaveEvent(QEvent* event) override;

private:
    void goTo(const QListWidgetItem* row);

    Toolbox& toolbox_;
    StrokeMarkers& markers_;
    QListWidget* rows_;
    /// The click that ticks a row does not also select it.
    bool was_ticked_ = false;
};

} // namespace craton
