#include "ui/tools/place_pin.h"

#include "ui/tools/marker_ink.h"

namespace craton {

void PlacePin::selectPlace(const Vec3& place) {
    place_ = place;
    bench().select(*this);
    Q_EMIT selectionChanged();
}

void PlacePin::selectNothing() {
    bench().selectNothing();
}

std::optional<Hit> PlacePin::hit(const Pointer& pointer) const {
    if (!pointer.point) {
        return std::nullopt;
    }
    return Hit{.rank = Hit::Rank::Ground, .cursor = Qt::ArrowCursor};
}

void PlacePin::click(const Pointer& pointer) {
    if (pointer.point) {
        selectPlace(*pointer.point);
    }
}

void PlacePin::draw(QPainter& painter, const Projection& view) const {
    if (const auto position = place_ ? view.positionOf(*place_) : std::nullopt) {
        drawPin(painter, *position);
    }
}

void PlacePin::deselect() {
    place_.reset();
    Q_EMIT selectionChanged();
}

} // namespace craton
