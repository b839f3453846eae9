#pragma once

#include "core/atlas/drawn/plane.h"
#include "core/atlas/sheet/sheet.h"
#include "core/detail/ground.h"
#include "core/sphere/random.h"

namespace craton::drawn {

/// What covers the ground at one node.
struct Plot {
    Vec3 point = Vec3::UnitZ();
    Biome biome = Biome::Sea;
    float wetness = 0;
    /// Snow or sea ice that never melts.
    float frozen = 0;
    bool on_map = false;
};

/// The ground under a frame and a margin round it, generalised to the frame's scale.
struct Survey {
    double km_per_pt = 1;
    double rad_per_pt = 1;
    /// Where the sheet shows the map.
    QPainterPath outline;

    /// Where a point that is fixed to the ground falls. Meshes start from it, so that they move
    /// with the ground when the frame does.
    QPointF anchor;
    /// These three are on a coarse mesh. Off the map they continue its edge.
    Mesh mesh;
    std::vector<Plot> plots;
    /// Of the land, or the surface of the water.
    Plane height_m;

    /// These are on a fine mesh. This one runs from 1 on land, through 0 at the shore, to -1.
    Plane land;
    /// 1 in lakes and in inlets too narrow for ripples, and 0 elsewhere.
    Plane lake;
    /// To the nearest shore, negative in the water.
    Plane inland_pt;
    /// Of the sea and the lakes, in steps of about a point.
    std::vector<QPolygonF> shores;

    /// From 0 on a kingdom's map to 1 on the world's.
    double farness() const { return smoothstep(1, std::log2(45), std::log2(km_per_pt)); }
    /// The last point at or above and left of `at` that is a whole number of periods from the
    /// anchor.
    QPointF inStep(QPointF at, QSizeF period_pt) const;
    const Plot& plotAt(QPointF position) const { return plots[mesh.nearest(position)]; }
    /// Whether all the nodes round a position are on the map.
    bool isWellOnMap(QPointF position) const;
    Vec3 pointAt(QPointF position) const;
    /// The step on the sheet for a small step on the ground.
    QPointF stepFor(QPointF position, const Vec3& step) const;
};

Survey surveyOf(const FineGround& ground, const MapFrame& frame);

/// Noise with features about `size_pt` across. It is fixed to the ground, and changes smoothly with
/// the scale, so that a wood on one map is where it is on the next. Its deviation is about 1.
Plane patchesOf(const Survey& survey, Key key, double size_pt);

} // namespace craton::drawn
