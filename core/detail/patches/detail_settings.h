#pragma once

namespace craton {

/// How finely the globe is drawn.
struct DetailSettings {
    /// No more fit the GPU's shelves of patches and skins.
    static constexpr int kLargestBudget = 1'200'000;

    /// A patch splits when its squares look wider than this.
    double split_px = 7;
    /// Its children have their own shape once they look wider again by this share.
    double morph_range = 0.4;
    int triangle_budget = 900'000;
    /// Of the forms below the grid.
    double strength = 1;

    bool operator==(const DetailSettings&) const = default;
};

} // namespace craton
