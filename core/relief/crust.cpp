#include "core/relief/crust.h"

#include "core/sphere/noise.h"

namespace craton {
namespace {

/// Rock rises at about this many metres a million years for each metre of a young range's height.
constexpr double kUpliftPerMetre = 0.3;
constexpr double kTerraceM = -1250;
constexpr double kSummitM = 6900;
constexpr double kPlateauM = -900;

/// The larger of two values, with the corner rounded over about `width`.
double softMax(double a, double b, double width) {
    return (a + b + std::sqrt(square(a - b) + square(width))) / 2;
}

struct Ground {
    double height_m = 0;
    double uplift_m_per_myr = 0;
    double hardness = 1;
};

class CrustShaper {
public:
    CrustShaper(Key key, const Setting& setting, double planet_km, const Grid& grid)
        : setting_(setting), km_(1 / planet_km), finest_(2.2 * grid.spacing()),
          margin_(key("margin"), 620 * km_, finest_, 0.6),
          hills_(key("hills"), 400 * km_, finest_, 0.7),
          strata_(key("strata"), 1300 * km_, finest_, 0.5),
          folds_(key("folds"), 2500 * km_, kFoldStretch * finest_, 0.58),
          massifs_(key("massifs"), 190 * km_, finest_, 0.7),
          sway_(key("sway"), 1700 * km_, 200 * km_, 0.42),
          abyss_(key("abyss"), 700 * km_, 1.4 * finest_, 0.6),
          isochrons_(key("isochrons"), 600 * km_, 4 * finest_, 0.7),
          straits_(key("straits"), 1150 * km_, finest_, 0.5), fold_axis_(key("fold axis").point()) {
    }

    Ground at(const FacePoint& place, const Vec3& point) const {
        double inland_km = setting_.inland_km.at(place);
        if (inland_km < -1400) {
            return {seaFloor(place, point)};
        }
        inland_km += setting_.ragged_km.at(place) * margin_(point);
        if (inland_km > 0) {
            return continent(place, point, inland_km);
        }
        return {slope(place, point, -inland_km)};
    }

private:
    /// Folds are this many times as long as they are wide.
    static constexpr double kFoldStretch = 7;

    double seaFloor(const FacePoint& place, const Vec3& point) const {
        // Abyssal hills lie along the lines of equal age.
        const Vec3 aged = point + fold_axis_ * (setting_.floor_age_myr.at(place) * 75 * km_);
        const double hills = 0.75 * abyss_(point) + 0.5 * isochrons_(aged);
        const double floor_m =
            setting_.floor_m.at(place) + setting_.floor_hills_m.at(place) * hills;
        const double flood = setting_.plateau.at(place) + 0.06 * hills;
        const double raised = 0.2 * smoothstep(0.2, 0.6, flood) +
                              0.38 * smoothstep(0.62, 0.72, flood) +
                              0.42 * smoothstep(0.7, 1.25, flood);
        return mix(floor_m, kPlateauM + 350 * hills, raised);
    }

    /// The fall from the shelf break, which rests on a terrace where stretched crust has foundered.
    double slope(const FacePoint& place, const Vec3& point, double offshore_km) const {
        const double floor_m = seaFloor(place, point);
        const double width_km = setting_.slope_km.at(place);
        const double terrace_km = std::max(0.0F, setting_.terrace_km.at(place));
        const auto fallen = [&](double distance_km) {
            const double x = std::max(0.0, distance_km) / width_km;
            return 1 - portable::exp(-x * x / (0.45 + 0.8 * x));
        };
        const double terrace_m =
            kTerraceM + 0.25 * (floor_m - setting_.floor_m.at(place)) + 420 * strata_(point);
        return kShelfBreakM + (terrace_m - kShelfBreakM) * fallen(offshore_km * 1.5) +
               (floor_m - terrace_m) * fallen(offshore_km - terrace_km);
    }

