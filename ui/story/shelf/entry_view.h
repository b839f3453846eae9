#pragma once

#include "core/story/shelf/place_index.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"
#include "ui/panels/card.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace craton {

/// One place of the gazetteer: where it is, its setting, any warning, and the author's note. The
/// note becomes an undo step when the author pauses, or turns to something else.
class EntryView : public Card {
    Q_OBJECT

public:
    explicit EntryView(Document& document);

    /// With null it hides.
    void showEntry(const PlaceIndex::Entry* entry);
    std::optional<int> placeId() const { return id_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Place* place() const;
    void follow();
    void findSetting(const Place& shown);
    void storeNote();

    Document& document_;
    std::optional<int> id_;
    QString about_;
    /// The note as the document last had it.
    std::optional<QString> stored_note_;
    QLabel* where_;
    QLabel* setting_;
    QLabel* warning_;
    QLabel* lock_;
    QPlainTextEdit* note_;
    /// Runs while the note has words that the document lacks.
    QTimer pause_;
    Worker worker_;
};

} // namespace craton
