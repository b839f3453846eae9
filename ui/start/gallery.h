#pragma once

#include "core/model/recipe.h"
#include "ui/document/worker.h"
#include "ui/start/tiles.h"

#include <QWidget>

namespace craton {

/// Draft worlds to choose from. They are made one at a time off the GUI thread, and only while the
/// gallery is in sight. One is always chosen, and can be taken before its map has come.
class Gallery : public QWidget {
    Q_OBJECT

public:
    Gallery();

    const Recipe& chosen() const { return offers_[chosenIndex()].recipe; }
    void showOthers();
    /// The chosen world stays where it is.
    void showMoreLikeChosen();

Q_SIGNALS:
    void taken();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Offer {
        WorldTile* tile = nullptr;
        Recipe recipe{};
        bool is_due = false;
    };

    std::size_t chosenIndex() const;
    static void offer(Offer& place, Recipe recipe);
    void drawNext();

    std::vector<Offer> offers_;
    /// The one that the worker has.
    std::size_t drawing_ = 0;
    Worker worker_;
};

} // namespace craton
