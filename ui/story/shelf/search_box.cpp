#include "ui/story/shelf/search_box.h"

#include "ui/look/parts.h"
#include "ui/story/shelf/shelf_parts.h"
#include "ui/story/shelf/spotlight.h"
#include "ui/tools/names/name_markers.h"

namespace craton {
namespace {

constexpr int kMostAnswers = 8;
constexpr int kAnswersPx = 280;
constexpr int kWidestPx = 200;

} // namespace

SearchBox::SearchBox(Studio& studio, const QAction& summon)
    : studio_(studio), search_(new PlaceSearch(studio.document, this)),
      answers_(new QListView(this)) {
    setObjectName("search");
    setAccessibleName(tr("Find a place"));
    setPlaceholderText(tr("Search"));
    setToolTip(tipOf(tr("Find a place"), summon.shortcut(),
                     tr("By its name, its kind, its realm or a word of your note")));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    setMaximumWidth(kWidestPx);
    dressField(*this);
    QAction* glass = addAction(
        iconOf(Drawing().circle({10.5, 10.5}, 6).line({{15, 15}, {20, 20}}), colours::kMuted),
        LeadingPosition);
    for (QToolButton* lens : findChildren<QToolButton*>()) {
        lens->setAccessibleName(accessibleName());
    }

    dressList(*answers_, "search answers", tr("Places that were found"));
    answers_->setModel(search_);
    answers_->setWindowFlags(Qt::Popup);
    answers_->setFrameShape(QFrame::StyledPanel);
    answers_->viewport()->setAutoFillBackground(true);
    answers_->setFocusProxy(this);
    answers_->installEventFilter(this);

    connect(&summon, &QAction::triggered, this, [this] {
        setFocus(Qt::ShortcutFocusReason);
        selectAll();
    });
    connect(this, &QLineEdit::textChanged, this, [this, glass](const QString& query) {
        // On a laptop the words need its room.
        glass->setVisible(query.isEmpty());
        search_->setQuery(query);
        search_->setAwake(!query.isEmpty());
    });
    connect(search_, &PlaceSearch::answered, this, &SearchBox::showAnswers);
    connect(answers_, &QListView::clicked, this,
            [this](const QModelIndex& row) { visit(row.row()); });
}

QSize SearchBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance(placeholderText()) + 44,
            QLineEdit::sizeHint().height()};
}

bool SearchBox::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

bool SearchBox::eventFilter(QObject* watched, QEvent* event) {
    // A pop-up takes the keyboard, though the author is still typing.
    const bool is_typing = event->type() == QEvent::KeyPress ||
                           event->type() == QEvent::InputMethod ||
                           event->type() == QEvent::ShortcutOverride;
    if (watched == answers_ && is_typing) {
        this->event(event);
        return true;
    }
    if (watched == answers_ && event->type() == QEvent::MouseButtonPress &&
        !answers_->underMouse()) {
        answers_->hide();
    }
    return QLineEdit::eventFilter(watched, event);
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
    const int row = answers_->currentIndex().row();
    switch (event->key()) {
    case Qt::Key_Escape:
        finish();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        visits_first_ = search_->isBusy();
        if (!visits_first_ && !text().isEmpty()) {
            visit(std::max(row, 0));
        }
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (const int next = row + (event->key() == Qt::Key_Up ? -1 : 1); search_->entryAt(next)) {
            answers_->setCurrentIndex(search_->index(next));
        }
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void SearchBox::showAnswers() {
    if (std::exchange(visits_first_, false)) {
        visit(0);
    } else if (text().isEmpty() || search_->rowCount({}) == 0 || !hasFocus()) {
        answers_->hide();
    } else {
        fitList(*answers_, 1, kMostAnswers);
        answers_->setFixedWidth(kAnswersPx);
        answers_->move(mapToGlobal(QPoint(0, height() + 2)));
        answers_->setCurrentIndex(search_->index(0));
        answers_->show();
    }
}

void SearchBox::visit(int row) {
    const PlaceIndex::Entry* const entry = search_->entryAt(row);
    Toolbox& toolbox = studio_.toolbox;
    if (entry == nullptr) {
        toolbox.tell(tr("No place has the words “%1”.").arg(text()));
        return;
    }
    // Publish shows a page, and not the world.
    if (toolbox.mode() == Mode::Publish) {
        toolbox.setMode(Mode::Name);
    }
    if (toolbox.mode() == Mode::Name && toolbox.isSelecting()) {
        toolbox.selectable<NameMarkers>().selectId(entry->id);
    }
    Spotlight::of(studio_).showPlace(entry->id);
    toolbox.tell(tr("%1: %2").arg(entry->name, entry->about()));
    finish();
}

void SearchBox::finish() {
    answers_->hide();
    clear();
    Q_EMIT finished();
}

} // namespace craton
