#include "core/detail/ground.h"

#include "core/climate/water_budget.h"
#include "core/detail/landforms/blend.h"
#include "core/detail/shared_work.h"

#include <cmath>

namespace craton {
namespace {

/// Trees give out where the year's mean is about this cold, in all but the harshest interiors.
constexpr double kTreeLineC = 0;
/// A snow line moves across a cell's whole share of snow in about this much height.
constexpr double kSnowLineM = 900;

} // namespace

class FineGround::Forms {
public:
    Forms(GroundSources from, double strength)
        : sources(std::move(from)), landforms(sources, strength),
          patches_(latticesFrom(Key(sources.seed)("patches"),
                                2 * sources.erosion->height_m.grid().spacing() * radiusM(), 0.08,
                                2.7, radiusM())) {
        auto [lowest, highest] = std::ranges::minmax(sources.erosion->height_m.values());
        for (const auto& closeup : sources.closeups) {
            const auto [least, most] = std::ranges::minmax(closeup->height_m.values);
            lowest = std::min(lowest, least);
            highest = std::max(highest, most);
        }
        const double leeway_m = 0.15 * (highest - lowest) + landforms.leewayM();
        lowest_m = lowest - leeway_m;
        highest_m = highest + leeway_m;
    }

    GroundSample sampleAt(const Vec3& point, double scale_m) const {
        const BlendedLandforms::Blend blend = landforms.at(point, scale_m);
        const Situation& site = blend.site;
        GroundSample sample{site.shape};
        mottle(point, scale_m, sample);
        readCover(site, sample);
        double cell_m = site.lie.height_m;
        if (blend.closeup) {
            readCloseUp(*blend.closeup, point, blend.share, sample);
            cell_m = sources.erosion->height_m.at(site.stencil);
        }
        const double above_m = std::max(0.0, sample.height_m) - std::max(0.0, cell_m);
        laySnow(above_m, site, sample);

        const Cover& cover = sources.surface->cover;
        const double mean_c = cover.temperature_c.at(site.stencil);
        Monthly<float> year_c{};
        year_c.fill(static_cast<float>(std::max(mean_c, 4.0)));
        const double by_rain = cover.precipitation_mm.at(site.stencil) / thirstMm(year_c) / 1.5;
        const double by_river = smoothstep(3 * site.river.width_m + 1, 0, site.river.bank_m);
        const double by_plain = smoothstep(0.04, 0, site.river.out);
        sample.wetness = static_cast<float>(
            std::clamp(std::max({by_rain, 0.85 * by_river, 0.55 * by_plain, double{sample.marsh}}) -
                           0.3 * site.spur * std::min(1.0, 0.3 + by_rain),
                       0.0, 1.0));

        const double summit_c = mean_c - kLapseCPerM * above_m + 2 * sample.mottle;
        sample.bleak = static_cast<float>(smoothstep(kTreeLineC + 1, kTreeLineC - 1, summit_c) *
                                          smoothstep(80, 250, site.lie.relief_m));
        const double crag = site.lie.youth * sample.bleak *
                            smoothstep(-0.25, 0.25, site.spur + 0.4 * sample.mottle);
        sample.rock = static_cast<float>(std::max({site.cliff, site.ash, crag}));
        const double bar =
            smoothstep(0.12, -0.05,
                       site.river.bank_m / (site.river.width_m + 1) + 0.3 * sample.mottle) *
            smoothstep(1, 3, site.river.width_m / scale_m) * smoothstep(0, -0.3, sample.mottle);
        const double ragged = 0.25 * sample.grain + 0.2 * sample.mottle;
        sample.sand = static_cast<float>(std::max(
            smoothstep(0.3, 0.7,
                       std::max(site.beach, bar) + ragged * site.beach * (1 - site.beach) * 4),
            smoothstep(0, 0.5, site.dune)));
        return sample;
    }

    GroundSources sources;
    BlendedLandforms landforms;
    double lowest_m = 0;
    double highest_m = 0;

private:
    double radiusM() const { return sources.planet.radius_km * 1000; }

    void mottle(const Vec3& point, double scale_m, GroundSample& sample) const {
        // Woods and clearings are longer than this, and single trees and tufts shorter.
        constexpr double kStandM = 60;
        for (const Lattice& patch : patches_) {
            const double shown = patch.shown(0.7 * scale_m);
            if (shown == 0) {
                break;
            }
            const double noise = shown * patch.noise(point).x();
            const double small = smoothstep(3 * kStandM, kStandM / 3, patch.wavelengthM());
            sample.mottle += static_cast<float>(noise * mix(0.5, 0.16, small));
            sample.grain += static_cast<float>(noise * mix(0.1, 0.6, small));
        }
    }

