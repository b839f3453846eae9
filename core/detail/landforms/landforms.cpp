#include "core/detail/landforms/landforms.h"

#include "core/relief/volcanoes.h"

#include <cmath>

namespace craton {
namespace {

/// Each warp moves a point by up to this share of its wavelength, which is too little to fold.
constexpr double kWarpShare = 0.13;
/// Rivers follow this many of the warps, and coasts all of them.
constexpr std::size_t kRiverWarps = 3;
constexpr double kRiverWarpShare = 0.09;
/// Crests follow this share of the coasts' warps. More would smear the gullies.
constexpr double kCrestWarp = 0.3;
/// A valley's walls rise this share of the relief above the grid's heights.
constexpr double kWallShare = 1.1;
constexpr double kPatchiness = 0.55;
constexpr double kDrownedScaleM = 900;
constexpr double kTallestCliffM = 70;
constexpr double kBermM = 2;
constexpr double kBeachM = 45;

std::vector<Vec3> ventsOf(const GroundSources& sources) {
    return sources.history ? liveVolcanoes(sources.seed, *sources.history, sources.planet.radius_km)
                           : std::vector<Vec3>();
}

double channelDepthM(const NearRiver& river) {
    return 0.5 + 0.22 * std::sqrt(river.width_m);
}

/// From 0 on a floodplain to 1 outside the valley.
double wallOf(const NearRiver& river) {
    return 1 - square(1 - 1.02 * square(river.out) / (river.out + 0.02));
}

/// Sinks the channel into its floodplain. The bed is under the water all the way down.
void cutChannel(const NearRiver& river, double shown, double scale_m, GroundShape& shape) {
    const double hold = smoothstep(0.5 * river.width_m + 1e-3, 0, river.bank_m);
    if (hold > 0) {
        const double slant = river.bank_m / (0.12 * river.width_m);
        const double bed_m = river.level_m + channelDepthM(river) * slant / (1 + std::abs(slant));
        const double cut_m = mix(shape.height_m, bed_m, hold * shown);
        // A mouth builds no banks out into the sea.
        shape.height_m = mix(std::min(cut_m, shape.height_m), cut_m,
                             smoothstep(0, 2, std::max(shape.height_m, river.level_m)));
    }
    const double share = std::clamp(0.5 - river.bank_m / scale_m, 0.0, 1.0) *
                         std::min(1.0, 2 * river.width_m / scale_m);
    if (share > 0) {
        shape = {shape.height_m, WaterKind::River, river.level_m, static_cast<float>(share)};
    }
}

} // namespace

Landforms::Landforms(const GroundSources& sources, double strength)
    : surface_(sources.surface), strength_(strength), grid_(sources.erosion->height_m.grid()),
      radius_m_(sources.planet.radius_km * 1000), country_(sources),
      gullies_(Key(sources.seed)("gullies"), 1.4 * grid_.spacing() * radius_m_, radius_m_),
      rivers_(Key(sources.seed)("meanders"), surface_->water.rivers, grid_, radius_m_, strength),
      cones_(ventsOf(sources), sources.erosion->height_m, radius_m_),
      dunes_(Key(sources.seed)("dunes"), radius_m_),
      warps_(latticesFrom(Key(sources.seed)("warps"), 1.5 * grid_.spacing() * radius_m_, 100, 2.6,
                          radius_m_)),
      bumps_(latticesFrom(Key(sources.seed)("bumps"), 260, 0.15, 3.1, radius_m_)),
      rocks_(Key(sources.seed)("rocks"), 55'000, radius_m_),
      headlands_(Key(sources.seed)("headlands"), 7000, radius_m_) {}

double Landforms::leewayM() const {
    return strength_ *
               ((1 + kPatchiness) * Country::kMostReliefM * (gullies_.mostShare() + kWallShare) +
                Cones::kTallestM) +
           kTallestCliffM;
}

Vec3 Landforms::warped(Vec3 point, std::size_t first, std::size_t end, double scale_m) const {
    for (std::size_t k = first; k < std::min(end, warps_.size()); ++k) {
        const double reach_m = (k < kRiverWarps ? kRiverWarpShare : kWarpShare) *
                               std::min(strength_, 1.0) * warps_[k].wavelengthM() *
                               warps_[k].shown(scale_m);
        if (reach_m > 0) {
            point = (point + warps_[k].noise(point) * (reach_m / radius_m_)).normalized();
        }
    }
    return point;
}

Site Landforms::at(const Vec3& point, double scale_m) const {
    Site site;
    const double shown = gullies_.shown(scale_m);
    const Vec3 bent = warped(point, 0, kRiverWarps, scale_m);
    const Vec3 ragged = warped(bent, kRiverWarps, warps_.size(), scale_m);
    const FacePoint place = locate(ragged);
    site.stencil = grid_.stencil(place);
    if (shown == 0) {
        const double halvings =
            portable::log(scale_m / radius_m_ / grid_.spacing()) / std::numbers::ln2;
        site.shape.height_m = site.lie.height_m = country_.heightM(place, halvings);
    } else {
        site.lie = country_.at(bent, place, site.stencil);
        site.river = rivers_.near(bent, scale_m);
        shapeHills(point, (point + (ragged - bent) * kCrestWarp).normalized(), place, scale_m,
                   site);
        shapeShore(point, scale_m, site);
        roughen(point, scale_m, site);
        cutChannel(site.river, shown, scale_m, site.shape);
    }
    fillLake(site);
    if (site.shape.height_m <= 0 && site.shape.water_m <= 0) {
        site.shape = {site.shape.height_m, WaterKind::Sea, 0, 1};
    }
    return site;
}

std::vector<CoursePoint> Landforms::course(const River& river, std::size_t first, std::size_t last,
                                           double scale_m) const {
    constexpr int kUnwarpings = 60;
    std::vector<CoursePoint> course = rivers_.channel(river, first, last, scale_m);
    for (CoursePoint& step : course) {
        for (std::size_t k = kRiverWarps; k-- > 0;) {
            const Vec3 bent = step.point;
            for (int round = 0; round < kUnwarpings; ++round) {
                const Vec3 miss = bent - warped(step.point, k, k + 1, scale_m);
                step.point = (step.point + miss).normalized();
                if (miss.norm() * radius_m_ < 0.03 * scale_m) {
                    break;
                }
            }
        }
    }
    return course;
}

void Landforms::shapeHills(const Vec3& point, const Vec3& ragged, const FacePoint& place,
                           double scale_m, Site& site) const {
    const Lie& lie = site.lie;
    const NearRiver& river = site.river;
    const double shown = gullies_.shown(scale_m);
    // Low ground has room for only low hills, so that the coast stays near the grid's.
    const double room_m = 0.55 * std::abs(lie.height_m) + 0.03 * lie.relief_m * lie.shore;
    // Hard and soft rock leave some country bolder than the rest.
    const double patchiness = 0.85 + kPatchiness * rocks_.noise(point).x();
    const double relief_m = strength_ * patchiness * lie.relief_m * room_m /
                            std::sqrt(square(room_m) + square(lie.relief_m));
    const Cones::Flank cone = cones_.at(point, scale_m);
    site.ash = smoothstep(0.4, 0.75, cone.share);

    const double wall = mix(1.0, wallOf(river), shown);
    const double floor_m =
        river.level_m + channelDepthM(river) * smoothstep(0, 2, river.level_m + lie.height_m);
    const double shoulder_m = shown * kWallShare * relief_m * square(1 - square(river.out));
    const double wall_m = std::max(lie.height_m - floor_m, 0.0) + kWallShare * relief_m;
    const double off_cone = square(1 - cone.share);
    const Hillside hillside{
        (lie.slope * wall + river.outwards * (2 * square(1 - river.out) * wall_m)) * off_cone +
            cone.slope,
        relief_m, lie.youth, lie.prominence * wall};
    // Waves and silt smooth away the small gullies of a shore.
    const double drowned = lie.shore * smoothstep(0.15 * lie.relief_m + 3, 0, lie.height_m);
    const Carving carving =
        gullies_.at(ragged, hillside, std::max(scale_m, kDrownedScaleM * square(drowned)));
    site.spur = carving.spur * wall;

    // Sand buries the hills that it covers.
    if (lie.desert > 0) {
        site.dune = smoothstep(0.6, 1, lie.desert) * smoothstep(90, 45, lie.relief_m) *
                    smoothstep(0.15, 0.7, river.out) * smoothstep(5, 40, lie.height_m) *
                    dunes_.cover(point);
    }
    double hills_m = shoulder_m +
                     carving.height_m * mix(0.12, 1.0, off_cone) * (1 - 0.7 * site.dune) +
                     strength_ * cone.height_m;
    if (site.dune > 0) {
        hills_m += strength_ * site.dune * std::min(1.0, lie.height_m / Dunes::kTallestM) *
                   dunes_.heightM(point, country_.downwind(point, place), scale_m);
    }
    const double ground_m = lie.height_m + hills_m;
    // Off a mouth the floodplain does not raise the sea floor.
    const double plain_m = mix(std::min(floor_m, ground_m), floor_m,
                               smoothstep(-1, 1, std::max(lie.height_m, river.level_m - 1)));
    site.shape.height_m = mix(plain_m, ground_m, wall);
}

void Landforms::shapeShore(const Vec3& point, double scale_m, Site& site) const {
    double& height_m = site.shape.height_m;
    // A rough guess at the distance from the water's edge.
    const double slope = std::clamp(site.lie.slope.norm(), 0.002, 0.08) + site.lie.relief_m / 9000;
    const double inland_m = height_m / slope;
    const double shown = std::min(strength_, 1.0) * smoothstep(900, 250, scale_m) *
                         smoothstep(0.3, 0.8, site.lie.shore);
    if (shown == 0 || std::abs(inland_m) > 6000) {
        return;
    }
    // Waves cut cliffs into high headlands, and heap the sand in the bays between.
    const double bold =
        smoothstep(0, 0.22,
                   headlands_.noise(point).x() + 0.5 * site.spur + site.lie.relief_m / 220 - 0.42) *
        smoothstep(0.02, 0.2, site.river.out) * smoothstep(18, 45, site.lie.relief_m);
    const double cliff_m = bold * std::min(kTallestCliffM, 12 + 0.35 * site.lie.relief_m);
    const double face_m = std::max(0.45 * cliff_m, scale_m);
    height_m += shown * smoothstep(6000, 0, std::abs(inland_m)) *
                (cliff_m * smoothstep(0, face_m, inland_m) +
                 kBermM * smoothstep(-kBeachM, kBeachM, inland_m) * 2 - kBermM);
    const double sand_m = kBeachM * (1 + 0.6 * site.spur);
    site.beach = shown * (1 - bold) * smoothstep(sand_m + scale_m, 0.8 * sand_m, inland_m) *
                 std::min(1.0, 2 * sand_m / scale_m);
    site.cliff =
        shown * bold * smoothstep(1.5 * face_m, face_m, inland_m) * smoothstep(-250, -30, inland_m);
}

void Landforms::roughen(const Vec3& point, double scale_m, Site& site) const {
    const double stony = std::max(site.cliff, site.lie.youth * smoothstep(0, 0.1, site.river.out));
    const double slope =
        strength_ * mix(0.014, 0.085, stony) * (1 - 0.92 * std::max(site.beach, site.dune));
    double bumps_m = 0;
    for (const Lattice& bump : bumps_) {
        const double shown = bump.shown(scale_m);
        if (shown == 0) {
            break;
        }
        // Tussocks and stones are steeper than knolls.
        const double small = 1 + 2.5 * smoothstep(12, 1, bump.wavelengthM());
        bumps_m += shown * small * bump.wavelengthM() * bump.noise(point).x();
    }
    // They neither dig pools behind the shore nor stand in the way of a river.
    const double height_m = site.shape.height_m;
    const double room_m = std::min(std::abs(height_m), 1 + 100 * site.river.out);
    const double wanted_m = slope * bumps_m;
    site.shape.height_m += wanted_m * (room_m + 0.05) / (room_m + 0.05 + 1.5 * std::abs(wanted_m));
}

/// Floods what lies under a lake's level, inside a rim that holds it.
void Landforms::fillLake(Site& site) const {
    constexpr double kRim = 0.15;
    const Water& water = surface_->water;
    GroundShape& shape = site.shape;
    const Lake* lake = nullptr;
    double share = 0;
    float most = 0;
    for (int k = 0; k < 4 && !water.lakes.empty(); ++k) {
        const std::int32_t index = water.lake[site.stencil.cells[k]];
        const float weight = index >= 0 ? site.stencil.weights[k] : 0;
        share += weight;
        if (weight > most) {
            most = weight;
            lake = &water.lakes[index];
        }
    }
    if (lake == nullptr) {
        return;
    }
    // The hills sink towards the middle of a lake, and leave islands only near its shore.
    const double bed_m = std::min(site.lie.height_m, lake->level_m - 1);
    // A river that has yet to come down to the lake keeps its plain.
    const double plain =
        smoothstep(0, 2, site.river.level_m - lake->level_m) * smoothstep(0.3, 0, site.river.out);
    shape.height_m = mix(shape.height_m, std::min(shape.height_m, bed_m),
                         smoothstep(0.45, 1, share) * (1 - plain));
    const double rim = smoothstep(0, kRim, share) * smoothstep(0.5, kRim, share) *
                       smoothstep(0, site.river.width_m + 1, site.river.bank_m);
    shape.height_m += rim * std::max(lake->level_m + 1 - shape.height_m, 0.0);
    if (share > kRim && shape.height_m < lake->level_m) {
        shape = {shape.height_m, lake->salt ? WaterKind::SaltLake : WaterKind::Lake, lake->level_m,
                 1};
    }
    const double depth_m = lake->level_m - shape.height_m;
    shape.lake_depth_m = static_cast<float>(share > kRim ? depth_m : std::min(depth_m, -1.0));
}

} // namespace craton
