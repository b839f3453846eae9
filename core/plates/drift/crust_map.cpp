#include "core/plates/drift/crust_map.h"

#include <bit>

namespace craton::drift {
namespace {

constexpr int kSide = kGridSize / 4;
constexpr int kPaddedSide = kSide + 2;

/// 2 atan(x) / π for |x| up to 1, to a ten-thousandth.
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
        for (int row = -1; row <= kSide; ++row) {
            for (int column = -1; column <= kSide; ++column) {
                const Cell cell = grid.cell(face, column, row);
                padded_.push_back(cell != kNoCell
                                      ? cell
                                      : grid.cell(face, column, std::clamp(row, 0, kSide - 1)));
            }
        }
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
    // Parcels come in no order, so every branch here would be a coin's toss.
    const Vec3f size = point.cwiseAbs();
    const int axis = std::max(static_cast<int>(size.y() > size.x()),
                              2 * static_cast<int>(size.z() > std::max(size.x(), size.y())));
    const int face = 2 * axis + static_cast<int>(point[axis] < 0);
    const float scale = 1 / size[axis];
    const auto half_cells = [&](const Vec3f& direction) {
        const float x = (0.5F + quarterTurns(point.dot(direction) * scale)) * (2 * kSide);
        return std::clamp(static_cast<int>(x), 0, 2 * kSide - 1);
    };
    const int u = half_cells(axes_[face][0]);
    const int v = half_cells(axes_[face][1]);
    const int own = (face * kPaddedSide + v / 2 + 1) * kPaddedSide + u / 2 + 1;
    const int across = 2 * (u % 2) - 1;
    const int up = (2 * (v % 2) - 1) * kPaddedSide;
    return {padded_[own], padded_[own + across], padded_[own + up], padded_[own + across + up]};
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

    // A claim is a squared distance, a plate and a parcel in one number, so the least is the
    // nearest.
    constexpr int kPlateShift = 22;
    const auto claim_of = [](float distance2, int plate, int parcel) {
        return std::uint64_t{std::bit_cast<std::uint32_t>(distance2)} << 32 |
               static_cast<std::uint64_t>(plate << kPlateShift | parcel);
    };
    const auto plate_of = [](std::uint64_t claim) {
        return static_cast<Label>(static_cast<std::uint32_t>(claim) >> kPlateShift);
    };
    const auto parcel_of = [](std::uint64_t claim) {
        return static_cast<int>(claim % (1 << kPlateShift));
    };
    const std::uint64_t unclaimed =
        claim_of(square(kParcelReachCells * static_cast<float>(mesh.grid.spacing())), 0, 0);
    Field<std::uint64_t> best(mesh.grid, unclaimed);
    for (int index = 0; index < count; ++index) {
        const Parcel& parcel = crust.parcels[index];
        for (const Cell cell : map.footprints[index]) {
            const std::uint64_t claim =
                claim_of((parcel.at - mesh.centre[cell]).squaredNorm(), parcel.plate, index);
            const std::uint64_t held = best[cell];
            best[cell] = std::min(claim, held);
            // One test in place of three, since plates seldom overlap.
            const int rivals = (plate_of(held) ^ parcel.plate) *
                               static_cast<int>(std::max(claim, held) < unclaimed);
            if (rivals != 0) {
                best[cell] =
                    ridesOver(crust, parcel, crust.parcels[parcel_of(held)]) ? claim : held;
            }
        }
    }

    std::vector<Cell> open;
    for (Cell cell = 0; cell < best.size(); ++cell) {
        map.parcel[cell] = parcel_of(best[cell]);
        map.plate[cell] = plate_of(best[cell]);
        if (best[cell] == unclaimed) {
            map.parcel[cell] = -1;
            map.plate[cell] = kNoLabel;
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
