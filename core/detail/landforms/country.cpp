#include "core/detail/landforms/country.h"

#include "core/sphere/filters.h"

#include <cmath>

namespace craton {
namespace {

constexpr int kCoarsestSize = 64;
/// The relief below the grid, for each metre of step between cells 10 km wide, and for each metre
/// of uplift in a million years.
constexpr double kReliefPerStep = 1.15;
constexpr double kReliefPerUplift = 0.22;
constexpr double kLeastReliefM = 9;

std::vector<SmoothField> halvingsOf(const Field<float>& height_m) {
    std::vector<SmoothField> levels{SmoothField(height_m)};
    Field<float> halved;
    for (int side = height_m.grid().side() / 2; levels.size() < 2 || 4 * side >= kCoarsestSize;
         side /= 2) {
        halved = resample(halved.empty() ? height_m : halved, Grid(4 * side));
        levels.emplace_back(halved);
    }
    return levels;
}

/// The mean step to a cell's neighbours. The sea floor does not roughen the coast beside it.
Field<float> stepsOf(const Field<float>& height_m) {
    return tabulate<float>(height_m.grid(), [&](Cell cell) {
        double steps_m = 0;
        for (const Cell next : height_m.grid().neighbours(cell)) {
            steps_m += std::abs(std::max(height_m[next], 0.0F) - std::max(height_m[cell], 0.0F));
        }
        return steps_m / 4;
    });
}

} // namespace

double Country::reliefOf(double step_m, double uplift_m_per_myr) {
    const double relief_m = kReliefPerStep * step_m + kReliefPerUplift * uplift_m_per_myr;
    return kLeastReliefM +
           relief_m / std::sqrt(1 + square(relief_m / (kMostReliefM - kLeastReliefM)));
}

double Country::youthOf(double uplift_m_per_myr, double relief_m) {
    return std::max(smoothstep(40, 350, uplift_m_per_myr), smoothstep(130, 380, relief_m));
}

NearLake Country::lakeAmong(std::span<const Lake> lakes, std::span<const std::int32_t> lake,
                            const Stencil& stencil) {
    NearLake near;
    float most = 0;
    for (int k = 0; k < 4 && !lakes.empty(); ++k) {
        const std::int32_t index = lake[stencil.cells[k]];
        const float weight = index >= 0 ? stencil.weights[k] : 0;
        near.share += weight;
        if (weight > most) {
            most = weight;
            near.lake = &lakes[index];
        }
    }
    return near;
}

GlobeCountry::GlobeCountry(const GroundSources& sources)
    : radius_m_(sources.planet.radius_km * 1000), levels_(halvingsOf(sources.erosion->height_m)),
      erosion_(sources.erosion), surface_(sources.surface) {
    const Field<float>& height_m = sources.erosion->height_m;
    const Grid& grid = height_m.grid();
    const Field<float> steps_m = resample(stepsOf(height_m), levels_[1].grid());
    // Steps grow with about the root of the cells' width.
    const double to_10_km = std::sqrt(10'000 / (grid.spacing() * radius_m_));
    const auto uplift = tabulate<float>(steps_m.grid(), [&](Cell cell) {
        const FacePoint place = steps_m.grid().place(cell);
        return sources.relief ? std::clamp(sources.relief->uplift_m_per_myr.at(place), 0.0F,
                                           std::max(0.0F, height_m.at(place)))
                              : 0;
    });
    relief_m_ = tabulate<float>(steps_m.grid(), [&](Cell cell) {
        return reliefOf(to_10_km * steps_m[cell], uplift[cell]);
    });
    youth_ = tabulate<float>(steps_m.grid(),
                             [&](Cell cell) { return youthOf(uplift[cell], relief_m_[cell]); });
    shore_ = tabulate<Flag>(grid, [&](Cell cell) {
        return height_m[cell] <= 0 || std::ranges::any_of(grid.neighbours(cell), [&](Cell next) {
                   return height_m[next] <= 0;
               });
    });
    const Climate& climate = *sources.climate;
    wind_m_s_ = tabulate<Vec3f>(climate.height_m.grid(), [&](Cell cell) {
        Vec3f sum = Vec3f::Zero();
        for (const Field<Vec3f>& month : climate.wind_m_s) {
            sum += month[cell];
        }
        return sum;
    });
}

double GlobeCountry::heightM(const Vec3& point, double halvings) const {
    const FacePoint place = locate(point);
    const double capped = std::clamp(halvings, 0.0, static_cast<double>(levels_.size() - 1));
    const auto level = static_cast<std::size_t>(capped + 1e-6);
    const double part = capped - static_cast<double>(level);
    const double height_m = levels_[level].at(place);
    return part > 1e-6 ? mix<double>(height_m, levels_[level + 1].at(place), part) : height_m;
}

Lie GlobeCountry::at(const Vec3& point, const Vec3& ragged) const {
    const FacePoint place = locate(ragged);
    const Stencil stencil = levels_[0].grid().stencil(place);
    const Stencil broad = relief_m_.grid().stencil(place);
    Lie lie{.height_m = levels_[0].at(place),
            .relief_m = relief_m_.at(broad),
            .youth = youth_.at(broad)};
    lie.prominence =
        std::clamp((lie.height_m - levels_[1].at(place)) / (0.35 * lie.relief_m), -0.8, 0.8);

    // Steps along three fixed axes, since any pair of tangents would have a seam somewhere.
    const double step_rad = levels_[0].grid().spacing() / 4;
    const double from_m = levels_[0].at(point);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 step = tangentPart(point, Vec3::Unit(axis)) * step_rad;
        lie.slope[axis] = (levels_[0].at(Vec3(point + step)) - from_m) / (step_rad * radius_m_);
    }
    lie.slope = tangentPart(point, lie.slope);

    for (int k = 0; k < 4; ++k) {
        const Biome biome = surface_->cover.biome[stencil.cells[k]];
        lie.desert +=
            biome == Biome::HotDesert || biome == Biome::ColdDesert ? stencil.weights[k] : 0;
        lie.shore += shore_[stencil.cells[k]] != 0 ? stencil.weights[k] : 0;
    }
    // Cubics overshoot beside a hill, and would let the sea into a plain.
    lie.height_m += smoothstep(0.9, 0.5, lie.shore) *
                    std::max(0.0, 0.5 * erosion_->height_m.at(stencil) - lie.height_m);
    return lie;
}

NearLake GlobeCountry::lakeAt(const Vec3& point) const {
    const Water& water = surface_->water;
    return lakeAmong(water.lakes, water.lake.values(), levels_[0].grid().stencil(locate(point)));
}

Vec3 GlobeCountry::downwind(const Vec3& point) const {
    return tangentPart(point, wind_m_s_.at(point).cast<double>()).normalized();
}

} // namespace craton
