#pragma once

#include "ui/document/dials.h"
#include "ui/document/document.h"
#include "ui/look/parts.h"

#include <QSlider>

namespace craton {

/// A dial as a slider between its two ends, which are buttons that nudge it. A drag is one undo
/// step, and Escape takes it back.
class DialRow : public QWidget {
    Q_OBJECT

public:
    DialRow(Document& document, Dial dial);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* makeEnd(const QString& title, int direction);
    int committedPosition() const;
    Recipe recipeAt(int position) const;
    void choose(int position);
    void refresh();

    Document& document_;
    Dial dial_;
    QSlider* slider_;
    QLabel* value_;
    /// From the press until the release, or until Escape.
    bool is_held_ = false;
};

} // namespace craton
