#pragma once

#include "ui/tools/names/feature_sketch.h"
#include "ui/tools/names/name_overlay.h"
#include "ui/tools/selectable.h"

namespace craton {

/// Shows the names in every mode, and in Name lets Select take hold of marks, labels and lines.
class NameMarkers : public Selectable {
    Q_OBJECT

public:
    explicit NameMarkers(Workbench& bench);

    NameOverlay& overlay() const { return *overlay_; }

    /// The place that is selected, or that the tool in hand has just made. Null for none.
    const Place* current() const;
    void setCurrent(std::optional<int> id);
    /// With Select in hand.
    void selectId(int id);
    /// What the current place covers, once that is known. Its feature is null if it was not found.
    const std::optional<FeatureSketch>& currentSketch() const { return sketch_; }

    /// One undo step. It gets a free id and a name to type over, and becomes the current place.
    void add(Place place);
    /// One undo step, or with no `step_name` a preview.
    void change(int id, const QString& step_name, const std::function<void(Place&)>& alter);
    /// The site whose mark is under the cursor.
    std::optional<int> siteAt(const Pointer& pointer) const;

    bool showsIn(Mode /*mode*/) const override { return true; }
    bool isBusy() const override { return overlay_->isBusy() || finder_.isBusy(); }
    std::optional<Hit> hit(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void cancel() override;
    void draw(QPainter& painter, const Projection& view) const override;
    void deselect() override { setCurrent(std::nullopt); }
    bool selectionExists() const override { return current() != nullptr; }
    QString deleteTitle() const override;
    void eraseSelection(Authored& authored) const override;
    void fillCard(ToolCard& card) override;

Q_SIGNALS:
    void currentChanged();
    /// The current place wants its name typed.
    void added();
    /// The author wants to draw the current realm or road again.
    void redrawWanted();

private:
    enum class Part : std::uint8_t { Point, Letters, Line };
    struct Grip {
        int id = 0;
        Part part = Part::Point;
        Hit hit{};
        /// From the cursor to the point, or to the label's middle.
        QPointF lead{};
        /// Where that has been dragged to.
        std::optional<Vec3> ground{};
    };

    std::optional<Grip> gripAt(const Pointer& pointer) const;
    void sketchCurrent();
    void drawCurrent(QPainter& painter, const Projection& view, const Place& place) const;

    NameOverlay* overlay_;
    std::optional<int> current_;
    std::optional<Grip> held_;
    std::optional<FeatureSketch> sketch_;
    /// What `sketch_` is of.
    Place sketched_;
    std::weak_ptr<const World> sketched_world_;
    Worker finder_;
};

/// In the author's language.
QString titleOf(PlaceKind kind);

} // namespace craton
