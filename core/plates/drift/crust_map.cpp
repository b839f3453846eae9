#include "core/plates/drift/crust_map.h"

namespace craton::drift {
namespace {

/// 2 atan(x) / π for |x| up to 1, to a ten-thousandth (Abramowitz and Stegun 4.4.47).
float quarterTurns(float x) {
    const float s = x * x;
    return x * (0.636534F + s * (-0.210275F + s * (0.114681F + s * (-0.054198F + s * 0.013264F))));
}

/// A continent rides over any sea floor, and over a smaller continent. Between two sea floors the
/// whole trench dips one way, or the plates would interleave.
bool ridesOver(const Lithosphere& crust, const Parcel& parcel, const Parcel& other) {
    if (parcel.continental() != other.continental()) {
        return parcel.continental();
    }
    const Raft& raft = crust.rafts[parcel.plate];
    const double burden = parcel.continental()
                              ? crust.rafts[other.plate].continent_sr - raft.continent_sr
                              : raft.heavier[other.plate];
    return burden == 0 ? parcel.plate < other.plate : burden < 0;
}

/// Young floor is less regular than a lattice. A pinhole inside a plate shows the parcel beside it.
void closePinholes(const Lithosphere& crust, const std::vector<Cell>& open, CrustMap& map) {
    const Mesh& mesh = Mesh::get();
    for (const Cell cell : open) {
        int covered = 0;
        int nearest = -1;
        float closest = 4;
        bool one_plate = true;
        for (const Cell next : mesh.ring[cell]) {
            if (const int index = map.parcel[next]; index >= 0) {
                ++covered;
                const Parcel& parcel = crust.parcels[index];
                one_plate &= nearest < 0 || parcel.plate == crust.parcels[nearest].plate;
                const float distance = (parcel.at - mesh.centre[cell]).squaredNorm();
                if (distance < closest) {
                    closest = distance;
                    nearest = index;
                }
            }
        }
        if (one_plate && covered >= 5) {
            map.parcel[cell] = nearest;
            map.plate[cell] = crust.parcels[nearest].plate;
        }
    }
}

} // namespace

Mesh::Mesh() : grid(kGridSize), centre(grid), area_sr(grid), neighbours(grid), ring(grid) {
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        centre[cell] = grid.centre(cell).cast<float>();
        area_sr[cell] = static_cast<float>(grid.area(cell));
        neighbours[cell] = grid.neighbours(cell);
        ring[cell] = grid.ring(cell);
    }
    for (int face = 0; face < kFaces; ++face) {
        const auto towards = [&](double u, double v) {
            const Vec3 step =
                pointAt(FacePoint{face, u, v}) - pointAt(FacePoint{face, 1 - u, 1 - v});
            return step.normalized().cast<float>().eval();
        };
        axes_[face] = {towards(1, 0.5), towards(0.5, 1)};
    }
    // A sunflower's spiral favours no direction.
    constexpr double kGoldenAngle = 2.399963229728653;
    for (int k = 0; k < kDiscCells; k += 2) {
        const double radius = 3.6 * grid.spacing() * std::sqrt((k + 1.0) / kDiscCells);
        disc_[k] = {static_cast<float>(radius * portable::cos(k * kGoldenAngle / 4)),
                    static_cast<float>(radius * portable::sin(k * kGoldenAngle / 4))};
        disc_[k + 1] = {-disc_[k][0], -disc_[k][1]};
    }
}

const Mesh& Mesh::get() {
    static const Mesh mesh;
    return mesh;
}

std::array<Cell, 4> Mesh::cellsRound(const Vec3f& point) const {
    int axis = 0;
    const float depth = point.cwiseAbs().maxCoeff(&axis);
    const int face = 2 * axis + (point[axis] > 0 ? 0 : 1);
    const int side = grid.side();
    // The cell's number along one axis, and that of the neighbour on the point's side of it.
    const auto pair = [&](const Vec3f& direction) {
        const float x =
            (0.5F + quarterTurns(point.dot(direction) / depth)) * static_cast<float>(side);
        const int own = std::clamp(static_cast<int>(x), 0, side - 1);
        return std::pair(own, x - static_cast<float>(own) < 0.5F ? own - 1 : own + 1);
    };
    const auto [column, next_column] = pair(axes_[face][0]);
    const auto [row, next_row] = pair(axes_[face][1]);
    const Cell own = grid.cell(face, column, row);
    const Cell diagonal = grid.cell(face, next_column, next_row);
    return {own, grid.cell(face, next_column, row), grid.cell(face, column, next_row),
            diagonal == kNoCell ? own : diagonal};
}

