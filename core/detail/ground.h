#pragma once

#include "core/erosion/erosion.h"
#include "core/history/history.h"
#include "core/relief/relief.h"
#include "core/surface/surface.h"

namespace craton {

/// In core/closeup/closeup.h.
struct CloseUpGround;

/// The stage results that the ground is worked out from.
struct GroundSources {
    std::uint64_t seed = 0;
    Planet planet;
    /// These two are null when the ground was imported.
    std::shared_ptr<const History> history;
    std::shared_ptr<const Relief> relief;

    std::shared_ptr<const Climate> climate;
    std::shared_ptr<const Erosion> erosion;
    std::shared_ptr<const Surface> surface;
    /// As in `World`.
    std::vector<std::shared_ptr<const CloseUpGround>> closeups{};
    std::shared_ptr<const Water> finest_water{};

    /// Another object for each other ground, to keep what is worked out from it by.
    std::shared_ptr<const void> identity() const {
        return finest_water ? std::shared_ptr<const void>(finest_water) : surface;
    }
};

/// Of a `World`, which this folder may not name.
GroundSources groundSourcesOf(const auto& world) {
    return {world.recipe.seed, planetOf(world.recipe.parameters),
            world.history,     world.relief,
            world.climate,     world.erosion,
            world.surface,     world.closeups,
            world.finest_water};
}

enum class WaterKind : std::uint8_t { None, Sea, Lake, SaltLake, River };

/// The lie of the land and the water at one point.
struct GroundShape {
    /// Under water it is the bed.
    double height_m = 0;
    WaterKind water = WaterKind::None;
    /// The water's level, where there is any.
    double water_m = 0;
    /// How much of a spot one scale wide is under water. A river narrower than that gives a part.
    float water_share = 0;
    /// How far it is under the level of a lake close by. It passes smoothly through 0 at the shore.
    float lake_depth_m = -1000;

    double depthM() const {
        return water == WaterKind::None ? 0 : std::max(water_m - height_m, 0.0);
    }
    /// The height of what is seen from above.
    double surfaceM() const { return height_m + depthM(); }
};

/// The same, with what colouring needs. Shares run from 0 to 1.
struct GroundSample : GroundShape {
    /// The biomes that meet here, and their shares, which sum to 1.
    std::array<Biome, 4> biomes{};
    std::array<float, 4> biome_shares{};
    /// Bare whatever its slope.
    float rock = 0;
    /// Beach, dune or bar.
    float sand = 0;
    /// From parched to sodden.
    float wetness = 0;
    /// Under snow, or at sea under ice.
    Monthly<float> snow{};
    /// From about -1 to 1: the patchiness of soil and plants, at every size down to the scale.
    float mottle = 0;
    /// The same for single trees, tufts and stones.
    float grain = 0;
    /// Above the tree line.
    float bleak = 0;
    /// Only a close-up has marshes.
    float marsh = 0;
};

/// A point on a river's way through the fine ground.
struct CoursePoint {
    Vec3 point;
    /// An index into the river's own points, with a fraction.
    float along = 0;
};

/// The ground anywhere, at any scale: the simulated grid, its close-ups, and landforms below them.
/// It is immutable, and any number of threads may read it.
///
/// `scale_m` is the distance between the caller's samples. Forms too small for that are left out,
/// and fade in as it shrinks. An answer depends only on the point and the scale, never on the rest
/// of its batch: the globe's patches rely on that to share their edges.
class FineGround {
public:
    /// Nothing is added below this scale.
    static constexpr double kFinestScaleM = 0.03;

    /// `strength` scales the forms below the grid, and 0 leaves them out. It runs on the workers,
    /// and can be cancelled inside a `Job`.
    explicit FineGround(GroundSources sources, double strength = 1);
    ~FineGround();
    FineGround(const FineGround&) = delete;
    FineGround& operator=(const FineGround&) = delete;

    /// At full strength. All who ask for one world's share it, for as long as any of them lives.
    static std::shared_ptr<const FineGround> of(const GroundSources& sources);

    const GroundSources& sources() const;
    double radiusM() const { return sources().planet.radius_km * 1000; }
    /// No ground at any scale lies outside these.
    double lowestM() const;
    double highestM() const;

    GroundShape shape(const Vec3& point, double scale_m) const;
    GroundSample sample(const Vec3& point, double scale_m) const;
    /// Batches, on the calling thread.
    std::vector<GroundShape> shapes(std::span<const Vec3> points, double scale_m) const;
    std::vector<GroundSample> samples(std::span<const Vec3> points, double scale_m) const;
    /// The middle of a river's channel, with its meanders, from its point `first` to `last`.
    std::vector<CoursePoint> course(const River& river, std::size_t first, std::size_t last,
                                    double scale_m) const;

private:
    class Forms;
    std::unique_ptr<const Forms> forms_;
};

} // namespace craton
