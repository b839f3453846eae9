#include "core/plates/drift/overview.h"

#include "core/plates/drift/segmentation.h"

namespace craton::drift {
namespace {

/// Carries the known cells' values outwards a ring at a time. `blend(cell, known)` fills in a cell
/// from those beside it that are known.
template <typename Blend>
void carryOutwards(Field<Flag> known, const Blend& blend) {
    const Mesh& mesh = Mesh::get();
    Field<Flag> queued = known;
    std::vector<Cell> front;
    for (Cell cell = 0; cell < known.size(); ++cell) {
        if (known[cell] != 0) {
            front.push_back(cell);
        }
    }
    while (!front.empty()) {
        std::vector<Cell> next_front;
        for (const Cell cell : front) {
            known[cell] = 1;
            for (const Cell next : mesh.neighbours[cell]) {
                if (queued[next] == 0) {
                    queued[next] = 1;
                    next_front.push_back(next);
                }
            }
        }
        for (const Cell cell : next_front) {
            blend(cell, known);
        }
        front = std::move(next_front);
    }
}

float meanRound(const Field<float>& field, Cell cell, const Field<Flag>& known) {
    float sum = 0;
    float count = 0;
    for (const Cell next : Mesh::get().ring[cell]) {
        sum += known[next] != 0 ? field[next] : 0;
        count += known[next];
    }
    return sum / count;
}

void averageParcels(const Lithosphere& crust, const CrustMap& map, Overview& view) {
    const Mesh& mesh = Mesh::get();
    Field<float> land(mesh.grid);
    Field<float> sea(mesh.grid);
    const auto add = [&](const Parcel& parcel, Cell cell, float weight) {
        if (parcel.continental()) {
            land[cell] += weight;
            view.pile_km[cell] += weight * std::max(0.0F, parcel.thickness_km - kContinentalKm);
            view.craton[cell] += weight * static_cast<float>(cratonOf(parcel, crust.myr));
        } else {
            sea[cell] += weight;
            view.floor_age_myr[cell] +=
                weight * (static_cast<float>(crust.myr) - parcel.formed_myr);
            view.arc_km[cell] += weight * (parcel.thickness_km - kOceanicKm);
        }
    };
    const auto reach2 = static_cast<float>(square(1.5 * mesh.grid.spacing()));
    for (std::size_t index = 0; index < crust.parcels.size(); ++index) {
        const Parcel& parcel = crust.parcels[index];
        for (const Cell cell : map.footprints[index]) {
            const float near = 1 - (parcel.at - mesh.centre[cell]).squaredNorm() / reach2;
            if (map.plate[cell] == parcel.plate && near > 0) {
                add(parcel, cell, near * near * near);
            }
        }
    }
    for (Cell cell = 0; cell < land.size(); ++cell) {
        const Parcel& shown = crust.parcels[map.parcel[cell]];
        add(shown, cell, 0.05F);
        view.terrane[cell] = shown.terrane;
        view.continent[cell] = land[cell] / (land[cell] + sea[cell]);
        view.pile_km[cell] /= std::max(land[cell], 1e-9F);
        view.craton[cell] /= std::max(land[cell], 1e-9F);
        view.floor_age_myr[cell] /= std::max(sea[cell], 1e-9F);
        view.arc_km[cell] /= std::max(sea[cell], 1e-9F);
    }
}

void carryPastCoasts(Overview& view) {
    const Mesh& mesh = Mesh::get();
    const auto where = [&](bool land) {
        return tabulate<Flag>(mesh.grid,
                              [&](Cell cell) { return (view.terrane[cell] != kNoLabel) == land; });
    };
    carryOutwards(where(false), [&](Cell cell, const Field<Flag>& known) {
        view.floor_age_myr[cell] = meanRound(view.floor_age_myr, cell, known);
    });
    carryOutwards(where(true), [&](Cell cell, const Field<Flag>& known) {
        view.pile_km[cell] = 0.7F * meanRound(view.pile_km, cell, known);
        view.craton[cell] = 0;
        view.terrane[cell] = view.terrane[*std::ranges::find_if(
            mesh.neighbours[cell], [&](Cell next) { return known[next] != 0; })];
    });
}

/// The cell nearest to the plate's middle that is well inside it, if any is.
Vec3 centreOf(const Field<Label>& plates, Label plate, const Vec3f& middle) {
    const Mesh& mesh = Mesh::get();
    const auto inside = [&](Cell cell) { return plates[cell] == plate; };
    Cell best = kNoCell;
    float highest = -9;
    for (Cell cell = 0; cell < plates.size(); ++cell) {
        float score = mesh.centre[cell].dot(middle);
        if (inside(cell) && score > highest) {
            const auto disc = mesh.disc(cell, Vec3f(0.36F, 0.48F, 0.8F));
            score -=
                0.1F * static_cast<float>(Mesh::kDiscCells - std::ranges::count_if(disc, inside));
            best = score > highest ? cell : best;
            highest = std::max(highest, score);
        }
    }
    return mesh.grid.centre(best);
}

void numberPlates(const Lithosphere& crust, const CrustMap& map, Overview& view) {
    const Mesh& mesh = Mesh::get();
    Field<Label> raft = map.plate;
    const Field<Flag> everywhere(mesh.grid, 1);
    for (int pass = 0; pass < 3; ++pass) {
        roundBorders(everywhere, crust.key("overview")(pass).point().cast<float>(), raft);
    }
    const Pieces pieces = connectedPieces(raft);
    std::vector<Label> plate_of_piece;
    for (std::size_t piece = 0; piece < pieces.label.size(); ++piece) {
        const bool scrap = pieces.area_sr[piece] < 0.7 * kSmallestPlateSr;
        plate_of_piece.push_back(scrap ? kNoLabel : static_cast<Label>(view.plates.size()));
        if (!scrap) {
            view.plates.push_back({.spin_rad_per_myr = crust.rafts[pieces.label[piece]].spin()});
        }
    }
    view.plate =
        tabulate<Label>(mesh.grid, [&](Cell cell) { return plate_of_piece[pieces.piece[cell]]; });
    carryOutwards(
        tabulate<Flag>(mesh.grid, [&](Cell cell) { return view.plate[cell] != kNoLabel; }),
        [&](Cell cell, const Field<Flag>& known) {
            view.plate[cell] = view.plate[*std::ranges::find_if(
                mesh.neighbours[cell], [&](Cell next) { return known[next] != 0; })];
        });

    std::vector<Vec3f> middles(view.plates.size(), Vec3f::Zero());
    std::vector<std::vector<int>> shared(crust.rafts.size(), std::vector<int>(view.plates.size()));
    for (Cell cell = 0; cell < raft.size(); ++cell) {
        middles[view.plate[cell]] += mesh.centre[cell];
        ++shared[map.plate[cell]][view.plate[cell]];
    }
    for (const std::vector<int>& cells : shared) {
        view.plate_of.push_back(
            static_cast<Label>(std::ranges::max_element(cells) - cells.begin()));
    }
    for (std::size_t plate = 0; plate < middles.size(); ++plate) {
        view.plates[plate].centre =
            centreOf(view.plate, static_cast<Label>(plate), middles[plate].normalized());
    }
}

} // namespace

Overview overviewOf(const Simulation& simulation) {
    const Grid& grid = Mesh::get().grid;
    const Field<float> blank(grid);
    Overview view{blank, Field<Label>(grid), blank, blank, blank, blank};
    averageParcels(simulation.crust(), simulation.map(), view);
    carryPastCoasts(view);
    numberPlates(simulation.crust(), simulation.map(), view);
    return view;
}

} // namespace craton::drift
