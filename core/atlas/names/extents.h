#pragma once

#include "core/atlas/names/features.h"

namespace craton::naming {

/// The cells that a feature covers.
struct Extent {
    Chart chart;
    Plot<Flag> inside;
    /// From 0 to 1, highest along its middle. Empty means that its depth serves.
    Plot<float> crest{};
};

/// All the ground of one sort that is joined to `seed`: a lake or an island.
Extent wholeOf(const World& world, PlaceKind kind, const Vec3& seed);

/// The part of a sea, desert, forest or land round `seed`. It ends where the ground of that sort
/// narrows to a strait or a neck, or opens into something much wider.
Extent basinOf(const World& world, PlaceKind kind, const Vec3& seed);

/// The high ground round `point`, at the broadest scale at which any stands out there.
std::optional<Extent> rangeAt(const World& world, const Vec3& point);

/// The land inside a border.
Extent realmWithin(const World& world, const Polyline& border);

/// The long way through it, smoothed.
Polyline spineOf(const Extent& extent, const Vec3& anchor);

} // namespace craton::naming
