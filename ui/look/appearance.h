#pragma once

#include <cstdint>

namespace craton {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Recolours every window at once.
void setAppearance(Appearance appearance);
Appearance appearance();

} // namespace craton
