#include "core/detail/ground.h"

#include "core/climate/water_budget.h"
#include "core/detail/ground_rivers.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"
#include "core/sphere/smooth_field.h"

#include <cmath>

namespace craton {
namespace {

/// `Noise` runs out of lattice below about this wavelength.
constexpr double kShortestRad = 2.5e-7;
constexpr int kCoarsestSize = 64;
/// The hills below the grid are about this high for each metre between neighbouring cells.
constexpr double kHillShare = 0.9;
constexpr double kLeastRoughnessM = 12;
constexpr double kMostRoughnessM = 900;

/// Fractal noise that holds only the octaves that a scale can show, and fades the last one in.
class Octaves {
public:
    Octaves(Key key, double longest_rad, double gain, bool ridged)
        : longest_rad_(longest_rad), ridged_(ridged) {
        for (double shortest_rad = longest_rad; shortest_rad > kShortestRad; shortest_rad /= 2) {
            noises_.emplace_back(key, longest_rad, shortest_rad, gain);
        }
    }

    /// How many octaves to add, with a fraction for the last.
    double countAt(double scale_rad) const {
        return std::clamp(portable::log(longest_rad_ / scale_rad) / std::numbers::ln2 - 1, 0.0,
                          static_cast<double>(noises_.size()));
    }

    double operator()(const Vec3& point, double count) const {
        const auto whole = static_cast<std::size_t>(count + 1e-6);
        const double part = count - static_cast<double>(whole);
        return part < 1e-6 ? sum(point, whole)
                           : mix(sum(point, whole), sum(point, whole + 1), part);
    }

private:
    double sum(const Vec3& point, std::size_t count) const {
        if (count == 0) {
            return 0;
        }
        return ridged_ ? noises_[count - 1].ridged(point) : noises_[count - 1](point);
    }

    double longest_rad_;
    bool ridged_;
    std::vector<Noise> noises_;
};

/// The heights on the grid and on each halving of it.
std::vector<SmoothField> halvingsOf(const Field<float>& height_m) {
    std::vector<SmoothField> levels{SmoothField(height_m)};
    Field<float> halved;
    for (int side = height_m.grid().side() / 2; 4 * side >= kCoarsestSize; side /= 2) {
        halved = resample(halved.empty() ? height_m : halved, Grid(4 * side));
        levels.emplace_back(halved);
    }
    return levels;
}

/// The mean step to a cell's neighbours. The sea floor does not roughen the coast beside it.
Field<float> roughnessOf(const Field<float>& height_m) {
    return tabulate<float>(height_m.grid(), [&](Cell cell) {
        double steps_m = 0;
        for (const Cell next : height_m.grid().neighbours(cell)) {
            steps_m += std::abs(std::max(height_m[next], 0.0F) - std::max(height_m[cell], 0.0F));
        }
        return std::clamp(steps_m / 4, kLeastRoughnessM, kMostRoughnessM);
    });
}

} // namespace

class FineGround::Forms {
public:
    /// What one scale can show.
    struct Scale {
        double metres;
        /// Which halving of the grid, with a fraction towards the next.
        double halvings;
        double octaves;
    };
    /// A point with what has been looked up there.
    struct Site {
        Vec3 point;
        FacePoint place;
        Stencil stencil;
        /// The simulated ground, and the hills on it in units of its roughness.
        double smooth_m = 0;
        double hills = 0;
        NearRiver river;
    };

    Forms(GroundSources from, double strength)
        : sources(std::move(from)), strength_(strength), grid_(sources.erosion->height_m.grid()),
          radius_m_(sources.planet.radius_km * 1000),
          levels_(halvingsOf(sources.erosion->height_m)),
          roughness_m_(roughnessOf(sources.erosion->height_m)),
          rivers_(sources.surface->water.rivers, grid_, radius_m_),
          hills_(Key(sources.seed)("hills"), 2 * grid_.spacing(), 0.5, true),
          mottle_(Key(sources.seed)("mottle"), 2 * grid_.spacing(), 0.93, false),
          bends_(Key(sources.seed)("bends"), 0.07 * std::min(strength, 1.0) * grid_.spacing(),
                 0.8 * grid_.spacing(), 0.1 * grid_.spacing()) {
        const auto [lowest, highest] = std::ranges::minmax(sources.erosion->height_m.values());
        const double leeway_m = 0.15 * (highest - lowest) + 2 * strength * kMostRoughnessM;
        lowest_m = lowest - leeway_m;
        highest_m = highest + leeway_m;
    }

    Scale scaleOf(double scale_m) const {
        const double metres = std::max(scale_m, kFinestScaleM);
        const double halvings =
            portable::log(metres / radius_m_ / grid_.spacing()) / std::numbers::ln2;
        return {metres, std::clamp(halvings, 0.0, static_cast<double>(levels_.size() - 1)),
                hills_.countAt(metres / radius_m_)};
    }

    Site siteAt(const Vec3& point, const Scale& scale) const {
        Site site{point, locate(point)};
        site.stencil = grid_.stencil(site.place);
        const auto level = static_cast<std::size_t>(scale.halvings + 1e-6);
        const double part = scale.halvings - static_cast<double>(level);
        site.smooth_m = levels_[level].at(site.place);
        if (part > 1e-6) {
            site.smooth_m = mix<double>(site.smooth_m, levels_[level + 1].at(site.place), part);
        }
        site.hills = hills_(point, scale.octaves);
        if (scale.octaves > 0 && rivers_.anyNear(site.place)) {
            site.river = rivers_.near(site.place, bends_(point));
        }
        return site;
    }

