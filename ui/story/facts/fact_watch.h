#pragma once

#include "core/story/facts/audit.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"

namespace craton {

/// Checks a document's facts and places after every edit, off the GUI thread.
class FactWatch : public QObject {
    Q_OBJECT

public:
    /// The document's own, which the first call makes.
    static FactWatch& of(Document& document);

    /// The latest, which may be of an earlier edit. Null before the first.
    const std::shared_ptr<const Audit>& audit() const { return audit_; }
    /// Whether that is of what is authored now.
    bool isCurrent() const;
    /// Whether it was made on the quick first version of the world.
    bool isQuick() const { return audit_ && audit_->world->isDraft(); }
    bool isBusy() const { return checker_.isBusy() || is_due_; }
    /// What the last edit to the land, the places or the paces broke.
    const Breakage& breakage() const { return breakage_; }
    /// Why there is no audit of what is authored now, if a check has failed.
    const QString& failure() const { return failure_; }

Q_SIGNALS:
    void changed();
    /// An edit has broken something, or has turned out not to. One line for the status bar.
    void told(const QString& news);

private:
    explicit FactWatch(Document& document);

    void schedule();
    void check();
    void take(std::shared_ptr<const Audit> audit);
    void announce(const Breakage& earlier, bool was_quick);

    Document& document_;
    std::shared_ptr<const Audit> audit_;
    /// From before the last edit, with no world.
    std::optional<Audit> baseline_;
    bool baseline_is_quick_ = false;
    Breakage breakage_;
    QString failure_;
    /// What the latest check was asked about.
    std::weak_ptr<const World> asked_world_;
    Authored asked_;
    int round_ = 0;
    bool is_due_ = false;
    Worker checker_;
};

/// `after`, with what must follow from its change to the document, as core/story/facts/upkeep.h
/// has it.
Authored withUpkeep(const Document& document, Authored after);

} // namespace craton
