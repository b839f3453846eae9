#include "core/atlas/close_ground.h"

#include "core/closeup/closeup.h"

#include <tbb/task_arena.h>

namespace craton {
namespace {

/// The fine ground comes in between these widths of a pixel, as angles: 1.6 and 1.2 km on Earth.
constexpr double kFirstRad = 2.5e-4;
constexpr double kFullRad = 1.9e-4;

} // namespace

CloseGround::CloseGround(const World& world)
    : sources_(groundSourcesOf(world)), is_draft_(world.size() < world.recipe.size) {}

float CloseGround::share(double pixel_rad) const {
    return is_draft_ ? 0 : static_cast<float>(smoothstep(kFirstRad, kFullRad, pixel_rad));
}

float CloseGround::framed(double pixel_rad, const Vec3& point) const {
    // A close-up of fewer pixels than this would not repay the making of the fine ground.
    constexpr double kFewestPx = 30;
    double most = 0;
    for (const auto& closeup : sources_.closeups) {
        const CloseUpFrame& frame = closeup->frame;
        const double across_px = frame.widthKm() / frame.planetKm() / pixel_rad;
        most =
            std::max(most, frame.shareAt(point) * smoothstep(kFewestPx, 2 * kFewestPx, across_px));
    }
    return static_cast<float>(most);
}

const FineGround& CloseGround::ground() const {
    // Isolated, so that the thread that makes it does not take up a tile that waits for it.
    std::call_once(
        made_, [&] { tbb::this_task_arena::isolate([&] { ground_ = FineGround::of(sources_); }); });
    return *ground_;
}

} // namespace craton
