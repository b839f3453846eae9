#pragma once

#include "core/atlas/names/features.h"
#include "core/atlas/projection.h"

#include <QPainter>

namespace craton {

/// A feature's course or edge, as short pieces, for a highlight.
struct FeatureSketch {
    std::shared_ptr<const NamedFeature> feature;
    std::vector<std::array<Vec3, 2>> pieces{};
};

FeatureSketch sketchOf(std::shared_ptr<const NamedFeature> feature);
void drawSketch(QPainter& painter, const Projection& view, const FeatureSketch& sketch);

} // namespace craton
