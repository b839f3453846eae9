#pragma once

#include "core/closeup/lattice.h"
#include "core/relief/relief.h"

namespace craton {

/// The coast of one land that the author drew, round which the planet grows.
inline constexpr const char* kKingdomPatch = "kingdom";
inline constexpr int kLargestKingdomSide = 2048;

/// `land` has a flag for each node of a whole lattice that is `frame.width_km` across.
Patch kingdomPatch(const CloseUp& frame, int side, std::span<const Flag> land);
/// The same coast with its middle at another place.
Patch movedKingdom(Patch patch, LatLon to);

/// Reads that patch.
class Kingdom {
public:
    /// Nothing if the recipe has none. Throws `InputError` if the patch is not whole.
    static std::optional<Kingdom> of(const Recipe& recipe);

    const CloseUpFrame& frame() const { return frame_; }
    /// How far from the drawn coast, negative at sea. Beyond the drawing it is the edge's.
    double inlandKm(const Vec3& point) const;
    /// 1 within the drawing, and falling to 0 just beyond it.
    double shareAt(const Vec3& point) const;

    /// Lays the land as low country, for the author's ranges to stand on. Beyond the drawing's
    /// edges, its land and sea go on and give way to the planet's own.
    void impose(std::uint64_t seed, Relief& relief) const;
    /// After erosion: puts the coast back where `relief_m` has it.
    void holdCoast(const Field<float>& relief_m, Field<float>& height_m) const;

private:
    Kingdom(CloseUpFrame frame, int side, std::span<const double> inland_km);

    CloseUpFrame frame_;
    FlatLattice lattice_;
    std::vector<float> inland_km_;
};

} // namespace craton
