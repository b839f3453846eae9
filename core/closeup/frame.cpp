#include "core/closeup/frame.h"

#include <numeric>

namespace craton {
namespace {

/// A wider stroke spans enough of the world's cells to change its weather and its rivers.
constexpr double kWidestOwnStrokeKm = 40;
constexpr double kRadiiInFrame = 12;

} // namespace

CloseUpFrame::CloseUpFrame(const CloseUp& closeup, double planet_km)
    : middle_(pointAt(closeup.at)), planet_km_(planet_km), width_km_(closeup.width_km) {
    up_ = directionAt(middle_, closeup.heading_deg);
    right_ = up_.cross(middle_);
}

bool CloseUpFrame::isNear(const CloseUpFrame& other) const {
    return angleBetween(middle_, other.middle_) * planet_km_ <
           (spanKm() + other.spanKm()) / std::numbers::sqrt2;
}

std::vector<int> closeUpOrder(const Recipe& recipe) {
    std::vector<int> order(recipe.closeups.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(
        order, {}, [&](int index) { return std::pair(-recipe.closeups[index].width_km, index); });
    return order;
}

double widestOwnStrokeKm(const CloseUp& closeup) {
    return std::min(closeup.width_km / kRadiiInFrame, kWidestOwnStrokeKm);
}

std::optional<int> ownerOf(const Recipe& recipe, const Stroke& stroke) {
    std::optional<int> owner;
    for (const int index : closeUpOrder(recipe)) {
        const CloseUp& closeup = recipe.closeups[index];
        if (stroke.radius_km > widestOwnStrokeKm(closeup)) {
            break;
        }
        const CloseUpFrame frame(closeup, recipe.parameters.number("planet.radius_km"));
        if (std::ranges::all_of(stroke.points, [&](LatLon point) {
                return frame.outKm(pointAt(point)) < frame.spanKm() / 2;
            })) {
            owner = index;
        }
    }
    return owner;
}

} // namespace craton
