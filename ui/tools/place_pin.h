#pragma once

#include "ui/tools/selectable.h"

namespace craton {

/// The place that was clicked, where nothing else stands.
class PlacePin : public Selectable {
    Q_OBJECT

public:
    using Selectable::Selectable;

    const std::optional<Vec3>& selectedPlace() const { return place_; }
    void selectPlace(const Vec3& place);
    void selectNothing();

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
};

} // namespace craton