std::array<Cell, Mesh::kDiscCells> Mesh::disc(Cell cell, const Vec3f& phase) const {
    const Vec3f across = centre[cell].cross(phase).normalized();
    const Vec3f along = centre[cell].cross(across);
    std::array<Cell, kDiscCells> cells{};
    for (int k = 0; k < kDiscCells; ++k) {
        cells[k] = cellAt(centre[cell] + across * disc_[k][0] + along * disc_[k][1]);
    }
    return cells;
}

float excessWeight(const Parcel& parcel, double myr) {
    // The root is 11 km thick for each root of a million years, and 60 kg/m³ denser than the
    // mantle. Crust is 400 kg/m³ lighter.
    const float age_myr = std::max(0.0F, static_cast<float>(myr) - parcel.formed_myr);
    return 660 * std::sqrt(age_myr) - 400 * parcel.thickness_km;
}

void drawCrust(const Lithosphere& crust, CrustMap& map) {
    const Mesh& mesh = Mesh::get();
    const auto count = static_cast<int>(crust.parcels.size());
    map.footprints.resize(count);
    parallelBlocks(count, 8192, [&](std::int64_t begin, std::int64_t end) {
        for (auto index = begin; index < end; ++index) {
            map.footprints[index] = mesh.cellsRound(crust.parcels[index].at);
        }
    });

    const float reach2 = square(kParcelReachCells * static_cast<float>(mesh.grid.spacing()));
    map.parcel = Field<std::int32_t>(mesh.grid, -1);
    map.plate = Field<Label>(mesh.grid, kNoLabel);
    Field<float> nearest2(mesh.grid, reach2);
    for (int index = 0; index < count; ++index) {
        const Parcel& parcel = crust.parcels[index];
        for (const Cell cell : map.footprints[index]) {
            const float distance2 = (parcel.at - mesh.centre[cell]).squaredNorm();
            bool shows = distance2 < nearest2[cell];
            if (map.plate[cell] != parcel.plate && map.plate[cell] != kNoLabel) {
                shows =
                    distance2 < reach2 && ridesOver(crust, parcel, crust.parcels[map.parcel[cell]]);
            }
            if (shows) {
                nearest2[cell] = distance2;
                map.parcel[cell] = index;
                map.plate[cell] = parcel.plate;
            }
        }
    }

    std::vector<Cell> open;
    for (Cell cell = 0; cell < map.parcel.size(); ++cell) {
        if (map.parcel[cell] < 0) {
            open.push_back(cell);
        }
    }
    closePinholes(crust, open, map);
}

void weighFloors(const CrustMap& map, Lithosphere& crust) {
    const Mesh& mesh = Mesh::get();
    for (Raft& raft : crust.rafts) {
        raft.heavier.assign(crust.rafts.size(), 0);
    }
    for (Cell cell = 0; cell < map.plate.size(); ++cell) {
        for (const Cell next : mesh.neighbours[cell]) {
            if (map.plate[cell] >= map.plate[next]) {
                continue;
            }
            Raft& own = crust.rafts[map.plate[cell]];
            Raft& other = crust.rafts[map.plate[next]];
            const Vec3f step = mesh.centre[next] - mesh.centre[cell];
            const double closing = (own.spin() - other.spin())
                                       .cross(mesh.centre[cell].cast<double>())
                                       .dot(step.cast<double>());
            // The arc stands a cell or two behind the trench. A continent counts as one too, so
            // that a trench along a coast keeps its dip where it runs on out to sea.
            const auto weight = [&](const Vec3f& point) {
                const Parcel& parcel = crust.parcels[map.parcel[mesh.cellAt(point)]];
                return parcel.continental() ? -3000 : excessWeight(parcel, crust.myr);
            };
            const double burden = std::max(0.0, closing) * (weight(mesh.centre[cell] - step) -
                                                            weight(mesh.centre[next] + step));
            own.heavier[map.plate[next]] += burden;
            other.heavier[map.plate[cell]] -= burden;
        }
    }
}

void survey(Lithosphere& crust) {
    for (Terrane& terrane : crust.terranes) {
        terrane.area_sr = 0;
        terrane.centre.setZero();
    }
    for (Raft& raft : crust.rafts) {
        raft.area_sr = 0;
        raft.continent_sr = 0;
    }
    for (const Parcel& parcel : crust.parcels) {
        if (parcel.plate == kNoLabel) {
            continue;
        }
        crust.rafts[parcel.plate].area_sr += parcel.area_sr;
        if (parcel.continental()) {
            crust.rafts[parcel.plate].continent_sr += parcel.area_sr;
            crust.terranes[parcel.terrane].area_sr += parcel.area_sr;
            crust.terranes[parcel.terrane].centre += parcel.at.cast<double>();
        }
    }
    for (Terrane& terrane : crust.terranes) {
        terrane.centre.normalize();
    }
}

} // namespace craton::drift
