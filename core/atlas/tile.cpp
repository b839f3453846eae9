#include "core/atlas/tile.h"

#include <cmath>

// Inverting a projection costs more than all the painting, so it is done on a lattice of pixels,
// and between them only where straight lines would stray.
namespace craton {
namespace {

/// How far an interpolated spot may be from the true one. More would show in the hill shading.
constexpr double kTolerancePx = 0.08;

Spot spotAt(const Projection& projection, int x, int y) {
    const auto point = projection.pointAt(QPointF(x + 0.5, y + 0.5));
    return point ? Spot{*point, locate(*point), true} : Spot{};
}

Spot between(const Spot& a, const Spot& b, double share) {
    return {a.point + (b.point - a.point) * share,
            {a.place.face, mix(a.place.u, b.place.u, share), mix(a.place.v, b.place.v, share)},
            true};
}

/// The exact spots at every `step` pixels of the picture, over a rectangle and one step round it.
class Lattice {
public:
    Lattice(const Projection& projection, const QRect& pixels, int step)
        : step_(step), blocks_(QPoint(blockOf(pixels.left()), blockOf(pixels.top())),
                               QPoint(blockOf(pixels.right()), blockOf(pixels.bottom()))),
          nodes_(blocks_.adjusted(-1, -1, 2, 2)) {
        for (int row = nodes_.top(); row <= nodes_.bottom(); ++row) {
            for (int column = nodes_.left(); column <= nodes_.right(); ++column) {
                spots_.push_back(spotAt(projection, column * step, row * step));
            }
        }
    }

    /// Each block has the node of the same column and row at its top left.
    const QRect& blocks() const { return blocks_; }

    const Spot& at(int column, int row) const {
        return spots_[(row - nodes_.top()) * nodes_.width() + column - nodes_.left()];
    }

    /// Of the 16 nodes at and round a block's corners.
    int nodesOnMap(int column, int row) const {
        int count = 0;
        for (int j = -1; j <= 2; ++j) {
            for (int i = -1; i <= 2; ++i) {
                count += at(column + i, row + j).on_map ? 1 : 0;
            }
        }
        return count;
    }

    /// Whether a block whose nodes are all on the map may be interpolated.
    bool isFlat(int column, int row) const {
        const Spot& corner = at(column, row);
        const Spot& right = at(column + 1, row);
        const Spot& below = at(column, row + 1);
        const int face = corner.place.face;
        if (right.place.face != face || below.place.face != face ||
            at(column + 1, row + 1).place.face != face) {
            return false;
        }
        const Vec3 across = right.point - corner.point;
        const Vec3 down = below.point - corner.point;
        // A chord strays by an eighth of the second difference.
        const double bend2 =
            std::max((across - corner.point + at(column - 1, row).point).squaredNorm(),
                     (down - corner.point + at(column, row - 1).point).squaredNorm());
        return bend2 < square(8 * kTolerancePx / step_) *
                           std::min(across.squaredNorm(), down.squaredNorm());
    }

private:
    int blockOf(int pixel) const {
        return static_cast<int>(std::floor(static_cast<double>(pixel) / step_));
    }

    int step_;
    QRect blocks_;
    QRect nodes_;
    std::vector<Spot> spots_;
};

} // namespace

Tile::Tile(const Projection& projection, const QRect& rect)
    : projection_(projection), rect_(rect),
      spots_(static_cast<std::size_t>(rect.width() + 2) * (rect.height() + 2)) {
    const QRect pixels = rect.adjusted(-1, -1, 1, 1);
    // A block of `step` pixels strays by about step² / 8 times a pixel's angle, in pixels.
    const int step = std::clamp(
        static_cast<int>(std::sqrt(3 * kTolerancePx / projection.radiansPerPixel())), 2, 12);
    const Lattice lattice(projection, pixels, step);
    for (int row = lattice.blocks().top(); row <= lattice.blocks().bottom(); ++row) {
        for (int column = lattice.blocks().left(); column <= lattice.blocks().right(); ++column) {
            const int nodes = lattice.nodesOnMap(column, row);
            if (nodes == 0 && step > 2) {
                continue;
            }
            const QRect block = QRect(column * step, row * step, step, step) & pixels;
            const bool flat = nodes == 16 && lattice.isFlat(column, row);
            for (int y = block.top(); y <= block.bottom(); ++y) {
                const double down = static_cast<double>(y - row * step) / step;
                const Spot left =
                    between(lattice.at(column, row), lattice.at(column, row + 1), down);
                const Spot right =
                    between(lattice.at(column + 1, row), lattice.at(column + 1, row + 1), down);
                for (int x = block.left(); x <= block.right(); ++x) {
                    spots_[indexOf(x, y)] =
                        flat ? between(left, right, (x - column * step) * (1.0 / step))
                             : spotAt(projection, x, y);
                }
            }
        }
    }
}

QPointF Tile::centreOf(int index) const {
    const int row = index / stride();
    return {rect_.left() + index % stride() - 0.5, rect_.top() + row - 0.5};
}

float Tile::opacity(int index) const {
    if (spots_[index - 1].on_map && spots_[index + 1].on_map && spots_[index - stride()].on_map &&
        spots_[index + stride()].on_map) {
        return 1;
    }
    constexpr int kSamples = 16;
    int inside = 0;
    for (int k = 0; k < kSamples; ++k) {
        const QPointF offset((k + 0.5) / kSamples - 0.5, (k * 7 % kSamples + 0.5) / kSamples - 0.5);
        inside += projection_.pointAt(centreOf(index) + offset) ? 1 : 0;
    }
    // A pixel whose centre is off the map has no colour, so the fade lies wholly inside.
    return std::max(0.0F, 2.0F * static_cast<float>(inside) / kSamples - 1);
}

} // namespace craton
