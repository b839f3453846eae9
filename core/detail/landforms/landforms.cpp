#include "core/detail/landforms/landforms.h"

#include "core/detail/landforms/closeup_country.h"
#include "core/detail/shared_work.h"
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

/// It outlasts any edit of a close-up.
std::shared_ptr<const GlobeCountry> globeOf(const GroundSources& sources) {
    static SharedWork<GlobeCountry> globes;
    return globes.get(sources.surface, [&] { return std::make_shared<GlobeCountry>(sources); });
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

Landforms::Landforms(const GroundSources& sources, std::size_t layer, double strength)
    : closeup_(layer > 0 ? sources.closeups[layer - 1] : nullptr), strength_(strength),
      grid_(sources.erosion->height_m.grid()), radius_m_(sources.planet.radius_km * 1000),
      globe_(globeOf(sources)),
      country_(closeup_ ? std::shared_ptr<const Country>(
                              std::make_shared<CloseUpCountry>(sources, closeup_))
                        : globe_),
      wall_share_(closeup_ ? kWallShare * country_->cellM() / (2 * Gullies::kReferenceM)
                           : kWallShare),
      gullies_(Key(sources.seed)("gullies"), 1.4 * country_->cellM(), radius_m_),
      rivers_(closeup_ ? RiverValleys(Key(sources.seed)("meanders"), *closeup_, strength)
                       : RiverValleys(Key(sources.seed)("meanders"), sources.surface->water.rivers,
                                      grid_, radius_m_, strength)),
      cones_(ventsOf(sources), sources.erosion->height_m, radius_m_),
      dunes_(Key(sources.seed)("dunes"), radius_m_),
      warps_(latticesFrom(Key(sources.seed)("warps"), 1.5 * country_->cellM(),
                          std::min(100.0, country_->cellM() / 20), 2.6, radius_m_)),
      bumps_(latticesFrom(Key(sources.seed)("bumps"), 260, 0.15, 3.1, radius_m_)),
      rocks_(Key(sources.seed)("rocks"), 55'000, radius_m_),
      headlands_(Key(sources.seed)("headlands"), 7000, radius_m_) {
    for (const auto& above : std::span(sources.closeups).subspan(layer)) {
        frames_above_.push_back(above->frame);
    }
}

double Landforms::leewayM() const {
    return strength_ *
               ((1 + kPatchiness) * Country::kMostReliefM * (gullies_.mostShare() + kWallShare) +
                Cones::kTallestM) +
           kTallestCliffM;
}

Vec3 Landforms::warped(Vec3 point, std::size_t first, std::size_t end, double scale_m) const {
    // Rivers and coasts meet a close-up's where the cells have them.
    double freedom = std::min(strength_, 1.0);
    for (const CloseUpFrame& frame : frames_above_) {
        freedom *=
            smoothstep(0, 2 * country_->cellM() / 1000, frame.outKm(point) - frame.spanKm() / 2);
    }
    for (std::size_t k = first; k < std::min(end, warps_.size()); ++k) {
        const double reach_m = (k < kRiverWarps ? kRiverWarpShare : kWarpShare) * freedom *
                               warps_[k].wavelengthM() * warps_[k].shown(scale_m);
        if (reach_m > 0) {
            point = (point + warps_[k].noise(point) * (reach_m / radius_m_)).normalized();
        }
    }
    return point;
}

Situation Landforms::at(const Vec3& point, double scale_m) const {
    Situation site;
    const double shown = gullies_.shown(scale_m);
    const Vec3 bent = warped(point, 0, kRiverWarps, scale_m);
    const Vec3 ragged = warped(bent, kRiverWarps, warps_.size(), scale_m);
    site.stencil = grid_.stencil(locate(ragged));
    if (shown == 0) {
        // A close-up is often seen whole, and its rivers and crags must show even then.
        if (closeup_) {
            site.lie = country_->at(bent, ragged);
            site.river = rivers_.near(bent, scale_m);
        }
        const double halvings = portable::log(scale_m / country_->cellM()) / std::numbers::ln2;
        site.shape.height_m = site.lie.height_m = country_->heightM(ragged, halvings);
        cutChannel(site.river, 0, scale_m, site.shape);
    } else {
        site.lie = country_->at(bent, ragged);
        site.river = rivers_.near(bent, scale_m);
        shapeHills(point, (point + (ragged - bent) * kCrestWarp).normalized(), scale_m, site);
        shapeShore(point, scale_m, site);
        roughen(point, scale_m, site);
        cutChannel(site.river, shown, scale_m, site.shape);
    }
    fillLake(ragged, site);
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

void Landforms::shapeHills(const Vec3& point, const Vec3& ragged, double scale_m,
                           Situation& site) const {
    const Lie& lie = site.lie;
    const NearRiver& river = site.river;
    const double shown = gullies_.shown(scale_m);
    // Low ground has room for only low hills, so that the coast stays near the grid's.
    const double room_m = 0.55 * std::abs(lie.height_m) + 0.03 * lie.relief_m * lie.shore;
    // Hard and soft rock leave some country bolder than the rest.
    const double patchiness = 0.85 + kPatchiness * rocks_.noise(point).x();
    const double relief_m = strength_ * patchiness * lie.relief_m * room_m /
                            std::sqrt(square(room_m) + square(lie.relief_m));
    // A close-up's rivers know nothing of cones, and would run through them.
    const Cones::Flank cone = closeup_ ? Cones::Flank() : cones_.at(point, scale_m);
    site.ash = smoothstep(0.4, 0.75, cone.share);

    const double wall = mix(1.0, wallOf(river), shown);
    const double floor_m =
        river.level_m + channelDepthM(river) * smoothstep(0, 2, river.level_m + lie.height_m);
    const double shoulder_m = shown * wall_share_ * relief_m * square(1 - square(river.out));
    const double wall_m = std::max(lie.height_m - floor_m, 0.0) + wall_share_ * relief_m;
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
                   dunes_.heightM(point, globe_->downwind(point), scale_m);
    }
    const double ground_m = lie.height_m + hills_m;
    // Off a mouth the floodplain does not raise the sea floor.
    const double plain_m = mix(std::min(floor_m, ground_m), floor_m,
                               smoothstep(-1, 1, std::max(lie.height_m, river.level_m - 1)));
    site.shape.height_m = mix(plain_m, ground_m, wall);
}

void Landforms::shapeShore(const Vec3& point, double scale_m, Situation& site) const {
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

void Landforms::roughen(const Vec3& point, double scale_m, Situation& site) const {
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
void Landforms::fillLake(const Vec3& ragged, Situation& site) const {
    constexpr double kRim = 0.15;
    GroundShape& shape = site.shape;
    const auto [lake, share] = country_->lakeAt(ragged);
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
