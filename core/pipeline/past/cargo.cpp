#include "core/pipeline/past/cargo.h"

#include "core/relief/setting.h"
#include "core/sphere/distance.h"
#include "core/sphere/filters.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

namespace craton {
namespace {

/// From a block's outline out to the foot of the widest slope.
constexpr double kMarginKm = 750;
constexpr double kSedimentMPerMyr = 1.5;

std::vector<Raft> raftsOf(const World& today) {
    const Wandering& wandering = today.history->wandering;
    const double km = 1 / today.radiusKm();
    const Grid grid(kPastPlatesSize);
    std::vector<Raft> rafts(wandering.blocks.size());
    Field<float> nearest_km(grid, -1e4F);
    for (int index = 0; index < std::ssize(rafts); ++index) {
        const auto own = tabulate<Flag>(
            grid, [&](Cell cell) { return dominant(wandering.block, grid.place(cell)) == index; });
        const Field<float> inside = signedDistance(own, 1.1 * kMarginKm * km);
        rafts[index].inside_km =
            tabulate<float>(grid, [&](Cell cell) { return inside[cell] / km; });
        forEachCell(grid, [&](Cell cell) {
            nearest_km[cell] = std::max(nearest_km[cell], rafts[index].inside_km[cell]);
        });
    }
    // Where two blocks meet today, each needs a slope for the time before they met.
    const Noise torn(Key(today.recipe.seed)("past margins"), 1500 * km, 350 * km, 0.5);
    for (Raft& raft : rafts) {
        raft.hold = tabulate<float>(grid, [&](Cell cell, const Vec3& point) {
            const double inside_km = raft.inside_km[cell];
            const double foreign_km = nearest_km[cell] - inside_km;
            const double own = smoothstep(-kMarginKm, -0.45 * kMarginKm, inside_km);
            if (own == 0 || foreign_km == 0) {
                return own;
            }
            const double shelf_km = 260 * portable::exp(0.9 * torn(point));
            return own * smoothstep(shelf_km + 380, shelf_km, foreign_km);
        });
        Vec3 sum = Vec3::Zero();
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (raft.hold[cell] > 0) {
                sum += grid.centre(cell);
            }
        }
        raft.centre = sum.normalized();
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            if (raft.hold[cell] > 0) {
                raft.reach_cos = std::min(raft.reach_cos, raft.centre.dot(grid.centre(cell)));
            }
        }
        raft.reach_cos -= grid.spacing();
        checkCancelled();
    }
    return rafts;
}

/// Averaging would let a deep sea swallow the low land beside it, so coasts are kept.
Field<float> groundOn(const Field<float>& height_m, const Grid& grid) {
    const Field<float> mean_m = resample(height_m, grid);
    return tabulate<float>(grid, [&](Cell cell) {
        const float centre_m = height_m.at(grid.place(cell));
        return (centre_m > 0) == (mean_m[cell] > 0) ? mean_m[cell] : centre_m;
    });
}

/// Points with dates.
struct Dates {
    std::vector<Vec3> points;
    std::vector<double> myr_ago;

    void add(const Polyline& line, double date_myr_ago) {
        points.insert(points.end(), line.begin(), line.end());
        myr_ago.resize(points.size(), date_myr_ago);
    }

    /// The nearest point's date, softened where two meet.
    Field<float> spread(const Grid& grid, double otherwise_myr_ago) const {
        const Grid coarse(kPastPlatesSize);
        const Field<std::int32_t> source = nearestPoint(coarse, points).source;
        const auto rate = tabulate<float>(coarse, [&](Cell cell) {
            return 1 / std::max(1.0, source[cell] < 0 ? otherwise_myr_ago : myr_ago[source[cell]]);
        });
        const Field<float> soft = blur(rate, coarse.spacing());
        return tabulate<float>(grid, [&](Cell cell) { return 1 / soft.at(grid.place(cell)); });
    }
};

