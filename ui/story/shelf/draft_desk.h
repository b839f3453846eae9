#pragma once

#include "core/story/drafts.h"
#include "ui/window/studio.h"

namespace craton {

/// Keeps and restores drafts, and publishes and unlocks books. Each is one undo step. The work is
/// done off the GUI thread, one piece at a time, once the world has its detail.
class DraftDesk : public QObject {
    Q_OBJECT

public:
    using DraftRef = std::shared_ptr<const Draft>;

    /// The studio's one.
    static DraftDesk& of(Studio& studio);

    /// Such as "First draft": the next that no draft has.
    QString suggestedName() const;
    /// The world as it is at this moment, whatever is edited while its detail is added.
    void keep(const QString& name);
    void restore(const DraftRef& draft);
    void rename(const DraftRef& draft, const QString& name);
    void remove(const DraftRef& draft);
    /// With a null `other`, it is compared with today's world.
    void compare(const DraftRef& draft, const DraftRef& other = {}) {
        Q_EMIT comparisonWanted(draft, other);
    }

    void publish(const QString& name, std::vector<MapPage> pages);
    void lockGround(int book_id, bool locked);
    void lockPlaces(int book_id, bool locked);
    void forgetBook(int book_id);

    /// What is under way, or an empty string.
    const QString& activity() const { return activity_; }
    bool isBusy() const { return !activity_.isEmpty(); }
    void cancel();

Q_SIGNALS:
    void activityChanged();
    void comparisonWanted(const craton::DraftDesk::DraftRef& draft,
                          const craton::DraftDesk::DraftRef& other);
    void failed(const QString& cause);

private:
    explicit DraftDesk(Studio& studio);

    /// False, with a word to the author, if something else is under way or `check` throws.
    bool begin(const QString& activity, const QString& failure, const std::function<void()>& check);
    void whenSettled(std::function<void()> step);
    void followState();
    /// Null, with a word to the author, if the world was stopped short of its detail.
    std::shared_ptr<const World> finishedWorld();
    void settle(const QString& step_name, const Authored& from, const Authored& to,
                const std::shared_ptr<const World>& world);
    void finish();

    Studio& studio_;
    QString activity_;
    /// With %1 for the cause.
    QString failure_;
    std::function<void()> waiting_;
    /// Rises with each cancel, so that a late result is dropped.
    int tenure_ = 0;
    Worker worker_;
};

} // namespace craton
