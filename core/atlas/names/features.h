#pragma once

#include "core/atlas/names/plot.h"
#include "core/model/names.h"
#include "core/sphere/polyline.h"

namespace craton {

struct Stroke;
struct World;

/// What a name stands for on the ground.
struct NamedFeature {
    PlaceKind kind = PlaceKind::Sea;
    /// The point of it that is nearest to the one asked about.
    Vec3 anchor = Vec3::UnitZ();
    /// A river's course from its source, a range's crest, or the long way through an area.
    Polyline spine;
    /// An index into `World::rivers`, or -1.
    int river = -1;
    double length_km = 0;
    double area_km2 = 0;

    /// The extent of all but a river: 1 inside, easing to 0 outside.
    naming::Chart chart;
    naming::Plot<float> share;

    float shareAt(const Vec3& point) const { return valueAt(share, chart.placeOf(point), 0); }
    /// Its edge, as short pieces in no order.
    std::vector<std::array<Vec3, 2>> edge() const;
};

/// The feature of that kind at `point`, or near it. With `reach_rad` of 0, near means about 60 km.
/// Of two rivers within reach the greater is likelier, unless the point is exactly on one.
std::optional<NamedFeature> findFeature(const World& world, PlaceKind kind, const Vec3& point,
                                        double reach_rad = 0);

/// What a feature or a realm covers in this world, or null if it is not there. Answers are kept for
/// as long as the world lives. Any thread may ask.
std::shared_ptr<const NamedFeature> featureOf(const std::shared_ptr<const World>& world,
                                              const Place& place);

/// Points by which `featureOf` finds a feature again after the ground has changed. The first is the
/// place's own, so they lapse when the author moves the name.
std::vector<LatLon> tracesOf(const Place& place, const NamedFeature& feature);
bool hasTraces(const Place& place);
double tracedLengthRad(const Place& place);
/// The feature that is most like the one that the place named, by its traces or its stroke.
std::optional<NamedFeature> findAgain(const World& world, const Place& place);
/// Whether such a stroke makes such a feature.
bool isMadeBy(PlaceKind kind, const Stroke& stroke);

/// No feature of that kind reaches further than this from its point.
double farthestReachRad(PlaceKind kind);

/// Whether the ground at a point is of the sort that such a feature is made of.
bool isGroundFor(const World& world, PlaceKind kind, const Vec3& point);

Polyline polylineOf(const Place& place);

} // namespace craton