    GroundShape shapeOf(const Site& site, const Scale& scale) const {
        GroundShape shape{site.smooth_m +
                          strength_ * kHillShare * roughness_m_.at(site.stencil) * site.hills};
        carveRiver(site.river, scale, shape);
        fillLake(site, shape);
        if (shape.height_m <= 0 && shape.water_m <= 0) {
            shape = {shape.height_m, WaterKind::Sea, 0, 1};
        }
        return shape;
    }

    GroundSample sampleOf(const Site& site, const Scale& scale) const {
        const Cover& cover = sources.surface->cover;
        GroundSample sample{shapeOf(site, scale)};
        sample.mottle = static_cast<float>(0.6 * mottle_(site.point, scale.octaves));
        sample.biome_shares = site.stencil.weights;
        for (int k = 0; k < 4; ++k) {
            const Cell cell = site.stencil.cells[k];
            sample.biomes[k] = cover.biome[cell];
            sample.rock += cover.biome[cell] == Biome::Alpine ? 0.5F * site.stencil.weights[k] : 0;
            for (int month = 0; cover.snow_months[cell] >> month != 0; ++month) {
                sample.snow[month] += site.stencil.weights[k] *
                                      static_cast<float>((cover.snow_months[cell] >> month) & 1);
            }
        }
        // At its edge, snow keeps to the crests.
        const double favour = 1.6 * site.hills + 0.6 * sample.mottle;
        for (float& snow : sample.snow) {
            snow = static_cast<float>(smoothstep(0.42, 0.58, snow + snow * (1 - snow) * favour));
        }

        Monthly<float> year_c{};
        year_c.fill(std::max(cover.temperature_c.at(site.stencil), 4.0F));
        const double by_rain = cover.precipitation_mm.at(site.stencil) / thirstMm(year_c) / 1.5;
        const double by_river = smoothstep(4 * site.river.width_m + 1, 0, site.river.bank_m);
        sample.wetness = static_cast<float>(std::min(1.0, std::max(by_rain, 0.8 * by_river)));
        sample.sand = static_cast<float>(smoothstep(2.2, 1.4, sample.height_m + sample.mottle) *
                                         smoothstep(600, 150, scale.metres));
        return sample;
    }

    GroundSources sources;
    double lowest_m = 0;
    double highest_m = 0;

private:
    /// Levels the valley's floor to the river, and sinks the channel in it.
    static void carveRiver(const NearRiver& river, const Scale& scale, GroundShape& shape) {
        if (river.valley == 0) {
            return;
        }
        const double depth_m = 0.5 + 0.25 * std::sqrt(river.width_m);
        const double slant = river.bank_m / (0.15 * river.width_m);
        const double floor_m = river.level_m + depth_m * slant / (1 + std::abs(slant));
        const double hold =
            std::max(square(river.valley), smoothstep(river.width_m, 0, river.bank_m));
        const double carved_m = mix(shape.height_m, floor_m, hold * std::min(scale.octaves, 1.0));
        // A mouth builds no banks out into the sea.
        shape.height_m = mix(std::min(carved_m, shape.height_m), carved_m,
                             smoothstep(0, 2, std::max(shape.height_m, river.level_m)));
        const double share = std::clamp(0.5 - river.bank_m / scale.metres, 0.0, 1.0) *
                             std::min(1.0, 2 * river.width_m / scale.metres);
        if (share > 0) {
            shape = {shape.height_m, WaterKind::River, river.level_m, static_cast<float>(share)};
        }
    }

    /// Floods what lies under a lake's level, inside a rim that holds it.
    void fillLake(const Site& site, GroundShape& shape) const {
        constexpr double kRim = 0.15;
        const Water& water = sources.surface->water;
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
        const double rim = smoothstep(0, kRim, share) * smoothstep(0.5, kRim, share);
        if (shape.water != WaterKind::River) {
            shape.height_m += rim * std::max(lake->level_m + 1 - shape.height_m, 0.0);
        }
        if (share > kRim && shape.height_m < lake->level_m) {
            shape = {shape.height_m, lake->salt ? WaterKind::SaltLake : WaterKind::Lake,
                     lake->level_m, 1};
        }
    }

    double strength_;
    Grid grid_;
    double radius_m_;
    std::vector<SmoothField> levels_;
    Field<float> roughness_m_;
    RiverReaches rivers_;
    Octaves hills_;
    Octaves mottle_;
    Warp bends_;
};

FineGround::FineGround(GroundSources sources, double strength)
    : forms_(std::make_unique<const Forms>(std::move(sources), strength)) {}

FineGround::~FineGround() = default;

const GroundSources& FineGround::sources() const {
    return forms_->sources;
}

double FineGround::lowestM() const {
    return forms_->lowest_m;
}

double FineGround::highestM() const {
    return forms_->highest_m;
}

GroundShape FineGround::shape(const Vec3& point, double scale_m) const {
    const Forms::Scale scale = forms_->scaleOf(scale_m);
    return forms_->shapeOf(forms_->siteAt(point, scale), scale);
}

GroundSample FineGround::sample(const Vec3& point, double scale_m) const {
    return samples({&point, 1}, scale_m).front();
}

std::vector<GroundShape> FineGround::shapes(std::span<const Vec3> points, double scale_m) const {
    const Forms::Scale scale = forms_->scaleOf(scale_m);
    std::vector<GroundShape> found;
    found.reserve(points.size());
    for (const Vec3& point : points) {
        found.push_back(forms_->shapeOf(forms_->siteAt(point, scale), scale));
    }
    return found;
}

std::vector<GroundSample> FineGround::samples(std::span<const Vec3> points, double scale_m) const {
    const Forms::Scale scale = forms_->scaleOf(scale_m);
    std::vector<GroundSample> found;
    found.reserve(points.size());
    for (const Vec3& point : points) {
        found.push_back(forms_->sampleOf(forms_->siteAt(point, scale), scale));
    }
    return found;
}

} // namespace craton
