#pragma once

#include "core/plates/rift/supercontinent.h"
#include "core/sphere/random.h"

namespace craton {

/// `rift` dates its splits within this span. History stretches them to its own.
inline constexpr double kRiftSpanMyr = 140;

enum class SplitKind : std::uint8_t {
    Shift, ///< Both halves shift and turn.
    Hinge, ///< The smaller half swings about one end of the line.
    Still  ///< Neither has moved yet.
};

struct Split {
    SplitKind kind = SplitKind::Still;
    double myr_ago = 0;
    /// The pieces of the larger half and of the smaller, as indices of blocks.
    std::array<std::vector<int>, 2> halves;
    /// The middle of its line, and a hinge's pivot, as they lay in the supercontinent.
    Vec3 middle = Vec3::UnitZ();
    Vec3 pivot = Vec3::UnitZ();
};

/// How the pieces get from the supercontinent to their nuclei.
struct Breakup {
    /// The splits of a part's halves come before its own.
    std::vector<Split> splits;
    /// For each piece, the rotation from the supercontinent to today.
    std::vector<Rotation> to_today;
    /// For each piece, from today backwards.
    std::vector<std::vector<Pose>> poses;
};

/// A split is a hinge if chance allows, by `hinge_share`, and a swing can bring every piece of the
/// smaller half to its nucleus. Those that have opened widest are the oldest.
Breakup planBreakup(Key key, const Supercontinent& land, std::span<const Disc> discs,
                    double hinge_share);

} // namespace craton
