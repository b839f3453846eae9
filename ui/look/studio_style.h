#pragma once

namespace craton {

/// Gives the application the studio's flat dark controls, its palette and its icon.
void applyStudioStyle();

} // namespace craton