    void readCover(const Situation& site, GroundSample& sample) const {
        const Cover& cover = sources.surface->cover;
        const bool is_land = sample.height_m > 0;
        float total = 0;
        for (int k = 0; k < 4; ++k) {
            const Cell cell = site.stencil.cells[k];
            sample.biomes[k] = cover.biome[cell];
            // A shore takes its plants from the land, and its ice from the sea.
            const bool fits = (sources.erosion->height_m[cell] > 0) == is_land;
            sample.biome_shares[k] = site.stencil.weights[k] * (fits ? 1 : 1e-3F) + 1e-9F;
            total += sample.biome_shares[k];
        }
        for (int k = 0; k < 4; ++k) {
            sample.biome_shares[k] /= total;
            const int months = cover.snow_months[site.stencil.cells[k]];
            for (int month = 0; months >> month != 0; ++month) {
                sample.snow[month] +=
                    sample.biome_shares[k] * static_cast<float>((months >> month) & 1);
            }
        }
    }

    /// Across the margin, a close-up's plants take over patch by patch.
    static void readCloseUp(const CloseUpGround& closeup, const Vec3& point, double share,
                            GroundSample& sample) {
        const FlatLattice lattice = closeup.lattice();
        const PlaneKm fray = PlaneKm(sample.mottle, sample.grain) * lattice.cellKm() / 2;
        const Stencil stencil = lattice.stencil(closeup.frame.toPlane(point) + fray);
        std::array<float, 4> shares{};
        float total = 0;
        for (int k = 0; k < 4; ++k) {
            const Node node = stencil.cells[k];
            const bool fits = (closeup.height_m[node] > 0) == (sample.height_m > 0);
            shares[k] = stencil.weights[k] * (fits ? 1 : 1e-3F) + 1e-9F;
            total += shares[k];
            sample.marsh +=
                closeup.marsh[node] != 0 ? stencil.weights[k] * static_cast<float>(share) : 0;
        }
        if (share + 2 * share * (1 - share) * sample.mottle > 0.5) {
            for (int k = 0; k < 4; ++k) {
                sample.biomes[k] = closeup.biome[stencil.cells[k]];
                sample.biome_shares[k] = shares[k] / total;
            }
        }
    }

    /// Ground that stands above its cell keeps its snow for longer, and a valley loses it sooner.
    static void laySnow(double above_m, const Situation& site, GroundSample& sample) {
        const Monthly<float> cells = sample.snow;
        const double lift = above_m / kSnowLineM + 0.12 * sample.mottle - 0.1 * site.spur;
        for (int month = 0; month < kMonths; ++month) {
            // The months on either side tell how near this one is to the thaw.
            double season = 0;
            for (int away = -3; away <= 3; ++away) {
                season += cells[(month + away + kMonths) % kMonths] / 7;
            }
            const auto share = mix<double>(cells[month], season, 0.45);
            sample.snow[month] = static_cast<float>(
                smoothstep(0.46, 0.54, share + lift * std::min(1.0, 4 * season)));
        }
    }

    std::vector<Lattice> patches_;
};

FineGround::FineGround(GroundSources sources, double strength)
    : forms_(std::make_unique<const Forms>(std::move(sources), strength)) {}

FineGround::~FineGround() = default;

std::shared_ptr<const FineGround> FineGround::of(const GroundSources& sources) {
    static SharedWork<FineGround> grounds;
    return grounds.get(sources.identity(), [&] { return std::make_shared<FineGround>(sources); });
}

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
    return forms_->landforms.at(point, std::max(scale_m, kFinestScaleM)).site.shape;
}

GroundSample FineGround::sample(const Vec3& point, double scale_m) const {
    return forms_->sampleAt(point, std::max(scale_m, kFinestScaleM));
}

std::vector<GroundShape> FineGround::shapes(std::span<const Vec3> points, double scale_m) const {
    std::vector<GroundShape> found;
    found.reserve(points.size());
    for (const Vec3& point : points) {
        found.push_back(shape(point, scale_m));
    }
    return found;
}

std::vector<GroundSample> FineGround::samples(std::span<const Vec3> points, double scale_m) const {
    std::vector<GroundSample> found;
    found.reserve(points.size());
    for (const Vec3& point : points) {
        found.push_back(sample(point, scale_m));
    }
    return found;
}

std::vector<CoursePoint> FineGround::course(const River& river, std::size_t first, std::size_t last,
                                            double scale_m) const {
    return forms_->landforms.course(river, first, last, std::max(scale_m, kFinestScaleM));
}

} // namespace craton
