#include "core/detail/landforms/blend.h"

namespace craton {
namespace {

/// Samples that are this many of a close-up's cells apart would miss its narrow valleys.
constexpr double kCoarseCells = 2.5;

bool isStill(const GroundShape& shape) {
    return shape.water == WaterKind::Lake || shape.water == WaterKind::SaltLake;
}

/// `over` has `share` of the say.
Situation blended(const Situation& under, const Situation& over, double share) {
    Situation site = share > 0.5 ? over : under;
    for (double Situation::* member : {&Situation::spur, &Situation::dune, &Situation::beach,
                                       &Situation::cliff, &Situation::ash}) {
        site.*member = mix(under.*member, over.*member, share);
    }
    site.lie.relief_m = mix(under.lie.relief_m, over.lie.relief_m, share);
    site.lie.youth = mix(under.lie.youth, over.lie.youth, share);
    GroundShape& shape = site.shape;
    const float lake_depth_m =
        std::min(under.shape.lake_depth_m, over.shape.lake_depth_m) > GroundShape().lake_depth_m
            ? mix(under.shape.lake_depth_m, over.shape.lake_depth_m, static_cast<float>(share))
            : shape.lake_depth_m;
    const double height_m = mix(under.shape.height_m, over.shape.height_m, share);
    const GroundShape& lake = isStill(over.shape) ? over.shape : under.shape;
    if (isStill(lake) && lake_depth_m > 0) {
        shape = lake;
    } else if (height_m <= 0) {
        shape = {height_m, WaterKind::Sea, 0, 1};
    } else {
        // The close-up's rivers run right to the margin's outer edge.
        shape = over.shape.water == WaterKind::River ? over.shape : GroundShape();
    }
    shape.height_m = height_m;
    shape.lake_depth_m = lake_depth_m;
    return site;
}

} // namespace

BlendedLandforms::BlendedLandforms(const GroundSources& sources, double strength)
    : closeups_(sources.closeups) {
    for (std::size_t layer = 0; layer <= closeups_.size(); ++layer) {
        layers_.push_back(std::make_unique<const Landforms>(sources, layer, strength));
    }
}

BlendedLandforms::Blend BlendedLandforms::at(const Vec3& point, double scale_m) const {
    return among(closeups_.size(), point, scale_m);
}

BlendedLandforms::Blend BlendedLandforms::among(std::size_t count, const Vec3& point,
                                                double scale_m) const {
    while (count > 0 && closeups_[count - 1]->frame.shareAt(point) == 0) {
        --count;
    }
    const Situation own = layers_[count]->at(point, scale_m);
    if (count == 0) {
        return {own};
    }
    const CloseUpGround& closeup = *closeups_[count - 1];
    Blend blend{own, &closeup, closeup.frame.shareAt(point)};
    const bool is_coarse = scale_m > kCoarseCells * 1000 * closeup.lattice().cellKm();
    if (blend.share == 1 && !is_coarse) {
        return blend;
    }
    const Situation under = among(count - 1, point, scale_m).site;
    if (blend.share < 1) {
        // The close-up's rivers keep their own floors across the margin.
        const double by_river =
            smoothstep(1, 0.3, own.river.out) * smoothstep(0, 0.03, blend.share);
        blend.site = blended(under, own, mix(blend.share, 1.0, is_coarse ? 0 : by_river));
    }
    if (GroundShape& shape = blend.site.shape;
        is_coarse && (shape.water == WaterKind::None || shape.water == WaterKind::River)) {
        const bool on_river = under.shape.water == WaterKind::River;
        shape.water = on_river ? WaterKind::River : WaterKind::None;
        shape.water_m = on_river ? shape.height_m : 0;
        shape.water_share = on_river ? under.shape.water_share : 0;
    }
    return blend;
}

std::vector<CoursePoint> BlendedLandforms::course(const River& river, std::size_t first,
                                                  std::size_t last, double scale_m) const {
    const auto layer_of = [&](std::size_t reach) {
        const Vec3 middle = (river.points[reach] + river.points[reach + 1]).normalized();
        std::size_t layer = closeups_.size();
        while (layer > 0 && closeups_[layer - 1]->frame.shareAt(middle) == 0) {
            --layer;
        }
        return layer;
    };
    if (first >= last) {
        return layers_.front()->course(river, first, last, scale_m);
    }
    std::vector<CoursePoint> course;
    for (std::size_t begin = first, end = first; begin < last; begin = end) {
        const std::size_t layer = layer_of(begin);
        while (end < last && layer_of(end) == layer) {
            ++end;
        }
        const std::vector<CoursePoint> part = layers_[layer]->course(river, begin, end, scale_m);
        course.insert(course.end(), part.begin() + (course.empty() ? 0 : 1), part.end());
    }
    return course;
}

} // namespace craton