void dateRanges(const History& history, const Grid& grid, Cargo& cargo) {
    Dates belts;
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.converges() && boundary.kind != BoundaryClass::IslandArc) {
            belts.add(boundary.points, boundary.began_myr_ago);
        }
    }
    Dates sutures;
    for (const Suture& suture : history.sutures) {
        sutures.add(suture.points, suture.age_myr);
    }
    cargo.began_myr_ago = belts.spread(grid, history.duration_myr);
    cargo.suture_age_myr = sutures.spread(grid, 10 * history.duration_myr);
}

Field<float> featureAges(const World& today) {
    const History& history = *today.history;
    const Grid& grid = history.floor_age_myr.grid();
    const auto reach = [&](double km) { return std::min(0.45, km / today.radiusKm()); };
    Field<float> age_myr = history.floor_age_myr;
    const auto limit = [&](Cell cell, double most_myr) {
        age_myr[cell] = std::min(age_myr[cell], static_cast<float>(most_myr));
    };
    for (const Volcano& volcano : history.volcanoes) {
        forCellsNear(grid, volcano.at, reach(170),
                     [&](Cell cell, const Vec3& /*point*/) { limit(cell, volcano.age_myr + 2); });
    }
    Sweep sweep(grid);
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.subducts()) {
            for (const Offset& offset : sweep.beside(boundary.points, reach(380))) {
                limit(offset.cell, offset.across_rad > reach(90) ? boundary.began_myr_ago : 0);
            }
        }
    }
    return blur(age_myr, 0.7 * grid.spacing());
}

/// The ground near a continent goes with its raft, and must leave no ghost on the plate.
Field<float> openSea(const History& history, const std::vector<Raft>& rafts) {
    Field<float> open = awayFromEdges(history.plate);
    forEachCell(open.grid(), [&](Cell cell) {
        const FacePoint place = open.grid().place(cell);
        for (const Raft& raft : rafts) {
            if (raft.hold.nearest(place) > 0) {
                open[cell] *= static_cast<float>(smoothstep(0.7, 0.05, raft.hold.at(place)));
            }
        }
    });
    return open;
}

} // namespace

Field<float> agedFloor(const Field<float>& age_myr, const Grid& grid) {
    const auto height_m = tabulate<float>(age_myr.grid(), [&](Cell cell) {
        return floorHeightM(age_myr[cell]) + kSedimentMPerMyr * age_myr[cell];
    });
    return resample(blur(height_m, 0.6 * age_myr.grid().spacing()), grid);
}

Field<float> awayFromEdges(const Field<Label>& plate) {
    const Grid& grid = plate.grid();
    const auto inner = tabulate<float>(grid, [&](Cell cell) {
        return std::ranges::all_of(grid.neighbours(cell),
                                   [&](Cell next) { return plate[next] == plate[cell]; });
    });
    const Field<float> soft = blur(inner, grid.spacing());
    return tabulate<float>(grid, [&](Cell cell) { return smoothstep(0.55, 1, soft[cell]); });
}

Cargo cargoOf(const World& today, const Grid& grid) {
    const History& history = *today.history;
    const auto on_grid = [&](const Field<float>& field) {
        return tabulate<float>(grid, [&](Cell cell) { return field.at(grid.place(cell)); });
    };
    Cargo cargo{raftsOf(today), groundOn(today.ground(), grid), on_grid(history.thickening_km),
                on_grid(history.active_thickening_km)};
    dateRanges(history, grid, cargo);
    cargo.feature_age_myr = on_grid(featureAges(today));
    cargo.open_sea = on_grid(openSea(history, cargo.rafts));

    const Field<float> aged_m = agedFloor(history.floor_age_myr, grid);
    const Noise hills(Key(today.recipe.seed)("past floor"), 1400 / today.radiusKm(),
                      std::max(2.5 * grid.spacing(), 60 / today.radiusKm()), 0.72);
    cargo.floor_m = tabulate<Vec3f>(grid, [&](Cell cell, const Vec3& point) {
        return Vec3f(aged_m[cell], cargo.height_m[cell] - aged_m[cell],
                     static_cast<float>(260 * hills(point)));
    });
    return cargo;
}

} // namespace craton
