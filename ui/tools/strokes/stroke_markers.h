#pragma once

#include "core/sphere/polyline.h"
#include "ui/tools/toolbox.h"

#include <QVariantAnimation>

namespace craton {

/// Such as "Mountains".
QString titleOf(const Stroke& stroke);
/// The most and the least that the studio offers.
inline constexpr double kLeastStrengthPercent = 5;
inline constexpr double kMostStrengthPercent = 200;

/// The strokes as objects. One shows only while it is under the cursor, is selected, or has just
/// been painted.
class StrokeMarkers : public Selectable {
    Q_OBJECT

public:
    explicit StrokeMarkers(Toolbox& toolbox);

    const Stroke* selectedStroke() const { return selected_ ? find(*selected_) : nullptr; }
    void selectStroke(int id);
    /// Shows a stroke as if the cursor were over it.
    void highlight(std::optional<int> id);
    /// Keeps a new stroke in sight until the world has it.
    void await(int id);
    void setHidden(int id, bool hidden);
    /// Adds the list of all the strokes to a card.
    void addList(ToolCard& card);

    /// The points by which the selected stroke is reshaped.
    Polyline handles(const Projection& view) const;

    std::optional<Hit> hit(const Pointer& pointer) const override;
    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override { grip_.reset(); }
    void draw(QPainter& painter, const Projection& view) const override;

    void deselect() override { selected_.reset(); }
    bool selectionExists() const override { return selectedStroke() != nullptr; }
    QString deleteTitle() const override { return tr("Delete stroke"); }
    Recipe withoutSelection(Recipe recipe) const override;
    void fillCard(ToolCard& card) override;

private:
    /// What the cursor is over.
    struct Catch {
        int id = 0;
        std::optional<int> handle;
        Hit hit;
    };
    /// A drag under way.
    struct Grip {
        Stroke before;
        Vec3 pressed;
        /// With none, the whole stroke moves.
        std::optional<int> handle;
        Polyline handles;
        double span_rad = 0;
    };

    const Stroke* find(int id) const;
    std::optional<Catch> catchAt(const Pointer& pointer) const;
    void followWorld();
    void drawSelection(QPainter& painter, const Projection& view, const Stroke& stroke) const;

    Toolbox& toolbox_;
    std::optional<int> selected_;
    std::optional<int> highlighted_;
    std::optional<int> lit_handle_;
    std::optional<Grip> grip_;
    std::vector<int> awaited_;
    /// Those that the world has just shown, while their bands fade.
    std::vector<int> fading_;
    QVariantAnimation fade_;
};

} // namespace craton
