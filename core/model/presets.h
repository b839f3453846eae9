#pragma once

#include "core/model/parameters.h"

namespace craton {

/// A named kind of planet: the parameters in which it differs from Earth.
struct Preset {
    /// On the command line.
    const char* name;
    const char* title;
    std::vector<std::pair<const char*, ParameterValue>> values;
};

/// Earth-like comes first.
const std::vector<Preset>& presetTable();

/// Throws `InputError`, with the names that there are, when there is no such preset.
const Preset& presetNamed(std::string_view name);

/// First resets every key that any preset sets, so that no trace of the last one is left.
void apply(const Preset& preset, Parameters& parameters);

} // namespace craton
