#include "core/closeup/setting.h"

#include "core/erosion/ice.h"
#include "core/sphere/smooth_field.h"

namespace craton::closeup {
namespace {

constexpr int kBroadSide = 160;
/// No shore shapes the ground more than this many of the underlay's cells away.
constexpr double kFarCells = 3;
/// The relief: on a plain, for each metre between the underlay's cells, for each metre of uplift in
/// a million years, and at most. Some country is bolder than the rest for no reason that shows.
constexpr double kLeastReliefM = 24;
constexpr double kReliefPerStep = 1.1;
constexpr double kReliefPerUplift = 0.5;
constexpr double kMostReliefM = 2500;
constexpr double kPatchiness = 0.6;

/// The underlay's heights, without facets.
class Heights {
public:
    explicit Heights(const Underlay& underlay) : underlay_(underlay), world_(underlay.height_m) {}

    double operator()(const Vec3& point) const {
        double height_m = world_.at(point);
        for (const auto& closeup : underlay_.closeups) {
            if (const double share = closeup->frame.shareAt(point); share > 0) {
                height_m = mix<double>(height_m,
                                       closeup->lattice().smoothAt(closeup->height_m.values,
                                                                   closeup->frame.toPlane(point)),
                                       share);
            }
        }
        return height_m;
    }

private:
    const Underlay& underlay_;
    SmoothField world_;
};

/// The mean step to the ground a cell away. The sea floor does not roughen the coast beside it.
double stepM(const Setting& setting, const Heights& heights, const PlaneKm& at) {
    const auto height_at = [&](double across, double up) {
        return std::max(
            0.0, heights(setting.frame.toGlobe(at + setting.coarse_km * PlaneKm(across, up))));
    };
    const double here_m = height_at(0, 0);
    return (std::abs(height_at(1, 0) - here_m) + std::abs(height_at(-1, 0) - here_m) +
            std::abs(height_at(0, 1) - here_m) + std::abs(height_at(0, -1) - here_m)) /
           4;
}

/// Of the land alone. A painted river's springs are left out, as its trunk brings their water.
float runoffAt(const Underlay& underlay, const Vec3& point) {
    const Cover& cover = underlay.surface.cover;
    const Stencil stencil = underlay.height_m.grid().stencil(locate(point));
    float sum_mm = 0;
    float weights = 0;
    for (int k = 0; k < 4; ++k) {
        const Cell cell = stencil.cells[k];
        const float rain_mm = std::round(cover.precipitation_mm[cell]);
        const bool is_land = underlay.height_m[cell] > 0;
        const float weight = stencil.weights[k] * (is_land ? 1 : 0.01F);
        sum_mm +=
            weight * (is_land ? std::min(std::round(cover.runoff_mm[cell]), rain_mm) : rain_mm / 3);
        weights += weight;
    }
    return sum_mm / weights;
}

void sampleBroad(const Underlay& underlay, const Heights& heights, Setting& setting) {
    const FlatLattice& broad = setting.broad;
    const auto sample = [&](const auto& value) {
        return tabulate<float>(
            broad, [&](Node, const PlaneKm& at) { return value(setting.frame.toGlobe(at)); });
    };
    const Relief* const relief = underlay.relief;
    setting.uplift_m_per_myr = sample([&](const Vec3& point) {
        return relief ? storedAt(relief->uplift_m_per_myr, point, {1}) : 0.1 * heights(point);
    });
    setting.hardness = sample([&](const Vec3& point) {
        return relief ? storedAt(relief->hardness, point, {1.0 / 128}) : 1;
    });
    setting.runoff_mm = sample([&](const Vec3& point) { return runoffAt(underlay, point); });
    setting.summer_c = sample([&](const Vec3& point) {
        return storedAt(underlay.climate.summer_sea_level_c, point, {1.0 / 64});
    });

    const std::vector<float> steps_m =
        blurred(broad,
                tabulate<float>(
                    broad, [&](Node, const PlaneKm& at) { return stepM(setting, heights, at); }),
                0.6 * setting.coarse_km);
    // Even a plain has hills, and rising ground has more than the underlay's steps tell.
    const double size = std::min(1.0, portable::pow(setting.coarse_km / 10, 0.8));
    const Noise country = setting.noise("country", 9 * setting.coarse_km, 3 * setting.coarse_km);
    setting.relief_m = tabulate<float>(broad, [&](Node node, const PlaneKm& at) {
        const Vec3 point = setting.frame.toGlobe(at);
        const double height_m = std::max(0.0, heights(point));
        const double rising_m = std::min(
            kReliefPerUplift * std::max(0.0F, setting.uplift_m_per_myr[node]), 0.25 * height_m);
        const double relief_m =
            (kReliefPerStep * steps_m[node] + size * (kLeastReliefM + 0.02 * height_m + rising_m)) *
            portable::exp(kPatchiness * country(point));
        return relief_m / (1 + relief_m / kMostReliefM);
    });
    const Noise sinking = setting.noise("sinking", 300, 60);
    setting.rocky = tabulate<float>(broad, [&](Node node, const PlaneKm& at) {
        const double bold = smoothstep(15, 120, setting.relief_m[node] / size);
        return std::clamp(std::max(iceCover(setting.summer_c[node], 0), 0.2 + 0.7 * bold) +
                              0.6 * sinking(setting.frame.toGlobe(at)),
                          0.0, 1.0);
    });
}

/// The drawn coast holds wherever no stroke of the world's has made land of its sea, or sea of its
/// land.
void sampleDrawn(const Underlay& underlay, Setting& setting) {
    setting.drawn.assign(setting.broad.size(), 0);
    if (!setting.kingdom) {
        return;
    }
    const Kingdom& kingdom = *setting.kingdom;
    const Grid& grid = underlay.height_m.grid();
    const double cell_km = grid.spacing() * setting.frame.planetKm();
    const auto agrees = tabulate<float>(setting.broad, [&](Node, const PlaneKm& at) {
        const Cell cell = grid.cellAt(setting.frame.toGlobe(at));
        const Vec3 centre = grid.centre(cell);
        return !kingdom.frame().holds(centre) ||
               (kingdom.inlandKm(centre) > 0) == (underlay.height_m[cell] > 0);
    });
    const std::vector<float> held = blurred(setting.broad, agrees, cell_km / 2);
    forEachNode(setting.broad, [&](Node node, const PlaneKm& at) {
        // A wider close-up has the drawn coast already, with its own strokes on top.
        const Vec3 point = setting.frame.toGlobe(at);
        const double share = underlay.closeUpAt(point) ? 0 : kingdom.shareAt(point);
        setting.drawn[node] = static_cast<float>(smoothstep(0.5, 0.9, held[node]) * share);
    });
}

/// Cubics overshoot beside a deep sea, so the world's own cells say where the coast is. Cells of
/// sea that touch at a corner are joined.
bool isWorldLand(const Underlay& underlay, const Vec3& point) {
    const Stencil stencil = underlay.height_m.grid().stencil(locate(point));
    float sum = 0;
    for (int k = 0; k < 4; ++k) {
        const float height_m = underlay.height_m[stencil.cells[k]];
        sum += stencil.weights[k] * (height_m > 0 ? 0.8F + 0.15F * height_m / (height_m + 50) : -1);
    }
    return sum > 0;
}

void sampleCoast(const Underlay& underlay, Setting& setting) {
    const FlatLattice& fine = setting.fine;
    const auto land = tabulate<Flag>(fine, [&](Node node, const PlaneKm& at) {
        const Vec3 point = setting.frame.toGlobe(at);
        // At the edge it must be the coast that maps draw from the heights.
        const bool by_height = underlay.closeUpAt(point) || setting.freedomAt(at) < 0.5;
        return underlay.lakeAt(point) != nullptr ||
               (by_height ? setting.height_m[node] > 0 : isWorldLand(underlay, point));
    });
    setting.inland_km = blurred(fine, insideKm(fine, land, kFarCells * setting.coarse_km),
                                0.15 * setting.coarse_km);
    setting.sea_room = blurred(fine, {land.begin(), land.end()}, setting.coarse_km);
    for (float& room : setting.sea_room) {
        room = static_cast<float>(smoothstep(0.85, 0.5, room));
    }
}

void sampleTrunks(Setting& setting) {
    const FlatLattice& fine = setting.fine;
    std::vector<Flag> on_trunk(fine.size());
    std::vector<float> level_m(fine.size());
    for (const Trunk& trunk : setting.trunks) {
        for (std::size_t k = 0; k < trunk.points.size(); ++k) {
            const Node node = fine.nodeAt(trunk.points[k]);
            on_trunk[node] = 1;
            level_m[node] = trunk.level_m[k];
        }
    }
    const std::vector<Node> nearest = nearestFlagged(fine, on_trunk);
    setting.from_trunk_km = tabulate<float>(fine, [&](Node node, const PlaneKm& at) {
        return nearest[node] == kNoNode ? fine.span_km : (fine.centre(nearest[node]) - at).norm();
    });
    setting.trunk_m =
        blurred(fine,
                tabulate<float>(fine,
                                [&](Node node, const PlaneKm&) {
                                    return nearest[node] == kNoNode ? 0 : level_m[nearest[node]];
                                }),
                0.15 * setting.coarse_km);
}

void sampleLakes(const Underlay& underlay, Setting& setting) {
    const FlatLattice& fine = setting.fine;
    const auto lakes = tabulate<const Lake*>(
        fine, [&](Node, const PlaneKm& at) { return underlay.lakeAt(setting.frame.toGlobe(at)); });
    std::map<const Lake*, std::int32_t> numbers;
    for (const Lake* const lake : lakes) {
        if (lake != nullptr &&
            numbers.try_emplace(lake, static_cast<std::int32_t>(numbers.size())).second) {
            setting.lakes.push_back(*lake);
        }
    }
    const auto wet =
        tabulate<Flag>(fine, [&](Node node, const PlaneKm&) { return lakes[node] != nullptr; });
    const std::vector<Node> nearest = nearestFlagged(fine, wet);
    setting.lake = tabulate<std::int32_t>(fine, [&](Node node, const PlaneKm&) {
        return nearest[node] == kNoNode ? -1 : numbers.at(lakes[nearest[node]]);
    });
    setting.in_lake_km =
        blurred(fine, insideKm(fine, wet, kFarCells * setting.coarse_km), 0.15 * setting.coarse_km);
}

std::vector<PlaneKm> sinksOf(const Underlay& underlay, const Setting& setting) {
    const Field<float>& height_m = underlay.height_m;
    const Grid& grid = height_m.grid();
    std::vector<Cell> cells = tabulate<Cell>(setting.fine, [&](Node, const PlaneKm& at) {
        const Cell cell = grid.cellAt(setting.frame.toGlobe(at));
        const bool is_floor =
            height_m[cell] > 0 && underlay.surface.water.lake[cell] < 0 &&
            std::ranges::all_of(
                grid.ring(cell), [&](Cell next) { return height_m[next] > height_m[cell]; });
        return is_floor ? cell : kNoCell;
    });
    std::erase(cells, kNoCell);
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    std::vector<PlaneKm> sinks;
    for (const Cell cell : cells) {
        // A river that runs on through a small pit shows that it is no basin's floor.
        const float drained_km2 = rounded(underlay.surface.water.drainage_km2[cell], {8});
        if (std::ranges::all_of(grid.ring(cell), [&](Cell next) {
                return rounded(underlay.surface.water.drainage_km2[next], {8}) < drained_km2;
            })) {
            sinks.push_back(setting.frame.toPlane(grid.centre(cell)));
        }
    }
    return sinks;
}

} // namespace

Setting settingOf(const Underlay& underlay, const CloseUpFrame& frame) {
    const Recipe& recipe = underlay.recipe;
    Setting setting{.key = Key(recipe.seed)("close-up"),
                    .frame = frame,
                    .coarse_km = underlay.cellKm(frame),
                    .steps = recipe.parameters.integer("erosion.steps"),
                    .deposition = recipe.parameters.number("erosion.deposition"),
                    .broad = {frame.spanKm(), kBroadSide},
                    .kingdom = Kingdom::of(recipe)};
    int side = kDraftCloseUpSide;
    while (side < kFinalCloseUpSide && frame.spanKm() / side > setting.coarse_km / 2) {
        side *= 2;
    }
    const FlatLattice fine = setting.fine = {frame.spanKm(), side};

    const Heights heights(underlay);
    setting.height_m =
        tabulate<float>(fine, [&](Node, const PlaneKm& at) { return heights(frame.toGlobe(at)); });
    sampleCoast(underlay, setting);
    sampleLakes(underlay, setting);
    sampleBroad(underlay, heights, setting);
    sampleDrawn(underlay, setting);
    setting.sinks = sinksOf(underlay, setting);

    setting.trunks = trunksOf(setting, underlay.rivers);
    sampleTrunks(setting);
    return setting;
}

} // namespace craton::closeup
