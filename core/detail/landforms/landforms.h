#pragma once

#include "core/detail/landforms/cones.h"
#include "core/detail/landforms/country.h"
#include "core/detail/landforms/dunes.h"
#include "core/detail/landforms/gullies.h"
#include "core/detail/landforms/rivers.h"

namespace craton {

/// A point's shape, with what was found on the way to it.
struct Situation {
    GroundShape shape;
    /// Where the world's grid was read: a little off the point, so that coasts and borders are
    /// ragged.
    Stencil stencil;
    Lie lie;
    NearRiver river;
    /// As in `Carving`.
    double spur = 0;
    /// Shares from 0 to 1.
    double dune = 0;
    double beach = 0;
    double cliff = 0;
    double ash = 0;
};

/// Puts the landforms together: coast, valley, cone, gullies, dunes, shore, channel and lake.
class Landforms {
public:
    /// `layer` is 0 for the world's grid, and counts its close-ups from 1.
    Landforms(const GroundSources& sources, std::size_t layer, double strength);

    Situation at(const Vec3& point, double scale_m) const;
    std::vector<CoursePoint> course(const River& river, std::size_t first, std::size_t last,
                                    double scale_m) const;
    /// The most by which they raise or lower the grid's heights.
    double leewayM() const;

private:
    /// The point moved by the warps from `first` up to `end`.
    Vec3 warped(Vec3 point, std::size_t first, std::size_t end, double scale_m) const;
    void shapeHills(const Vec3& point, const Vec3& ragged, double scale_m, Situation& site) const;
    void shapeShore(const Vec3& point, double scale_m, Situation& site) const;
    void roughen(const Vec3& point, double scale_m, Situation& site) const;
    void fillLake(const Vec3& ragged, Situation& site) const;

    /// Null for the world's grid.
    std::shared_ptr<const CloseUpGround> closeup_;
    /// Of the close-ups that lie over this layer.
    std::vector<CloseUpFrame> frames_above_;
    double strength_;
    Grid grid_;
    double radius_m_;
    std::shared_ptr<const GlobeCountry> globe_;
    std::shared_ptr<const Country> country_;
    /// A valley's walls rise this share of the relief above the cells' heights.
    double wall_share_;
    Gullies gullies_;
    RiverValleys rivers_;
    Cones cones_;
    Dunes dunes_;
    std::vector<Lattice> warps_;
    std::vector<Lattice> bumps_;
    Lattice rocks_;
    Lattice headlands_;
};

} // namespace craton
