#include "core/pipeline/past/past_plates.h"

#include "core/history/boundaries.h"
#include "core/history/floor_age.h"
#include "core/history/shapes.h"
#include "core/sphere/distance.h"
#include "core/sphere/filters.h"

namespace craton {
namespace {

/// Claims are smooth, so a coarse grid holds them.
constexpr int kClaimSize = 128;
constexpr double kOverridingSteepness = 5;
constexpr double kSinkingSteepness = 0.2;

Field<float> steepnessOf(const History& history, Label plate, const Grid& grid) {
    std::vector<Vec3> points;
    std::vector<double> log_steepness;
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.left == plate || boundary.right == plate) {
            const double steep = boundary.left == plate ? kOverridingSteepness : kSinkingSteepness;
            points.insert(points.end(), boundary.points.begin(), boundary.points.end());
            log_steepness.resize(points.size(), boundary.subducts() ? portable::log(steep) : 0);
        }
    }
    const Field<std::int32_t> source = nearestPoint(grid, points).source;
    const Field<float> soft = blur(
        tabulate<float>(
            grid, [&](Cell cell) { return source[cell] < 0 ? 0 : log_steepness[source[cell]]; }),
        0.15);
    return tabulate<float>(grid, [&](Cell cell) { return portable::exp(soft[cell]); });
}

/// Every plate's claim on every cell at a date, one plate after another.
std::vector<Field<float>> claimsAt(const World& today, const Claims& claims, const Cargo& cargo,
                                   const Moment& moment) {
    const Grid& grid = claims.front().grid();
    // A claim from far outside rarely wins, and is not worth interpolating.
    const auto claim = [&](std::size_t plate, const FacePoint& place) {
        const float rough = claims[plate].nearest(place);
        return rough < -0.7F ? rough : claims[plate].at(place);
    };
    std::vector<Field<float>> moved;
    moved.reserve(claims.size());
    for (std::size_t plate = 0; plate < claims.size(); ++plate) {
        moved.push_back(tabulate<float>(grid, [&](Cell /*cell*/, const Vec3& point) {
            return claim(plate, locate(moment.plate_to_today[plate] * point));
        }));
    }
    // No ocean has its edge under a continent: it ends at a trench offshore.
    const double grown = smoothstep(0, 10, moment.myr_ago);
    for (std::size_t index = 0; index < cargo.rafts.size(); ++index) {
        const Raft& raft = cargo.rafts[index];
        const Label plate = today.history->wandering.blocks[index].plate;
        forEachCell(grid, [&](Cell cell, const Vec3& point) {
            const Vec3 now = moment.block_to_today[index] * point;
            if (plate != kNoLabel && now.dot(raft.centre) > raft.reach_cos) {
                const double held = smoothstep(-420, 100, raft.inside_km.at(now));
                moved[plate][cell] += static_cast<float>(grown * held * held);
            }
        });
    }
    return moved;
}

Field<Label> strongest(const std::vector<Field<float>>& claims, const Grid& grid) {
    const auto coarse = tabulate<Label>(claims.front().grid(), [&](Cell cell) {
        return std::ranges::max_element(claims, {},
                                        [&](const Field<float>& claim) { return claim[cell]; }) -
               claims.begin();
    });
    return tabulate<Label>(grid, [&](Cell cell) {
        const Stencil stencil = coarse.grid().stencil(grid.place(cell));
        std::pair<float, Label> best{-1e9F, 0};
        for (const Cell corner : stencil.cells) {
            best = std::max(best, {claims[coarse[corner]].at(stencil), coarse[corner]});
        }
        return best.second;
    });
}

/// Continental crust belongs to the plate of the block that it is deepest in.
void placeContinents(const World& today, const Cargo& cargo, const Moment& moment, Plates& plates) {
    const Grid& grid = plates.plate.grid();
    plates.continental = Field<Flag>(grid);
    forEachCell(grid, [&](Cell cell, const Vec3& point) {
        float deepest_km = 0;
        for (std::size_t index = 0; index < cargo.rafts.size(); ++index) {
            const Raft& raft = cargo.rafts[index];
            const Vec3 now = moment.block_to_today[index] * point;
            const float inside_km =
                now.dot(raft.centre) > raft.reach_cos ? raft.inside_km.nearest(now) : 0;
            const Label plate = today.history->wandering.blocks[index].plate;
            if (inside_km > deepest_km && plate != kNoLabel) {
                deepest_km = inside_km;
                plates.continental[cell] = 1;
                plates.plate[cell] = plate;
            }
        }
    });
}

} // namespace

Claims claimsOf(const World& today) {
    const Grid grid(kClaimSize);
    const History& history = *today.history;
    Claims claims;
    for (Label plate = 0; plate < static_cast<Label>(today.plates->plates.size()); ++plate) {
        const Field<float> inside = signedDistance(tabulate<Flag>(
            grid, [&](Cell cell) { return history.plate.nearest(grid.place(cell)) == plate; }));
        const Field<float> steepness = steepnessOf(history, plate, grid);
        claims.push_back(
            blur(tabulate<float>(grid,
                                 [&](Cell cell) {
                                     // The steepness sets in gradually, so the outline stays put.
                                     const double far = smoothstep(0, -0.15, inside[cell]);
                                     return inside[cell] * mix<double>(1, steepness[cell], far);
                                 }),
                 0.5 * grid.spacing()));
    }
    return claims;
}

std::pair<Plates, History> pastPlates(const World& today, const Claims& claims, const Cargo& cargo,
                                      const Moment& moment) {
    const Grid grid(kPastPlatesSize);
    Plates plates{today.plates->radius_km, today.plates->plates,
                  strongest(claimsAt(today, claims, cargo, moment), grid)};
    placeContinents(today, cargo, moment, plates);
    const auto area_sr = labelAreas(plates.plate, static_cast<int>(plates.plates.size()));
    for (std::size_t index = 0; index < plates.plates.size(); ++index) {
        Plate& plate = plates.plates[index];
        plate.centre = moment.plate_to_today[index].transpose() * plate.centre;
        plate.spin_rad_per_myr = moment.plate_spin_rad_per_myr[index];
        plate.area_km2 = area_sr[index] * square(plates.radius_km);
    }

    const Key key = Key(today.recipe.seed)("past");
    History history{.duration_myr = today.history->duration_myr - moment.myr_ago,
                    .plate = plates.plate,
                    .continental = plates.continental};
    if (moment.myr_ago < kFleetingMyr) {
        // So short a time ago, today's finer outlines are still the better ones.
        history.boundaries = today.history->boundaries;
        history.plate = today.history->plate;
        history.floor_age_myr = today.history->floor_age_myr;
        return {std::move(plates), std::move(history)};
    }
    for (Boundary& boundary : classifyBoundaries(key, plates, history.duration_myr)) {
        if (boundary.kind == BoundaryClass::Ridge) {
            std::ranges::move(stepRidge(key, plates, boundary).pieces,
                              std::back_inserter(history.boundaries));
        } else {
            history.boundaries.push_back(std::move(boundary));
        }
    }
    history.floor_age_myr = floorAge(plates, history);
    return {std::move(plates), std::move(history)};
}

} // namespace craton
