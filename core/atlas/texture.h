#pragma once

#include "core/atlas/channels.h"

namespace craton {

/// Four fields on one grid, kept at every halving of it, so that a picture can read them at its own
/// scale in one lookup. Values are held to whole numbers between ±32,767.
class Texture {
public:
    /// One halving, interpolated by cubics without a seam.
    class Level {
    public:
        Channels at(const FacePoint& place) const;
        double spacing() const { return grid_.spacing(); }

    private:
        friend class Texture;
        using Texel = std::int16_t __attribute__((vector_size(8)));

        Level(const Grid& grid, float softness, const std::function<Channels(Cell)>& value);
        Level halved() const;
        void fillMargins();
        std::size_t indexOf(int face, int column, int row) const;
        Channels texel(int face, int column, int row) const;
        Channels onFace(const FacePoint& place) const;
        Channels nearEdge(const FacePoint& place) const;

        Grid grid_;
        float softness_;
        std::array<Channels, 4> cubic_;
        /// Each face, continued a few cells past its edges.
        std::vector<Texel> texels_;
    };

    /// `softness` picks the cubic: 0 passes through the cells' values (Catmull-Rom),
    /// and 1 blurs them a little but has smooth slopes (B-spline).
    Texture(const Grid& grid, float softness, const std::function<Channels(Cell)>& value);

    const Level& finest() const { return levels_.front(); }
    /// The level whose cells are nearest in width to `spacing_rad`.
    const Level& level(double spacing_rad) const;

private:
    std::vector<Level> levels_;
};

} // namespace craton
