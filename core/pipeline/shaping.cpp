#include "core/pipeline/shaping.h"

#include "core/areas/blend.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"

namespace craton {
namespace {

/// Where the relief has changed by this much, over this distance, the old ground wholly replaces
/// it.
constexpr double kUpheavalM = 60;
constexpr double kUpheavalKm = 150;
/// The margin's width wanders by this share, so that a new coast does not trace the outline.
constexpr double kMarginWander = 0.9;
constexpr double kWanderKm = 700;

Field<float> upheavalSince(const KeptArea& area, const Field<float>& now_m, double planet_km) {
    const Grid& grid = now_m.grid();
    if (!area.reliefThen()) {
        return Field<float>(grid, 1);
    }
    const Field<float> then_m = resample(*area.reliefThen(), grid);
    const Field<float> change_m =
        blur(tabulate<float>(grid, [&](Cell cell) { return std::abs(now_m[cell] - then_m[cell]); }),
             kUpheavalKm / planet_km);
    return tabulate<float>(grid,
                           [&](Cell cell) { return smoothstep(1, kUpheavalM, change_m[cell]); });
}

} // namespace

std::vector<Stroke> shownStrokes(const Recipe& recipe, Stage up_to) {
    std::vector<Stroke> strokes = recipe.strokes;
    std::erase_if(strokes, [&](const Stroke& stroke) {
        return stroke.hidden || firstStageOf(stroke) > up_to || ownerOf(recipe, stroke);
    });
    return strokes;
}

Shaping::Shaping(const Recipe& recipe, const Relief& bare)
    : seed_(recipe.seed), planet_km_(recipe.parameters.number("planet.radius_km")),
      strokes_(shownStrokes(recipe, Stage::Erosion)), kingdom_(Kingdom::of(recipe)),
      kept_(keptAreasOf(recipe)), draft_(shaped(bare, upheavals_)) {}

Relief Shaping::shaped(const Relief& bare) const {
    std::vector<Field<float>> upheavals = upheavals_;
    return shaped(bare, upheavals);
}

Relief Shaping::shaped(const Relief& bare, std::vector<Field<float>>& upheavals) const {
    Relief relief = bare;
    if (kingdom_) {
        kingdom_->impose(seed_, relief);
    }
    const Grid& grid = relief.height_m.grid();
    Field<Flag> is_kept(grid);
    std::span<const Stroke> waiting = strokes_;
    const auto paint = [&](std::size_t count) {
        if (count == 0) {
            return;
        }
        const Field<float> before_m = relief.height_m;
        paintRelief({seed_, planet_km_, waiting.first(count)}, relief);
        waiting = waiting.subspan(count);
        forEachCell(grid, [&](Cell cell) {
            relief.height_m[cell] = is_kept[cell] != 0
                                        ? before_m[cell]
                                        : rounded(relief.height_m[cell], kHeightQuantum);
        });
    };
    for (std::size_t index = 0; index < kept_.size(); ++index) {
        const KeptArea& area = kept_[index];
        const auto first_new = std::ranges::find_if(
            waiting, [&](const Stroke& stroke) { return stroke.id >= area.firstNewStroke(); });
        paint(first_new - waiting.begin());
        if (upheavals.size() == index) {
            upheavals.push_back(upheavalSince(area, relief.height_m, planet_km_));
        }
        blendIn(area, upheavals[index], relief);
        forEachCell(grid, [&](Cell cell, const Vec3& centre) {
            if (area.enclosure().holds(centre)) {
                is_kept[cell] = 1;
            }
        });
    }
    paint(waiting.size());
    return relief;
}

void Shaping::blendIn(const KeptArea& area, const Field<float>& upheaval, Relief& relief) const {
    if (std::ranges::max(upheaval.values()) == 0) {
        return;
    }
    const Grid& grid = relief.height_m.grid();
    const double margin_rad = std::min(kKeptMarginKm / planet_km_, kWidestMarginRad);
    const Field<float> outside_rad = area.enclosure().outsideRad(grid, margin_rad);
    const Field<float> kept_m = area.groundOn(grid);
    const double wander_rad = kWanderKm / planet_km_;
    const Noise wander(Key(seed_)("kept margin"), wander_rad,
                       std::min(wander_rad, 2 * grid.spacing()), 0.6);
    forEachCell(grid, [&](Cell cell) {
        if (outside_rad[cell] >= static_cast<float>(margin_rad)) {
            return;
        }
        // The wandering dies away at the outline and at the margin's edge.
        const double out = std::max(0.0, outside_rad[cell] / margin_rad);
        const double wandered =
            out + 2 * kMarginWander * out * (1 - out) * wander(grid.centre(cell));
        const double share = smoothstep(1, 0.25, wandered) * upheaval.at(grid.place(cell));
        relief.height_m[cell] = blendHeights(relief.height_m[cell], kept_m[cell], share);
        // The old ground's lakes are in its heights, and need no sinking to make them.
        relief.uplift_m_per_myr[cell] *= static_cast<float>(1 - share);
    });
}

} // namespace craton
