#pragma once

#include "core/atlas/channels.h"
#include "core/atlas/tile.h"
#include "core/atlas/view.h"

#include <span>

namespace craton {

/// A tile's pixels while they are being painted, by the tile's indices.
struct Canvas {
    explicit Canvas(const Tile& tile)
        : colour(tile.count()), land(tile.count()), sea(tile.count()) {}

    std::vector<Colour> colour;
    /// How much of each pixel is dry land, and how much is open sea.
    std::vector<float> land;
    std::vector<float> sea;
};

/// Marks in one colour. They are given on the sphere, so they cross the date line, the poles and
/// the faces' edges as they do on the ground. Where they overlap they are no darker.
class Ink {
public:
    enum class Clip : std::uint8_t { None, ToLand, ToSea };

    Ink(const View& view, Rgb colour, float opacity, Clip clip = Clip::None);

    /// A line with round ends. Its width, given at each point, may taper to nothing.
    void stroke(std::span<const Vec3> line, std::span<const float> width_px);
    void stroke(std::span<const Vec3> line, float width_px);
    /// A filled triangle of a few pixels.
    void triangle(const Vec3& a, const Vec3& b, const Vec3& c);

    /// `tile` must be one of the squares of `Tile::kSide` that cover the view from its top left.
    void print(const Tile& tile, Canvas& canvas) const;

private:
    struct Nib {
        Vec3 point;
        std::optional<QPointF> position;
        float width_px;
    };
    /// A tapering segment between the first two corners, or a triangle.
    struct Mark {
        std::array<QPointF, 3> corners;
        std::array<float, 2> width_px{};
        bool filled = false;

        QRect bounds() const;
        float coverage(QPointF position) const;
    };

    void join(const Nib& from, const Nib& to, int halvings_left);
    void add(const Mark& mark);
    void file(const Mark& mark);

    const Projection* projection_;
    QRect part_;
    Colour colour_;
    float opacity_;
    Clip clip_;
    std::vector<Mark> marks_;
    /// For each tile, row by row, the marks that touch it.
    std::vector<std::vector<int>> touching_;
};

/// A list of inks that copies none of them.
template <typename... Inks>
std::vector<Ink> inksOf(Inks... inks) {
    std::vector<Ink> list;
    (list.push_back(std::move(inks)), ...);
    return list;
}

} // namespace craton
