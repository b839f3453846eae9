#pragma once

#include "ui/look/parts.h"

namespace craton {

/// An entry of a list that stands for something on the map: a title, some prose and a row of words
/// to click, beside a bar of colour. It says when the cursor or the keyboard is on it.
class HoverRow : public QWidget {
    Q_OBJECT

public:
    /// `ink` is one of the widgets' colours.
    HoverRow(const QString& title, const QString& text, const QColor& ink);

    /// `name` is its object name.
    QToolButton* addWord(const QString& name, const QString& word, const QString& tip);
    void setLit(bool is_lit);

Q_SIGNALS:
    void attended(bool is_attended);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const QColor& ink_;
    QHBoxLayout* words_;
    bool is_lit_ = false;
};

/// Wrapped sentences that can be copied. A number stays on one line with its unit.
QLabel* proseLabel(QString text);

/// Takes every widget out of a layout. They are deleted later, as one may be handling a click.
void emptyOut(QLayout& layout);

} // namespace craton
