#include "core/plates/drift/census.h"

namespace craton::drift {

Census takeCensus(const Simulation& simulation) {
    const Mesh& mesh = Mesh::get();
    const CrustMap& map = simulation.map();
    const auto shown = [&](Cell cell) -> const Parcel& {
        return simulation.crust().parcels[map.parcel[cell]];
    };
    Census census;
    const auto plates = static_cast<int>(simulation.crust().rafts.size());
    census.plates = static_cast<int>(
        std::ranges::count_if(labelAreas(map.plate, plates), [](double sr) { return sr > 0; }));

    const auto land =
        tabulate<Flag>(mesh.grid, [&](Cell cell) { return shown(cell).continental(); });
    census.continent_share = globalMean(mesh.grid, [&](Cell cell) { return land[cell]; });
    if (const Pieces pieces = connectedPieces(land); !pieces.area_sr.empty()) {
        census.gathered_share =
            std::ranges::max(pieces.area_sr) / (4 * kPi * census.continent_share);
    }
    std::vector<float> steps_km;
    for (Cell cell = 0; cell < land.size(); ++cell) {
        for (const Cell next : mesh.neighbours[cell]) {
            if (land[cell] != 0 && land[next] == 0) {
                steps_km.push_back(std::min(shown(cell).thickness_km, kContinentalKm) -
                                   shown(next).thickness_km);
                census.coast_step_km += steps_km.back();
            }
        }
    }
    census.coast_edges = static_cast<int>(steps_km.size());
    if (!steps_km.empty()) {
        std::ranges::sort(steps_km);
        census.coast_step_km /= census.coast_edges;
        census.median_coast_step_km = steps_km[steps_km.size() / 2];
    }
    census.mean_floor_age_myr = globalMean(mesh.grid, [&](Cell cell) {
        return land[cell] != 0 ? 0 : simulation.myr() - shown(cell).formed_myr;
    });
    census.mean_floor_age_myr /= std::max(1e-9, 1 - census.continent_share);
    return census;
}

} // namespace craton::drift
