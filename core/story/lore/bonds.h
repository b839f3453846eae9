#pragma once

#include "core/atlas/names/features.h"
#include "core/story/lore/prospects.h"
#include "core/story/lore/wish.h"

namespace craton::lore {

/// Measures how well points keep one bond to a named place. Any number of threads may share it.
class BondGauge {
public:
    BondGauge(const Countryside& country, const Place& place, Bond bond);

    /// From 0 to 1, and at least `kMet` where the bond holds.
    double score(const Locality& here) const;
    /// Outside this, it holds nowhere.
    SearchArea area() const;
    /// Whether the place is a river on which the point should lie.
    bool followsRiver() const { return bond_ == Bond::At && feature_ && feature_->river >= 0; }
    bool followsCoast() const { return bond_ == Bond::At && kindOf(place_) == PlaceKind::Sea; }
    /// Such as "80 km away". Empty where it is in or on the place.
    QString measure(const Locality& here) const;

private:
    bool holds(const Vec3& point) const;
    /// To its nearest part, and 0 inside it.
    double awayKm(const Vec3& point) const;

    const Countryside& country_;
    Place place_;
    Bond bond_;
    std::shared_ptr<const NamedFeature> feature_;
    /// Its point, its course or its edge.
    std::vector<Vec3> marks_;
    SearchArea bounds_;
};

} // namespace craton::lore