    Ground continent(const FacePoint& place, const Vec3& point, double inland_km) const {
        const double shelf_km = setting_.shelf_km.at(place);
        const double ashore_km = inland_km - shelf_km;
        const double platform_m = setting_.platform_m.at(place);
        const double risen =
            1 - portable::exp(-std::max(0.0, ashore_km) / setting_.rise_km.at(place));
        // Even a coastal plain climbs its first few tens of metres soon.
        double height_m = ashore_km > 0
                              ? platform_m * risen + 25 * smoothstep(0, 80, ashore_km) * (1 - risen)
                              : kShelfBreakM * -ashore_km / shelf_km;

        // Hard beds cap tablelands, which end in scarps.
        const double hills_m = std::max(0.0F, setting_.hills_m.at(place));
        const double strata = strata_(point);
        const double caprock =
            smoothstep(0.12, 0.26, strata) + 0.6 * smoothstep(-0.42, -0.3, strata);
        const double hills = hills_(point);
        const double inside = smoothstep(0, std::min(shelf_km, 80.0), inland_km);
        height_m += hills_m * inside * mix(0.45, 1.0, risen) *
                    (hills + 0.3 * hills * std::abs(hills) + 0.55 * (caprock - 0.8) * risen);

        // Rivers fill an inland hollow with silt, up to the level of their way to the sea.
        if (ashore_km > 0 && platform_m > 0) {
            const double plain_m =
                mix(-60.0, 0.4 * platform_m * risen * (1 + 0.15 * hills),
                    smoothstep(0, 220, ashore_km) * smoothstep(0, 60, platform_m));
            height_m = softMax(height_m, plain_m, 0.1 * hills_m * risen);
        }

        Ground ground{height_m,
                      0.03 * std::max(0.0, height_m) - 25 * square(setting_.basin.at(place)),
                      setting_.hardness.at(place) * (0.85 + 0.2 * caprock)};
        addRange(place, point, smoothstep(0, std::min(shelf_km, 90.0) + 80, inland_km), ground);
        shatter(place, point, inland_km, ground);
        return ground;
    }

    /// Where a margin has broken into blocks, as in the Aegean, they stand as islands between
    /// straits.
    void shatter(const FacePoint& place, const Vec3& point, double inland_km,
                 Ground& ground) const {
        const double share =
            smoothstep(0, 1, setting_.shattered.at(place)) * smoothstep(0, 45, inland_km);
        if (share > 0) {
            const Vec3 along_grain = point + fold_axis_ * (1.2 * setting_.grain_km.at(place) * km_);
            const double block = smoothstep(0.02, 0.36, std::abs(straits_(along_grain)));
            const double top_m = std::max(0.0, ground.height_m) + 260 * (1 + hills_(point));
            const double broken_m =
                mix(-190.0, top_m, block * mix(1.0, block, smoothstep(300, 1500, top_m)));
            ground.height_m = mix(ground.height_m, broken_m, share);
        }
    }

    void addRange(const FacePoint& place, const Vec3& point, double share, Ground& ground) const {
        const double range_m = share * setting_.range_m.at(place);
        if (range_m <= 0) {
            return;
        }
        const double young =
            std::clamp(setting_.young_range_m.at(place) * share / (range_m + 50), 0.0, 1.0);
        const double grain_km = setting_.grain_km.at(place) + 85 * sway_(point);
        const double folds = folds_.ridged(point + fold_axis_ * (grain_km * kFoldStretch * km_));
        const double massifs = massifs_.ridged(point);
        // Relief stops growing with height, so the highest belts are plateaus with ridges on them.
        const double relief_m = range_m * mix(0.65, 0.8, young) / (1 + range_m / 3600);
        // Basins between the ridges are filled too.
        const double added_m = softMax(range_m + relief_m * (1.5 * folds + 0.3 * massifs),
                                       0.4 * range_m, 0.1 * range_m);
        // Ice saws the tops off, and a high plateau gains nothing from the swell under it.
        const double ceiling_m = std::max(kSummitM, 1.25 * range_m);
        ground.height_m += added_m;
        ground.height_m -=
            softMax(ground.height_m - ceiling_m, 0, 1500 * smoothstep(2000, 5000, ground.height_m));
        ground.uplift_m_per_myr +=
            range_m * mix(0.03, kUpliftPerMetre, young) * std::max(0.1, 1 + 0.6 * folds);
        ground.hardness *= 1 + 0.3 * folds * smoothstep(0, 500, range_m);
    }

    const Setting& setting_;
    double km_;
    double finest_;
    Noise margin_;
    Noise hills_;
    Noise strata_;
    Noise folds_;
    Noise massifs_;
    Noise sway_;
    Noise abyss_;
    Noise isochrons_;
    Noise straits_;
    Vec3 fold_axis_;
};

} // namespace

Relief floatCrust(Key key, const Setting& setting, double planet_radius_km, const Grid& grid) {
    const CrustShaper shaper(key, setting, planet_radius_km, grid);
    Relief relief{Field<float>(grid), Field<float>(grid), Field<float>(grid)};
    forEachCell(grid, [&](Cell cell, const Vec3& point) {
        const Ground ground = shaper.at(grid.place(cell), point);
        relief.height_m[cell] = static_cast<float>(ground.height_m);
        relief.uplift_m_per_myr[cell] = static_cast<float>(ground.uplift_m_per_myr);
        relief.hardness[cell] = static_cast<float>(std::clamp(ground.hardness, 0.4, 3.0));
    });
    return relief;
}

} // namespace craton
