#pragma once

#include "core/atlas/pages/scale_bar.h"
#include "core/model/names.h"

namespace craton {

/// The title, the scale bar and the compass rose, each in its place.
struct Furnishings {
    std::vector<SheetLayer> layers;
    /// One for each layer.
    std::vector<QPolygonF> outlines;
    std::optional<ScaleBar> scale_bar;
};

/// Puts them where they hide least, and makes them smaller where that helps. `map_is_busy` means
/// that even its sea is too dark to read numerals on. Throws `InputError` for a title that fits
/// nowhere.
Furnishings furnish(const World& world, const PageMap& map, const PageLayout& layout,
                    const Furniture& furniture, const Burin& burin, std::span<const Place> places,
                    bool map_is_busy);

} // namespace craton
