#pragma once

#include "ui/tools/workbench.h"

namespace craton {

class ToolCard;

/// What lies under the cursor. The highest rank wins, and within it the smallest gap.
struct Hit {
    enum class Rank : std::uint8_t { Ground, Area, Line, Dot, SelectedHandle };

    Rank rank = Rank::Line;
    double gap_px = 0;
    Qt::CursorShape cursor = Qt::PointingHandCursor;
};

/// One kind of object that stands on the world, such as the nuclei, for the Select tool to take
/// hold of. It remembers which of its objects is selected, and then calls `Workbench::select`.
class Selectable : public QObject {
    Q_OBJECT

public:
    explicit Selectable(Workbench& bench) : bench_(bench) {}

    /// In any other mode it is neither drawn nor hit.
    virtual bool showsIn(Mode mode) const { return mode == Mode::Shape; }
    /// Whether it has work under way that will change what it draws.
    virtual bool isBusy() const { return false; }

    virtual std::optional<Hit> hit(const Pointer& pointer) const = 0;
    /// The pointer is empty unless this one's hit has won.
    virtual void hover(const Pointer& /*pointer*/) {}
    /// Its hit has won. Whether it takes the drag; if not, that is a `click` or moves the camera.
    virtual bool press(const Pointer& /*pointer*/) { return false; }
    virtual void click(const Pointer& /*pointer*/) {}
    /// These come only between a `press` that was taken and the first `release` or `cancel`.
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release() {}
    /// The preview is abandoned for it.
    virtual void cancel() {}

    /// With any tool in hand, while the view is of today's world.
    virtual void draw(QPainter& painter, const Projection& view) const = 0;

    /// Forgets its selected object.
    virtual void deselect() = 0;
    /// Asked after each change of the recipe. If not, as after an undo, the selection is dropped.
    virtual bool selectionExists() const = 0;
    /// Such as "Delete nucleus". Empty if the selected object cannot be deleted.
    virtual QString deleteTitle() const { return {}; }
    /// The recipe without the selected object.
    virtual Recipe withoutSelection(Recipe recipe) const { return recipe; }
    /// The same, for an object that is no part of the recipe.
    virtual void eraseSelection(Authored& /*authored*/) const {}
    /// The card that shows while it holds the selection. Called once, when it first does. With a
    /// `deleteTitle`, the card gets its Delete button by itself.
    virtual void fillCard(ToolCard& /*card*/) {}

    bool holdsSelection() const { return bench_.selection() == this; }

protected:
    Workbench& bench() const { return bench_; }
    Document& document() const { return bench_.document(); }

private:
    Workbench& bench_;
};

} // namespace craton
