#pragma once

#include "ui/story/shelf/place_search.h"
#include "ui/window/studio.h"

#include <QLineEdit>
#include <QListView>

namespace craton {

/// The top bar's search. It lists the places that answer what is typed, and flies to one.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    /// `summon` gives it the keyboard.
    SearchBox(Studio& studio, const QAction& summon);

    QSize sizeHint() const override;

Q_SIGNALS:
    /// The keyboard is free to go back to the world.
    void finished();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showAnswers();
    void visit(int row);
    void finish();

    Studio& studio_;
    PlaceSearch* search_;
    QListView* answers_;
    /// Return was pressed before the answers came.
    bool visits_first_ = false;
};

} // namespace craton
