#pragma once

#include "core/areas/enclosure.h"
#include "ui/tools/selectable.h"

namespace craton {

/// The outlines of one of the recipe's lists of areas.
class AreaMarkers : public Selectable {
    Q_OBJECT

public:
    using List = std::vector<Area> Recipe::*;

    AreaMarkers(Workbench& bench, List list, QColor colour)
        : Selectable(bench), list_(list), colour_(colour) {}

    std::optional<Hit> hit(const Pointer& pointer) const override;
    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void draw(QPainter& painter, const Projection& view) const override;
    void deselect() override { selected_.reset(); }
    bool selectionExists() const override;

protected:
    /// Whether the outlines show when they are neither under the cursor nor selected.
    virtual bool showsAll() const = 0;
    virtual QString tag() const = 0;

    int selectedId() const { return selected_.value_or(-1); }
    void selectId(int id);

private:
    const std::vector<Area>& areas() const { return document().recipe().*list_; }
    /// The gap to the nearest outline within reach, and its id.
    std::optional<std::pair<double, int>> nearest(const Pointer& pointer) const;

    List list_;
    QColor colour_;
    std::optional<int> selected_;
    std::optional<int> hovered_;
};

} // namespace craton
