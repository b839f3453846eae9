#pragma once

#include "core/atlas/names/desk.h"
#include "core/atlas/names/features.h"

// Where each sort of label could stand. Every candidate has been weighed by the desk.

namespace craton::naming {

using Candidates = std::vector<Candidate>;

/// Level, and beside the mark. Each covers the mark too.
Candidates besideMark(const Desk& desk, const Place& place, const PlacedMark& mark);

/// Curving with a river or a road, just clear of it.
Candidates alongLine(const Desk& desk, const Place& place, std::span<const QPolygonF> runs);

/// What a map shows of an area.
struct Footing {
    QPointF origin;
    double cell_pt = 1;
    /// The distance in from its edge, which is negative outside.
    Plot<float> depth_pt;
    /// From 0 to 1: how much drawing a name would hide there.
    Plot<float> busy;
    QPointF centre;
    double area_pt2 = 0;
    /// The length of an even bar with the same spread.
    double span_pt = 0;
    double deepest_pt = 0;

    QPointF cellOf(QPointF at) const { return (at - origin) / cell_pt; }
    QPointF placeOf(int cell) const { return origin + depth_pt.placeOf(cell) * cell_pt; }
    double depthAt(QPointF at) const { return valueAt(depth_pt, cellOf(at), -1e3F); }
};

/// Nothing if none of it is in sight. Ground that it shares with `rivals`, which are of its kind,
/// goes to the one whose anchor is nearest.
std::optional<Footing> footingOf(const Desk& desk, const NamedFeature& feature,
                                 std::span<const NamedFeature* const> rivals);

/// Spaced out across an area along its shape, or beside it if it is too small to hold its name.
Candidates acrossArea(const Desk& desk, const Place& place, const NamedFeature& feature,
                      const Footing& footing);

/// Spaced out along a range's crest, or along its foot where the map draws each mountain.
Candidates alongRange(const Desk& desk, const Place& place, const NamedFeature& feature,
                      const Footing& footing);

/// Level, and with its middle at that point.
Candidates atPoint(const Desk& desk, const Place& place, QPointF at);

/// The labels of `found` moved to where the author dragged this one, and as near to that as others
/// may allow. None if that is not on this map.
Candidates whereDragged(const Desk& desk, const Place& place, const Candidates& found,
                        const PlacedMark* mark);

} // namespace craton::naming
