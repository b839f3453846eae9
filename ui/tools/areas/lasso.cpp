#include "ui/tools/areas/lasso.h"

#include "core/areas/enclosure.h"
#include "core/story/wording.h"
#include "ui/tools/marker_ink.h"

#include <utility>

namespace craton {
namespace {

constexpr int kMostCorners = 160;
constexpr int kCircleCorners = 72;
/// A trail whose ends are this share of its length apart was meant to be straight.
constexpr double kStraightShare = 0.9;

/// To about a hundred metres, so that a recipe stays easy to read.
std::vector<LatLon> written(const Polyline& line) {
    std::vector<LatLon> corners;
    for (const Vec3& point : line) {
        const LatLon place = latLonOf(point);
        corners.push_back(
            {std::round(place.lat_deg * 1000) / 1000, std::round(place.lon_deg * 1000) / 1000});
    }
    return corners;
}

} // namespace

QPainterPath outlinePath(const Projection& view, const std::vector<LatLon>& outline) {
    constexpr double kStepRad = 0.02;
    Polyline points;
    for (std::size_t k = 0; k < outline.size(); ++k) {
        const Vec3 from = pointAt(outline[k]);
        const Vec3 to = pointAt(outline[(k + 1) % outline.size()]);
        const int steps = 1 + static_cast<int>(angleBetween(from, to) / kStepRad);
        for (int step = 0; step < steps; ++step) {
            points.push_back((from * (steps - step) + to * step).normalized());
        }
    }
    points.push_back(points.front());
    return pathThrough(view, points);
}

bool Lasso::press(const Pointer& pointer) {
    if (pointer.point) {
        trail_ = {*pointer.point};
        last_position_ = pointer.position;
    }
    return pointer.point.has_value();
}

void Lasso::drag(const Pointer& pointer) {
    if (!trail_.empty() && pointer.point && hasLeft(last_position_, pointer.position)) {
        trail_.push_back(*pointer.point);
        last_position_ = pointer.position;
        bench().repaint();
    }
}

Polyline Lasso::outline() const {
    const Vec3& start = trail_.front();
    const double length_rad = lengthOf(trail_);
    const double span_rad = angleBetween(start, trail_.back());
    if (span_rad < kStraightShare * length_rad) {
        return std::ssize(trail_) > kMostCorners ? respaced(trail_, length_rad / kMostCorners)
                                                 : trail_;
    }
    Polyline circle;
    for (int corner = 0; corner < kCircleCorners; ++corner) {
        circle.push_back(
            travel(start, directionAt(start, 360.0 * corner / kCircleCorners), span_rad));
    }
    return circle;
}

void Lasso::release() {
    if (trail_.empty()) {
        return;
    }
    const bool is_tap = trail_.size() == 1;
    const Vec3 start = trail_.front();
    Area area{.outline = written(outline())};
    cancel();
    if (is_tap) {
        tap(start);
        return;
    }
    try {
        const Enclosure checked(area);
    } catch (const InputError&) {
        bench().refuse(describe(std::current_exception()));
        return;
    }
    enclose(std::move(area.outline));
}

void Lasso::tap(const Vec3& /*point*/) {
    bench().tell(tr("Draw round the area, or drag outwards from its middle."));
}

bool Lasso::cancel() {
    const bool was_drawing = !std::exchange(trail_, {}).empty();
    bench().repaint();
    return was_drawing;
}

void Lasso::draw(QPainter& painter, const Projection& view) const {
    if (trail_.size() > 1) {
        drawInk(painter, outlinePath(view, written(outline())), colour_, 2);
    }
}

} // namespace craton
