#pragma once

#include "core/atlas/projection.h"

#include <QPolygonF>

#include <string>

namespace craton {

/// Throws `InputError`, with the names that exist, when there is no such projection.
const NamedProjection& projectionNamed(std::string_view name);

/// Whether it is laid round its centre, whatever the latitude. The others have straight or gently
/// bowed parallels only while they are centred on the equator.
bool followsItsCentre(const NamedProjection& kind);

/// The projection that bends the ground least, in a map that reaches `reach_rad` from its centre.
const NamedProjection& fittingProjection(double centre_lat_deg, double reach_rad);
const NamedProjection& fittingProjection(const Region& region);
/// The pole, for a cap round one.
LatLon middleOf(const Region& region);

/// PROJ's map of the unit sphere, with the centre at the origin and north up there.
class MapPlane {
public:
    /// Two hemispheres have the centre in the first, and the point opposite it at `second_disc`.
    MapPlane(const NamedProjection& kind, LatLon centre, QPointF second_disc = {kPi, 0});

    std::optional<QPointF> positionOf(const Vec3& point) const;
    std::optional<Vec3> pointAt(QPointF position) const;

    /// The edge of the map, as one polygon or two, with a point for each degree.
    std::vector<QPolygonF> outlines() const;
    /// The rectangle that holds a region, or else the whole map. Throws `InputError` when the
    /// region is out of sight.
    QRectF bounds(const std::optional<Region>& region) const;
    /// Whether north is roughly up all over it.
    bool isUpright() const { return upright_; }

private:
    enum class Form : std::uint8_t { World, Cone, Disc, TwoDiscs };

    /// These two work on the globe as it is turned.
    std::optional<QPointF> forward(LatLon place) const;
    std::optional<LatLon> inverse(QPointF position) const;

    bool isPlainlyOffTheWorld(QPointF position) const;

    Form form_ = Form::World;
    std::string definition_;
    double limit_deg_;
    double disc_radius_ = 0;
    QPointF second_disc_;
    bool upright_ = false;
    /// Of a world map, from the equator to the north pole.
    QPolygonF eastern_edge_;
    Eigen::Matrix3d to_globe_;
};

/// A picture of `plane`, with `origin` at `origin_px`, and `step` of the plane to each pixel.
std::shared_ptr<const Projection> pictureOf(MapPlane plane, QPointF origin, QPointF origin_px,
                                            double step, QSize size);

/// The same map moved and magnified: its position `p` lies at `p * factor + shift`.
std::shared_ptr<const Projection> moved(std::shared_ptr<const Projection> map, double factor,
                                        QPointF shift, QSize size);

} // namespace craton
