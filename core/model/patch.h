#pragma once

#include "core/sphere/field.h"

#include <map>
#include <string>

namespace craton {

/// Finished ground, in the field `kGroundHeights`. With it, only Climate and Surface run.
inline constexpr const char* kGroundPatch = "ground";
inline constexpr const char* kGroundHeights = "height_m";

/// The author's own coast, from which the plates are worked out.
inline constexpr const char* kDrawingPatch = "drawing";

/// An immutable input that is too large to be a parameter. World files keep it bit for bit.
struct Patch {
    std::map<std::string, Field<float>, std::less<>> fields;
    std::map<std::string, std::vector<double>, std::less<>> tables;
};

/// Changes whenever the content does.
std::uint64_t contentHash(const Patch& patch);

} // namespace craton
