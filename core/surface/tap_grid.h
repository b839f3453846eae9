#pragma once

#include "core/sphere/field.h"

namespace craton {

/// A cell of one face, which may lie some steps beyond its edge.
struct Tap {
    int face;
    int column;
    int row;
};

/// How a tap's column and row grow for each radian of travel: the dot product of these with a
/// tangent. The same two turn rises for each column and row into a gradient.
struct TapAxes {
    Vec3f across;
    Vec3f up;
};

/// A grid whose faces each run on past their edges in their own coordinates, so that a stencil or
/// a short line can stay on one face.
class TapGrid {
public:
    /// `padding` is the number of taps beyond each edge, and must be under half of `side`.
    TapGrid(int side, int padding);

    int side() const { return side_; }
    int padding() const { return padding_; }

    Vec3 point(const Tap& tap) const;
    TapAxes axes(const Tap& tap) const;
    /// On the face that really holds it.
    FacePoint place(const Tap& tap) const {
        return isInside(tap)
                   ? FacePoint{tap.face, (tap.column + 0.5) * step_, (tap.row + 0.5) * step_}
                   : locate(point(tap));
    }
    bool isInside(const Tap& tap) const {
        return std::min(tap.column, tap.row) >= 0 && std::max(tap.column, tap.row) < side_;
    }

private:
    struct Face {
        Vec3 normal;
        Vec3 u;
        Vec3 v;
    };
    int side_;
    int padding_;
    double step_;
    std::array<Face, kFaces> faces_;
    /// Of each column's angle from the face's middle.
    std::vector<double> tangents_;
};

/// A value for every tap up to `padding` beyond the faces' edges.
template <typename T>
class TapTable {
public:
    template <typename Value>
    TapTable(int side, int padding, const Value& value)
        : padding_(padding), width_(side + 2 * padding),
          values_(static_cast<T*>(::operator new(sizeof(T) * kFaces * width_ * width_))) {
        parallelBlocks(kFaces * width_, 8, [&](std::int64_t begin, std::int64_t end) {
            for (auto line = static_cast<int>(begin); line < end; ++line) {
                Tap tap{line / width_, -padding, line % width_ - padding};
                for (int column = 0; column < width_; ++column, ++tap.column) {
                    std::construct_at(values_.get() + line * width_ + column, value(tap));
                }
            }
        });
    }

    const T& operator()(const Tap& tap) const {
        return values_
            .get()[(tap.face * width_ + tap.row + padding_) * width_ + tap.column + padding_];
    }

private:
    static_assert(std::is_trivially_destructible_v<T>);
    struct Release {
        void operator()(T* values) const { ::operator delete(values); }
    };

    int padding_;
    int width_;
    /// Not a vector, which one thread would clear while the workers waited.
    std::unique_ptr<T, Release> values_;
};

} // namespace craton
