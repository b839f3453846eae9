#pragma once

#include "ui/tools/selectable.h"

namespace craton {

struct Viewpoint;

/// The close-ups' frames, which can be moved, resized, named and deleted.
class FrameMarkers : public Selectable {
    Q_OBJECT

public:
    explicit FrameMarkers(Workbench& bench);

    std::optional<Hit> hit(const Pointer& pointer) const override;
    void hover(const Pointer& pointer) override;
    /// Only a selected frame takes a drag, so that the camera can be dragged from anywhere.
    bool press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override { grip_.reset(); }
    void draw(QPainter& painter, const Projection& view) const override;

    void deselect() override { selected_.reset(); }
    bool selectionExists() const override;
    QString deleteTitle() const override { return tr("Delete close-up"); }
    Recipe withoutSelection(Recipe recipe) const override;
    void fillCard(ToolCard& card) override;

    /// Selects and takes hold of any frame under the cursor, and says whether there was one.
    bool grip(const Pointer& pointer);
    void selectIndex(int index);
    /// With its top to the map's north, and its width brought into range.
    CloseUp uprightFrame(const Vec3& middle, double width_km) const;
    /// An upright one with a corner at `fixed`, that reaches `dragged`.
    CloseUp frameBetween(const Vec3& fixed, const Vec3& dragged) const;
    void drawFrame(QPainter& painter, const Projection& view, const CloseUp& closeup,
                   bool stands_out) const;

private:
    struct Catch {
        int index = 0;
        /// The corner opposite the one under the cursor.
        std::optional<Vec3> anchor;
        double gap_px = 0;
    };
    struct Grip {
        Catch caught;
        Vec3 pressed;
        /// The world follows only when the drag ends.
        CloseUp frame;
    };

    const std::vector<CloseUp>& closeups() const { return document().recipe().closeups; }
    const CloseUp& selected() const { return closeups()[selected_.value_or(0)]; }
    double widestKm() const { return std::min(kWidestCloseUpKm, bench().planetKm()); }
    std::optional<Catch> catchAt(const Pointer& pointer) const;
    Viewpoint viewpointOver(const CloseUp& closeup) const;
    void greetKingdom();

    std::optional<int> selected_;
    std::optional<int> hovered_;
    std::optional<Grip> grip_;
    bool is_new_world_ = false;
};

} // namespace craton
