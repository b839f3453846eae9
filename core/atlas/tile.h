#pragma once

#include "core/atlas/projection.h"
#include "core/sphere/grid.h"

#include <QRect>

namespace craton {

/// What one pixel's centre shows.
struct Spot {
    /// Its length may be a little under 1.
    Vec3 point = Vec3::Zero();
    FacePoint place;
    bool on_map = false;
};

/// A rectangle of a picture with the ground under each pixel, and under a margin of one pixel from
/// which to take slopes. A pixel's spot does not depend on which tile it is in.
class Tile {
public:
    /// The side of the tiles that a picture is cut into. Their buffers fit a core's cache.
    static constexpr int kSide = 96;

    Tile(const Projection& projection, const QRect& rect);

    const Projection& projection() const { return projection_; }
    const QRect& rect() const { return rect_; }

    /// The length of a buffer with one item for each pixel, margin included.
    int count() const { return static_cast<int>(spots_.size()); }
    /// The step from an index to the one below it.
    int stride() const { return rect_.width() + 2; }
    /// For a pixel of the picture.
    int indexOf(int x, int y) const {
        return (y - rect_.top() + 1) * stride() + x - rect_.left() + 1;
    }
    QPointF centreOf(int index) const;
    const Spot& operator[](int index) const { return spots_[index]; }

    /// The neighbour `step` away if it is on the map, or else the pixel itself.
    int beside(int index, int step) const {
        return spots_[index + step].on_map ? index + step : index;
    }

    /// How much of a pixel to show. It is less than 1 along the map's outline.
    float opacity(int index) const;

    /// Calls `body(index)` for the pixels that are on the map, without the margin.
    template <typename Body>
    void forEachPixel(const Body& body) const {
        for (int y = rect_.top(); y <= rect_.bottom(); ++y) {
            const int first = indexOf(rect_.left(), y);
            for (int index = first; index < first + rect_.width(); ++index) {
                if (spots_[index].on_map) {
                    body(index);
                }
            }
        }
    }

private:
    const Projection& projection_;
    QRect rect_;
    std::vector<Spot> spots_;
};

/// A value at a pixel, and its change for one pixel across and one down.
template <typename T>
struct Sloped {
    T value;
    T across;
    T down;
};

/// A pixel and the four that its slopes are taken from.
struct Cross {
    Cross(const Tile& tile, int index)
        : middle(index), left(tile.beside(index, -1)), right(tile.beside(index, 1)),
          above(tile.beside(index, -tile.stride())), below(tile.beside(index, tile.stride())) {}

    template <typename T>
    Sloped<T> of(const std::vector<T>& values) const {
        return {values[middle], (values[right] - values[left]) / 2,
                (values[below] - values[above]) / 2};
    }

    int middle;
    int left;
    int right;
    int above;
    int below;
};

} // namespace craton
