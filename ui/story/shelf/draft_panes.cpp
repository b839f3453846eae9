#include "ui/story/shelf/draft_panes.h"

#include "ui/story/shelf/changes_card.h"
#include "ui/story/shelf/spotlight.h"
#include "ui/views/pane_overlay.h"

namespace craton {

DraftPanes::DraftPanes(Studio& studio, WorldPane& today, QBoxLayout& row, QObject* parent)
    : QObject(parent), studio_(studio), today_(today), row_(row) {
    connect(&DraftDesk::of(studio), &DraftDesk::comparisonWanted, this, &DraftPanes::start);
    connect(&studio.document, &Document::wasReset, this, &DraftPanes::stop);
    // A tool works on today's world, which two drafts hide.
    connect(&studio.toolbox, &Toolbox::toolChanged, this, [this] {
        if (today_.isHidden() && !studio_.toolbox.isSelecting()) {
            stop();
        }
    });
}

DraftPanes::~DraftPanes() {
    stop();
}

void DraftPanes::start(DraftDesk::DraftRef earlier, DraftDesk::DraftRef later) {
    stop();
    Q_EMIT starting();
    const auto& drafts = studio_.document.committed().drafts;
    if (later && std::ranges::find(drafts, later) < std::ranges::find(drafts, earlier)) {
        std::swap(earlier, later);
    }
    comparison_ = std::make_unique<DraftComparison>(studio_, earlier, later);
    today_.setCaption(comparison_->names().back());
    today_.setVisible(later == nullptr);
    for (const auto& draft : comparison_->drafts()) {
        addPane(*draft, comparison_->names()[std::ssize(panes_)]);
    }
    auto* card = new ChangesCard(studio_, *comparison_);
    card_ = card;
    // Queued, because stopping deletes the card and the comparison.
    connect(card, &Card::closed, this, &DraftPanes::stop, Qt::QueuedConnection);
    connect(
        comparison_.get(), &DraftComparison::failed, this,
        [this](const QString& cause) {
            stop();
            Q_EMIT failed(tr("The drafts cannot be compared: %1").arg(cause));
        },
        Qt::QueuedConnection);
    Q_EMIT cardAdded(card);
}

void DraftPanes::addPane(OpenDraft& draft, const QString& name) {
    auto* pane = new WorldPane(draft.source(), studio_.camera, nullptr, kind_);
    pane->setCaption(name);
    new PaneOverlay(*pane, [&draft](QPainter& painter, const Projection& view) {
        draft.names().draw(painter, view);
    });
    connect(&draft, &Workbench::markersChanged, pane, [pane] { pane->view().redraw(); });
    Spotlight::of(studio_).shineOn(*pane);
    row_.insertWidget(static_cast<int>(panes_.size()), pane, 1);
    panes_.push_back(pane);
    Q_EMIT paneAdded(pane);
}

void DraftPanes::stop() {
    if (!comparison_) {
        return;
    }
    delete std::exchange(card_, nullptr);
    for (WorldPane* pane : std::exchange(panes_, {})) {
        // A view that is deleted under the cursor is sent a mouse move when it is half gone.
        pane->hide();
        delete pane;
    }
    comparison_.reset();
    Spotlight::of(studio_).clear();
    today_.setCaption({});
    today_.show();
}

void DraftPanes::setKind(ViewKind kind) {
    kind_ = kind;
    for (WorldPane* pane : panes_) {
        pane->setKind(kind);
    }
}

bool DraftPanes::isAtRest() const {
    return !DraftDesk::of(studio_).isBusy() && !Spotlight::of(studio_).isBusy() &&
           (!comparison_ || !comparison_->isBusy()) &&
           std::ranges::all_of(panes_, &WorldPane::isSharp);
}

} // namespace craton
