#pragma once

#include "core/story/lore/why.h"
#include "ui/tools/selectable.h"

namespace craton {

/// The place that was clicked, where nothing else stands, and what lights up round it.
class PlacePin : public Selectable {
    Q_OBJECT

public:
    using Selectable::Selectable;

    const std::optional<Vec3>& selectedPlace() const { return place_; }
    void selectPlace(const Vec3& place);
    void selectNothing();

    const std::vector<lore::Cause>& litCauses() const { return lit_; }
    void light(std::vector<lore::Cause> causes);
    /// One of the lit causes stands out, and the rest fade.
    void stress(std::optional<int> index);
    /// The summits to which lines of sight are drawn.
    void showSights(std::vector<Vec3> summits);

    bool showsIn(Mode /*mode*/) const override { return true; }
    std::optional<Hit> hit(const Pointer& pointer) const override;
    void click(const Pointer& pointer) override;
    void draw(QPainter& painter, const Projection& view) const override;
    void deselect() override;
    bool selectionExists() const override { return true; }

Q_SIGNALS:
    void selectionChanged();

private:
    std::optional<Vec3> place_;
    std::vector<lore::Cause> lit_;
    std::optional<int> stressed_;
    std::vector<Vec3> sights_;
};

} // namespace craton
