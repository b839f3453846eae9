#pragma once

#include "core/detail/ground.h"
#include "core/pipeline/world.h"

#include <mutex>

namespace craton {

/// The ground below the grid, for maps that come close enough to show it. It is worked out when the
/// first of them asks.
class CloseGround {
public:
    explicit CloseGround(const World& world);

    /// From 0 where a map reads only the grid, to 1 where it reads only the fine ground. A draft
    /// has none, so that it is drawn quickly.
    float share(double pixel_rad) const;
    /// How far a point lies in a close-up. There a map reads the fine ground at any scale, even in
    /// a draft.
    float framed(double pixel_rad, const Vec3& point) const;
    const FineGround& ground() const;

private:
    GroundSources sources_;
    bool is_draft_;
    mutable std::once_flag made_;
    mutable std::shared_ptr<const FineGround> ground_;
};

} // namespace craton
