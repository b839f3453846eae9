#pragma once

#include "ui/tools/names/name_markers.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace craton {

/// The author's note on a place. What was typed becomes one undo step when the typing pauses, when
/// the field is left, and before any command's key.
class NoteField : public QPlainTextEdit {
    Q_OBJECT

public:
    NoteField(NameMarkers& markers, Workbench& bench);

    void follow(const Place& place);

protected:
    bool event(QEvent* event) override;

private:
    void keepTyping();
    void store(int id, const std::string& note);

    NameMarkers& markers_;
    Workbench& bench_;
    int id_ = -1;
    /// It runs while there is typing that the document does not have.
    QTimer pause_;
};

} // namespace craton
