#pragma once

#include "core/sphere/field.h"

namespace craton {

/// A copy of a field that can be magnified without facets or seams. It interpolates with
/// Catmull-Rom cubics, so it passes through the cells' values and may overshoot between them.
class SmoothField {
public:
    SmoothField() = default;
    explicit SmoothField(const Field<float>& field);

    const Grid& grid() const { return grid_; }
    float at(const FacePoint& place) const;
    float at(const Vec3& point) const { return at(locate(point)); }

private:
    friend class Magnifier;

    Grid grid_;
    /// Each face, continued a few cells past its edges along its own coordinates.
    std::vector<float> padded_;
};

} // namespace craton
