#pragma once

#include "core/plates/drawing/drawn_map.h"

#include <QImage>

namespace craton {

/// More than any phone takes by default.
inline constexpr std::int64_t kMostDrawingPixels = std::int64_t{1} << 27;

/// What was made of a picture: regions, each of them land or sea. Pixels go row by row.
struct Reading {
    /// The region of whatever lies round the paper. It is always sea.
    static constexpr std::int32_t kOffPage = 0;

    /// Upright, and at the size at which it was read.
    QImage picture;
    std::vector<std::int32_t> region{};
    /// By region.
    std::vector<Flag> land{};
    /// Only from a heightmap. A sea with no depths is 0.
    std::vector<float> height_m{};

    std::int32_t regionAt(QPoint pixel) const {
        return region[static_cast<std::size_t>(pixel.y()) * picture.width() + pixel.x()];
    }
    bool isLand(QPoint pixel) const { return land[regionAt(pixel)] != 0; }
    /// Turns the region under a pixel from land to sea, or back.
    void flip(QPoint pixel);
    void flipAll();
    /// Empty if there is no land.
    QRect landBounds() const;
    /// `part` must lie in the picture.
    Reading cropped(const QRect& part) const;
};

/// Reads a photo or scan of an outline, a filled drawing, or a coloured map. Throws `InputError`
/// with the reason if it is none of these.
Reading readSketch(const QImage& picture);

/// The patch `kDrawingPatch`. Coasts get the detail that a hand leaves out. Land that runs off a
/// picture that is `Laid` is rounded off beyond it, and a `Box` ends at its edge.
std::shared_ptr<const Patch> drawingPatch(const Reading& reading, const Placement& placement);

} // namespace craton
