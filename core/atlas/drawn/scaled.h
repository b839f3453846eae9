#pragma once

#include "core/atlas/projection.h"

namespace craton {

/// The same map with `factor` pixels for each of its own. `map` must outlive it.
class Scaled final : public Projection {
public:
    Scaled(const Projection& map, double factor) : map_(map), factor_(factor) {}

    QSize size() const override { return map_.size() * factor_; }
    std::optional<Vec3> pointAt(QPointF position) const override {
        return map_.pointAt(position / factor_);
    }
    std::optional<QPointF> positionOf(const Vec3& point) const override {
        const std::optional<QPointF> position = map_.positionOf(point);
        return position ? std::optional(*position * factor_) : std::nullopt;
    }
    double radiansPerPixel() const override { return map_.radiansPerPixel() / factor_; }
    double repeatPx() const override { return map_.repeatPx() * factor_; }
    bool litByCompass() const override { return map_.litByCompass(); }
    bool isTexture() const override { return map_.isTexture(); }

private:
    const Projection& map_;
    double factor_;
};

} // namespace craton
