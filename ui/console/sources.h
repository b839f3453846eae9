#pragma once

namespace craton {

struct Studio;

/// Gives the studio's console its keys. Another source of them is one line in this function, which
/// calls `Console::add` for each of its keys.
void addConsoleKeys(Studio& studio);

} // namespace craton
