#include "core/closeup/mark.h"

#include "core/strokes/stroke_shape.h"
#include "core/strokes/trace.h"

namespace craton::closeup {
namespace {

constexpr double kReachRadii = 2.4;
/// `Noise` is made for the unit sphere, so the plane is read at this scale.
constexpr double kOwnKm = 1000;

} // namespace

Mark::Mark(const Setting& setting, const FlatLattice& whole, const Stroke& stroke)
    : stroke_(stroke), key_(setting.key("stroke")(stroke.id)),
      radius_km_(std::max(stroke.radius_km, 0.85 * whole.cellKm())), cell_km_(whole.cellKm()),
      edge_(noise("edge", 2.2, 0.62)) {
    const double planet_km = setting.frame.planetKm();
    const Stroke plain = thinned(stroke, cell_km_ / 4 / planet_km, planet_km);
    Eigen::AlignedBox2d box_km;
    for (std::size_t k = 0; k < plain.points.size(); ++k) {
        const PlaneKm at = setting.frame.toPlane(craton::pointAt(plain.points[k]));
        along_km_.push_back(k == 0 ? 0 : along_km_.back() + (at - points_.back()).norm());
        points_.push_back(at);
        width_shares_.push_back(widthShareAt(plain.pressures.empty() ? 1 : plain.pressures[k]));
        box_km.extend(at);
    }
    const PlaneKm reach = PlaneKm::Constant(reachKm() + cell_km_);
    part_ = whole.part({box_km.min() - reach, box_km.max() + reach});
}

double Mark::reachKm() const {
    // A river's valley is wider than its brush.
    return stroke_.tool == "river" ? std::max(4 * radius_km_, 6 * cell_km_)
                                   : kReachRadii * radius_km_;
}

PlaneKm Mark::pointAt(double along_km) const {
    const auto after = std::ranges::upper_bound(along_km_, std::max(along_km, 0.0));
    if (after == along_km_.end()) {
        return points_.back();
    }
    const auto k = after - along_km_.begin();
    return mix(points_[k - 1], points_[k],
               (along_km - along_km_[k - 1]) / (along_km_[k] - along_km_[k - 1]));
}

Noise Mark::noise(std::string_view purpose, double radii, double gain) const {
    return {key_(purpose), radii * stroke_.radius_km / kOwnKm, 2.2 * cell_km_ / kOwnKm, gain};
}

double Mark::inside(const Spot& spot) const {
    return 1 + squeezed(0.45 * edge_(spot.own), 0.7) - spot.distance_km / spot.radius_km;
}

Vec3 Mark::toOwn(const PlaneKm& at) const {
    const PlaneKm own = (at - points_.front()) / kOwnKm;
    return {own.x(), own.y(), 1};
}

void Mark::sweep(const std::function<void(const Spot&)>& visit) const {
    const double reach_km = reachKm();
    const std::size_t last = points_.size() - 1;
    parallelFor(part_.rows, [&](int row) {
        const double y_km = part_.centre(0, row).y();
        std::vector<Spot> spots(part_.columns, {.own = Vec3::Zero(), .distance_km = reach_km});
        for (std::size_t k = 0; k < std::max<std::size_t>(last, 1); ++k) {
            const std::size_t next = std::min(k + 1, last);
            const PlaneKm& from = points_[k];
            const PlaneKm& to = points_[next];
            if (y_km < std::min(from.y(), to.y()) - reach_km ||
                y_km > std::max(from.y(), to.y()) + reach_km) {
                continue;
            }
            const PlaneKm step = to - from;
            const double per_km2 = 1 / std::max(step.squaredNorm(), 1e-12);
            const int end =
                part_.nodeAt({std::max(from.x(), to.x()) + reach_km, y_km}) % part_.columns;
            for (int column =
                     part_.nodeAt({std::min(from.x(), to.x()) - reach_km, y_km}) % part_.columns;
                 column <= end; ++column) {
                const PlaneKm away = part_.centre(column, row) - from;
                const double share = std::clamp(away.dot(step) * per_km2, 0.0, 1.0);
                const double distance_km = (away - share * step).norm();
                if (Spot& spot = spots[column]; distance_km < spot.distance_km) {
                    spot.distance_km = distance_km;
                    spot.along_km = mix(along_km_[k], along_km_[next], share);
                    spot.radius_km = radius_km_ * mix(width_shares_[k], width_shares_[next], share);
                }
            }
        }
        for (int column = 0; column < part_.columns; ++column) {
            if (Spot& spot = spots[column]; spot.distance_km < reach_km) {
                spot.node = row * part_.columns + column;
                spot.in_whole = part_.inWhole(spot.node);
                spot.own = toOwn(part_.centre(column, row));
                visit(spot);
            }
        }
    });
}

} // namespace craton::closeup
