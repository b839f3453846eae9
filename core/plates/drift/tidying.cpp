#include "core/plates/drift/recycling.h"
#include "core/plates/drift/segmentation.h"

namespace craton::drift {
namespace {

bool onBorder(const Field<Label>& plate, Cell cell) {
    return std::ranges::any_of(Mesh::get().neighbours[cell],
                               [&](Cell next) { return plate[next] != plate[cell]; });
}

/// The cells of each connected piece of each plate.
std::vector<std::vector<Cell>> piecesOf(const Field<Label>& plate) {
    const Mesh& mesh = Mesh::get();
    std::vector<std::vector<Cell>> pieces;
    Field<Flag> seen(mesh.grid);
    for (Cell first = 0; first < plate.size(); ++first) {
        if (seen[first] != 0) {
            continue;
        }
        std::vector<Cell>& cells = pieces.emplace_back(1, first);
        seen[first] = 1;
        for (std::size_t k = 0; k < cells.size(); ++k) {
            for (const Cell next : mesh.neighbours[cells[k]]) {
                if (seen[next] == 0 && plate[next] == plate[first]) {
                    seen[next] = 1;
                    cells.push_back(next);
                }
            }
        }
    }
    return pieces;
}

/// The other plate with the longest border on some cells, or their own if there is none.
Label chiefNeighbour(const std::vector<Cell>& cells, const Field<Label>& plate, std::size_t count) {
    std::vector<int> border(count);
    const Label own = plate[cells.front()];
    for (const Cell cell : cells) {
        for (const Cell next : Mesh::get().neighbours[cell]) {
            border[plate[next]] += plate[next] != own ? 1 : 0;
        }
    }
    const auto longest = std::ranges::max_element(border);
    return *longest > 0 ? static_cast<Label>(longest - border.begin()) : own;
}

void sortOutPieces(Lithosphere& crust, CrustMap& map) {
    std::vector<std::vector<Cell>> pieces = piecesOf(map.plate);
    std::ranges::stable_sort(pieces, std::greater<>(), &std::vector<Cell>::size);
    std::vector<Label> kept;
    for (const std::vector<Cell>& cells : pieces) {
        Label plate = map.plate[cells.front()];
        const double area_sr = 4 * kPi * static_cast<double>(cells.size()) / map.plate.size();
        const bool large = area_sr >= kSmallestPlateSr;
        if (large && std::ranges::find(kept, plate) == kept.end()) {
            kept.push_back(plate);
        } else if (large && countPlates(crust) < kMostPlates) {
            plate = enrol(crust.rafts, crust.rafts[plate]);
        } else {
            plate = chiefNeighbour(cells, map.plate, crust.rafts.size());
        }
        for (const Cell cell : cells) {
            map.plate[cell] = plate;
        }
    }
}

/// Each terrane goes to the plate that most of its cells were given to (Boyer and Moore's vote).
void pollTerranes(const CrustMap& map, Lithosphere& crust) {
    std::vector<int> lead(crust.terranes.size());
    for (Cell cell = 0; cell < map.plate.size(); ++cell) {
        if (const Label terrane = crust.parcels[map.parcel[cell]].terrane; terrane != kNoLabel) {
            Label& plate = crust.terranes[terrane].plate;
            plate = lead[terrane] == 0 ? map.plate[cell] : plate;
            lead[terrane] += plate == map.plate[cell] ? 1 : -1;
        }
    }
}

} // namespace

int countPlates(const Lithosphere& crust) {
    return static_cast<int>(
        std::ranges::count_if(crust.rafts, [](const Raft& raft) { return raft.area_sr > 0; }));
}

void followTerranes(Lithosphere& crust, CrustMap& map) {
    const Mesh& mesh = Mesh::get();
    for (Raft& raft : crust.rafts) {
        raft.area_sr = 0;
    }
    for (Cell cell = 0; cell < map.plate.size(); ++cell) {
        if (const Label terrane = crust.parcels[map.parcel[cell]].terrane; terrane != kNoLabel) {
            map.plate[cell] = crust.terranes[terrane].plate;
        }
        crust.rafts[map.plate[cell]].area_sr += mesh.area_sr[cell];
    }
}

void roundBorders(const Field<Flag>& loose, const Vec3f& phase, Field<Label>& plates) {
    const Mesh& mesh = Mesh::get();
    const Field<Label> before = plates;
    for (Cell cell = 0; cell < before.size(); ++cell) {
        if (loose[cell] == 0 || !onBorder(before, cell)) {
            continue;
        }
        const auto disc = mesh.disc(cell, phase);
        const auto votes = [&](Label plate) {
            return std::ranges::count_if(disc, [&](Cell other) { return before[other] == plate; });
        };
        auto most = votes(before[cell]) + 2;
        for (const Cell next : mesh.neighbours[cell]) {
            if (before[next] != before[cell] && votes(before[next]) > most) {
                most = votes(before[next]);
                plates[cell] = before[next];
            }
        }
    }
}

void tidyOutlines(Lithosphere& crust, CrustMap& map) {
    const auto sea = tabulate<Flag>(map.plate.grid(), [&](Cell cell) {
        return !crust.parcels[map.parcel[cell]].continental();
    });
    for (int pass = 0; pass < 2; ++pass) {
        roundBorders(sea, crust.keyNow("outlines")(pass).point().cast<float>(), map.plate);
    }
    sortOutPieces(crust, map);
    pollTerranes(map, crust);
    followTerranes(crust, map);
}

void settleParcels(const Field<Label>& before, const CrustMap& map, Lithosphere& crust) {
    for (std::size_t index = 0; index < crust.parcels.size(); ++index) {
        Parcel& parcel = crust.parcels[index];
        if (parcel.plate == kNoLabel) {
            continue;
        }
        const auto& cells = map.footprints[index];
        const auto* const home =
            std::ranges::find_if(cells, [&](Cell cell) { return before[cell] == parcel.plate; });
        const bool hidden = home != cells.begin();
        if (parcel.continental()) {
            parcel.plate = crust.terranes[parcel.terrane].plate;
        } else {
            parcel.plate = map.plate[home == cells.end() ? cells[0] : *home];
        }
        // A lip that lay under another plate would show through once the two were one.
        Parcel& above = crust.parcels[map.parcel[cells[0]]];
        if (hidden && parcel.plate == map.plate[cells[0]] && &above != &parcel &&
            (parcel.at - above.at).norm() < kParcelReachCells * before.grid().spacing()) {
            bury(parcel, above, crust);
        }
    }
}

} // namespace craton::drift
