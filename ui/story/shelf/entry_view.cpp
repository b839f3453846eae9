#include "ui/story/shelf/entry_view.h"

#include "core/model/turn.h"
#include "core/story/drafts.h"
#include "core/story/facts/verdict.h"
#include "core/story/lore/setting.h"
#include "core/story/wording.h"

#include <QKeyEvent>

namespace craton {
namespace {

constexpr int kPauseMs = 2000;
constexpr int kNoteLines = 4;

} // namespace

EntryView::EntryView(Document& document)
    : document_(document), where_(noteLabel()), setting_(plainLabel()), warning_(plainLabel()),
      lock_(noteLabel()), note_(new QPlainTextEdit) {
    setObjectName("gazetteer entry");
    setting_->setObjectName("setting");
    warning_->setObjectName("place warning");
    warning_->setForegroundRole(QPalette::Link);
    note_->setObjectName("place note");
    note_->setAccessibleName(tr("Your note"));
    note_->setPlaceholderText(tr("Your note"));
    note_->setTabChangesFocus(true);
    note_->setFixedHeight(kNoteLines * fontMetrics().lineSpacing() + 14);
    note_->installEventFilter(this);
    body().setSpacing(6);
    for (QLabel* label : {where_, setting_, warning_, lock_}) {
        label->setWordWrap(true);
        add(label);
    }
    for (QLabel* label : findChildren<QLabel*>()) {
        // So that one long word cannot widen the panel.
        label->setMinimumWidth(1);
    }
    add(note_);
    hide();

    pause_.setSingleShot(true);
    pause_.setInterval(kPauseMs);
    connect(&pause_, &QTimer::timeout, this, &EntryView::storeNote);
    connect(note_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&document, &Document::wasReset, this, [this] {
        pause_.stop();
        id_.reset();
    });
    connect(&document, &Document::fileChanged, this, &EntryView::follow);
    connect(&document, &Document::worldChanged, this, &EntryView::follow);
}

const Place* EntryView::place() const {
    return id_ ? placeWithId(document_.committed().places, *id_) : nullptr;
}

void EntryView::showEntry(const PlaceIndex::Entry* entry) {
    const std::optional<int> id = entry ? std::optional(entry->id) : std::nullopt;
    about_ = entry ? entry->about() : QString();
    if (id != id_) {
        if (pause_.isActive()) {
            storeNote();
        }
        id_ = id;
        stored_note_.reset();
        window()->installEventFilter(this);
        setting_->clear();
        warning_->hide();
    }
    follow();
}

void EntryView::follow() {
    const Place* const shown = place();
    setVisible(shown != nullptr);
    if (shown == nullptr) {
        return;
    }
    const Authored& authored = document_.committed();
    setTitle(shown->name.empty() ? tr("(no name)") : QString::fromStdString(shown->name));
    const LatLon on_map = Turn(authored.recipe.parameters).latLonOnMap(pointAt(shown->at));
    where_->setText(tr("%1, %2").arg(about_, describe(on_map)));
    const Book* const book = bookLockingPlace(authored, shown->id);
    lock_->setText(book ? tr("Locked, because it is on a map in “%1”.").arg(book->name)
                        : QString());
    lock_->setVisible(book != nullptr);
    const QString note = QString::fromStdString(shown->note);
    const bool is_news = std::exchange(stored_note_, note) != note;
    if (is_news && !pause_.isActive() && note != note_->toPlainText()) {
        const QSignalBlocker quiet(note_);
        note_->setPlainText(note);
    }
    findSetting(*shown);
}

void EntryView::findSetting(const Place& shown) {
    if (!document_.world() || !isVisible()) {
        return;
    }
    worker_.run(
        [world = document_.world(), places = document_.committed().places, shown] {
            const std::vector<PlaceFlag> flags = flagPlaces(world, {&shown, 1});
            return std::pair(settingOf(world, places, shown),
                             flags.empty() ? QString() : flags.front().sentence);
        },
        [this, id = shown.id](const std::pair<QString, QString>& lines) {
            if (id == id_) {
                setting_->setText(lines.first);
                warning_->setText(lines.second);
                warning_->setVisible(!lines.second.isEmpty());
            }
        });
}

void EntryView::storeNote() {
    pause_.stop();
    Authored authored = document_.committed();
    const auto noted = std::ranges::find(authored.places, id_.value_or(-1), &Place::id);
    if (noted == authored.places.end()) {
        return;
    }
    const std::string note = note_->toPlainText().toStdString();
    if (note.size() > kLongestNoteBytes) {
        // The words stay in the field, for the author to shorten.
        warning_->setText(
            tr("This note is longer than the %1 bytes that one may be, and is not kept.")
                .arg(numberText(kLongestNoteBytes)));
        warning_->show();
        return;
    }
    noted->note = note;
    document_.editAuthored(tr("Write a note"), std::move(authored));
}

bool EntryView::eventFilter(QObject* watched, QEvent* event) {
    // So that Save and Quit find the note in the document.
    const QEvent::Type type = event->type();
    const bool is_command =
        type == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
    if (pause_.isActive() && (is_command || type == QEvent::FocusOut || type == QEvent::Close)) {
        storeNote();
    }
    return Card::eventFilter(watched, event);
}

} // namespace craton
