#pragma once

#include "core/atlas/names/features.h"
#include "core/story/lore/underfoot.h"

namespace craton::lore {

/// The high ground that the wind crosses on its way to a dry place.
struct ShadowingRange {
    /// Where the wind of the most telling month crosses it.
    Vec3 crest = Vec3::UnitZ();
    double crest_m = 0;
    /// That wind's way, from before the crest to the place.
    Polyline wind;
    /// The ground that stands well above the place and is joined to the crest.
    NamedFeature range;
    /// The signs were doubtful, so the climate was solved again without it.
    bool was_tried = false;
};

/// Follows each month's wind backwards. Nothing unless much of the year's rain-bearing wind has
/// come over ground that is well above the place. A great range also draws rain, by the heat and
/// the winds that it makes, so unless the place is plainly in its lee the blame is put to a trial.
/// That takes as long as the Climate stage.
std::optional<ShadowingRange> shadowingRange(const GroundReader& reader, const Vec3& point);

/// A feature's edge as whole lines.
std::vector<Polyline> outlineOf(const NamedFeature& feature);

} // namespace craton::lore
