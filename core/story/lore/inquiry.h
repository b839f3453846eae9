#pragma once

#include "core/story/lore/geology.h"
#include "core/story/lore/known_names.h"
#include "core/story/lore/locality.h"
#include "core/story/lore/why.h"

// What the parts of `causesAt` share.
namespace craton::lore {

/// One point that is being asked about.
struct Inquiry {
    const Countryside& country;
    const KnownNames& names;
    const Locality& here;
    /// Null for imported ground.
    const Geology* geology;

    const World& world() const { return country.world(); }
    const Vec3& point() const { return here.point(); }
};

using Causes = std::vector<Cause>;

/// The latest stroke of a brush that reaches within `radii` of its radius of a point, or null.
const Stroke* strokeOver(const Inquiry& inquiry, std::string_view brush, const Vec3& point,
                         double radii = 1.1);
/// A stroke that belongs to a close-up has no date, nor has one on imported ground.
std::optional<Event> dateOf(const Inquiry& inquiry, const Stroke& range);
Highlight highlightOf(const Inquiry& inquiry, const Stroke& stroke);

/// The author's strokes, drawings and kept areas. True if they leave nothing for the plates to
/// explain.
bool addPaintedGround(const Inquiry& inquiry, Causes& causes);
/// These two need the geology.
void addLandCauses(const Inquiry& inquiry, Causes& causes);
void addSeaFloorCauses(const Inquiry& inquiry, Causes& causes);
/// A lake or a great river goes before the causes so far.
void addFreshWater(const Inquiry& inquiry, Causes& causes);
/// Rain on land, and the current at sea.
Cause weatherCause(const Inquiry& inquiry);

// Causes that land and sea share, in boundary_causes.cpp. `opening` says what the place is.

/// Which plates meet at a boundary, how fast and since when, and the boundary lit.
Cause boundaryCause(const Inquiry& inquiry, const BoundaryNear& near, const QString& title,
                    const QString& opening);
Cause hotSpotCause(const Inquiry& inquiry, const Volcano& volcano, const QString& opening);
/// Nothing unless the history has this shore against another.
std::optional<Cause> tornCoastCause(const Inquiry& inquiry);

} // namespace craton::lore
