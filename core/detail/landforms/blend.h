#pragma once

#include "core/detail/landforms/landforms.h"

namespace craton {

/// The world's landforms, and each close-up's over them.
class BlendedLandforms {
public:
    BlendedLandforms(const GroundSources& sources, double strength);

    /// A site, with the close-up that has the most say in it.
    struct Blend {
        Situation site;
        /// Null outside all of them.
        const CloseUpGround* closeup = nullptr;
        double share = 0;
    };

    Blend at(const Vec3& point, double scale_m) const;
    std::vector<CoursePoint> course(const River& river, std::size_t first, std::size_t last,
                                    double scale_m) const;
    double leewayM() const { return layers_.front()->leewayM(); }

private:
    /// From the first `count` close-ups.
    Blend among(std::size_t count, const Vec3& point, double scale_m) const;

    std::vector<std::shared_ptr<const CloseUpGround>> closeups_;
    /// The world's, and then one for each close-up.
    std::vector<std::unique_ptr<const Landforms>> layers_;
};

} // namespace craton
