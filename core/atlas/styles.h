#pragma once

#include "core/pipeline/layers.h"

namespace craton {

class Painting;

/// The one declaration of a map style.
struct Style {
    const char* name;
    const char* title; ///< `translatable`.
    /// Its colours, each with a `translatable` label.
    std::vector<Swatch> legend;
    /// Null for a style that is drawn in lines and marks (`core/atlas/drawn`).
    std::unique_ptr<const Painting> (*prepare)(const World& world, int month) = nullptr;

    bool isDrawn() const { return prepare == nullptr; }
};

const std::vector<Style>& styleTable();
/// Throws `InputError`, with the names that exist, when there is no such style.
const Style& styleNamed(std::string_view name);

} // namespace craton
