#pragma once

#include "ui/story/shelf/draft_comparison.h"
#include "ui/views/world_pane.h"

#include <QBoxLayout>

namespace craton {

/// Lays drafts out beside today's pane, or in its place, whenever the `DraftDesk` asks for a
/// comparison. All the panes share the studio's camera.
class DraftPanes : public QObject {
    Q_OBJECT

public:
    /// `row` holds `today`. Delete this before either.
    DraftPanes(Studio& studio, WorldPane& today, QBoxLayout& row, QObject* parent);
    ~DraftPanes() override;

    void stop();
    void setKind(ViewKind kind);
    /// Null unless drafts are being compared.
    const DraftComparison* comparison() const { return comparison_.get(); }
    const std::vector<WorldPane*>& panes() const { return panes_; }
    bool isAtRest() const;

Q_SIGNALS:
    /// Before it lays anything out.
    void starting();
    void paneAdded(craton::WorldPane* pane);
    void cardAdded(QWidget* card);
    void failed(const QString& cause);

private:
    void start(DraftDesk::DraftRef earlier, DraftDesk::DraftRef later);
    void addPane(OpenDraft& draft, const QString& name);

    Studio& studio_;
    WorldPane& today_;
    QBoxLayout& row_;
    ViewKind kind_ = ViewKind::Map;
    std::unique_ptr<DraftComparison> comparison_;
    std::vector<WorldPane*> panes_;
    QWidget* card_ = nullptr;
};

} // namespace craton
