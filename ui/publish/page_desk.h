#pragma once

#include "core/model/pages.h"
#include "ui/window/studio.h"

namespace craton {

/// The page in hand, and every edit of the list of pages. A world with none shows a suggestion,
/// which joins the list at its first change.
class PageDesk : public QObject {
    Q_OBJECT

public:
    explicit PageDesk(Studio& studio);

    Studio& studio() const { return studio_; }
    /// Never empty.
    std::vector<MapPage> pages() const;
    int index() const { return index_; }
    /// With the drag that is under way.
    MapPage page() const { return draft_ ? *draft_ : pages()[index_]; }

    void choose(int index);
    /// One undo step, unless nothing changes. It ends a drag.
    void edit(const QString& step_name, const std::function<void(MapPage&)>& change);
    /// Shows the middle of a drag, or with nothing abandons it.
    void draft(std::optional<MapPage> page);
    bool hasDraft() const { return draft_.has_value(); }

    /// On the same paper as the page in hand.
    void add();
    void duplicate();
    void remove();

    /// Both wait for the world's detail, and show their progress in the status line.
    void exportTo(const QString& path);
    void exportSetTo(const QString& path);

Q_SIGNALS:
    /// The list, the page in hand, or anything else that the author has made.
    void changed();

private:
    void store(const QString& step_name, std::vector<MapPage> pages, int index);
    void append(const QString& step_name, MapPage page);

    Studio& studio_;
    int index_ = 0;
    std::optional<MapPage> draft_;
};

} // namespace craton
