#pragma once

#include "core/io/sketch/reading.h"

namespace craton {

inline constexpr int kLowestPeakM = 100;
inline constexpr int kHighestPeakM = 20'000;

/// What a heightmap's greys mean.
struct HeightScale {
    /// Land is lighter than this.
    double sea_grey = 0;
    /// The height of the lightest pixel.
    double peak_m = 0;

    bool operator==(const HeightScale&) const = default;
};

/// An 8- or 16-bit picture in which lighter is higher. Greys are in the picture's own numbers.
struct Heightmap {
    /// Stretched to show all of its greys.
    QImage picture;
    /// Row by row, at the size of `picture`.
    std::vector<float> grey{};
    /// 255 or 65,535.
    int white = 255;
    double darkest = 0;
    double lightest = 0;
    /// If the sea is all one grey, that grey.
    std::optional<double> flat_sea{};
    /// Metres + 32768 if it looks like that. Otherwise the sea is the flat part, or what rings the
    /// land, or the lower two thirds.
    HeightScale likely{};

    /// The likely scale's metres for each grey, with the sea up to `lightest_sea`.
    HeightScale withSeaAt(int lightest_sea) const;
};

/// A guess, for a picture that comes with no word of what it is. A heightmap is grey, and its many
/// tones are mostly dark, where paper is light and a filled drawing has few.
bool looksLikeHeightmap(const QImage& picture);

/// Throws `InputError` with the reason if the picture is no heightmap.
Heightmap readHeightmap(const QImage& picture);

/// The land and its heights at one sea level.
Reading flood(const Heightmap& heightmap, const HeightScale& scale);

} // namespace craton
