#pragma once

#include "core/plates/drift/lithosphere.h"

namespace craton::drift {

/// The simulation's grid, with tables of what every step asks of it.
class Mesh {
public:
    Mesh();

    /// The one mesh that all runs share.
    static const Mesh& get();

    /// The four cells round a point, the one that holds it first. At a corner of the cube one is
    /// repeated. Far cheaper than `Grid::stencil`, and good to a fiftieth of a cell.
    std::array<Cell, 4> cellsRound(const Vec3f& point) const;
    Cell cellAt(const Vec3f& point) const { return cellsRound(point)[0]; }

    /// Cells spread evenly over a disc some six cells wide, turned by `phase`.
    static constexpr int kDiscCells = 20;
    std::array<Cell, kDiscCells> disc(Cell cell, const Vec3f& phase) const;

    Grid grid;
    Field<Vec3f> centre;
    Field<float> area_sr;
    Field<std::array<Cell, 4>> neighbours;
    Field<Ring> ring;

private:
    /// The directions in which `u` and `v` grow on each face.
    std::array<std::array<Vec3f, 2>, kFaces> axes_;
    /// Each face's cells, row by row, with a rim of those across its edges.
    std::vector<Cell> padded_;
    std::array<std::array<float, 2>, kDiscCells> disc_{};
};

/// The parcels as seen from above. It is drawn afresh at each step, and never feeds back into
/// their positions.
struct CrustMap {
    /// The parcel on top in each cell, or -1 in a gap.
    Field<std::int32_t> parcel;
    Field<Label> plate;
    /// `Mesh::cellsRound` of each parcel.
    std::vector<std::array<Cell, 4>> footprints;
};

/// A parcel covers the cells within this many cell widths, which leaves a lattice no holes.
inline constexpr float kParcelReachCells = 0.75F;

/// Draws the parcels. Within a plate the nearest shows, and where plates overlap the lighter.
/// Only the gaps between plates are left empty.
void drawCrust(const Lithosphere& crust, CrustMap& map);

/// Works out which plate of each pair sinks under the other.
void weighFloors(const CrustMap& map, Lithosphere& crust);

/// Measures the terranes and the rafts.
void survey(Lithosphere& crust);

/// How much denser than the mantle a column of sea floor is, in tonnes a square metre. Its cold
/// root grows as the root of its age, and outweighs plain crust after about 20 Myr.
float excessWeight(const Parcel& parcel, double myr);

} // namespace craton::drift
