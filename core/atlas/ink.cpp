#include "core/atlas/ink.h"

#include <cmath>

namespace craton {
namespace {

/// A shorter step of a line is drawn straight without asking.
constexpr double kShortStepPx = 5;
constexpr double kStraightPx = 0.15;
/// Enough to follow a line to within a pixel of the map's outline.
constexpr int kMostHalvings = 12;

double lengthOf(QPointF step) {
    return std::sqrt(QPointF::dotProduct(step, step));
}

double cross(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// How far along a segment its closest point to `position` is, from 0 to 1.
double closestShare(QPointF from, QPointF to, QPointF position) {
    const QPointF step = to - from;
    return std::clamp(QPointF::dotProduct(position - from, step) /
                          (QPointF::dotProduct(step, step) + 1e-12),
                      0.0, 1.0);
}

int tilesIn(int pixels) {
    return (pixels + Tile::kSide - 1) / Tile::kSide;
}

} // namespace

Ink::Ink(const View& view, Rgb colour, float opacity, Clip clip)
    : projection_(&view.projection()), part_(view.part()), colour_(colourOf(colour)),
      opacity_(opacity), clip_(clip),
      touching_(static_cast<std::size_t>(tilesIn(part_.width())) * tilesIn(part_.height())) {}

void Ink::stroke(std::span<const Vec3> line, std::span<const float> width_px) {
    std::optional<Nib> last;
    for (std::size_t k = 0; k < line.size(); ++k) {
        const Nib next{line[k], projection_->positionOf(line[k]), width_px[k]};
        if (last) {
            join(*last, next, kMostHalvings);
        }
        last = next;
    }
}

void Ink::stroke(std::span<const Vec3> line, float width_px) {
    stroke(line, std::vector<float>(line.size(), width_px));
}

/// Halves a step until it is straight in the picture. A step that is still not straight after the
/// last halving jumps across a cut in the map, and is left out.
void Ink::join(const Nib& from, const Nib& to, int halvings_left) {
    if (!from.position && !to.position) {
        return;
    }
    const auto straight = [&] {
        add({{*from.position, *to.position, *to.position}, {from.width_px, to.width_px}});
    };
    const bool in_sight = from.position && to.position;
    if (in_sight && lengthOf(*to.position - *from.position) < kShortStepPx) {
        straight();
        return;
    }
    const Vec3 point = (from.point + to.point).normalized();
    const Nib middle{point, projection_->positionOf(point), (from.width_px + to.width_px) / 2};
    if (in_sight && middle.position &&
        lengthOf((*from.position + *to.position) / 2 - *middle.position) < kStraightPx) {
        straight();
    } else if (halvings_left > 0) {
        join(from, middle, halvings_left - 1);
        join(middle, to, halvings_left - 1);
    }
}

void Ink::triangle(const Vec3& a, const Vec3& b, const Vec3& c) {
    const double repeat_px = projection_->repeatPx();
    Mark mark{.filled = true};
    int count = 0;
    for (const Vec3& corner : {a, b, c}) {
        auto position = projection_->positionOf(corner);
        if (!position) {
            return;
        }
        if (repeat_px > 0 && count > 0) {
            const double first_x = mark.corners[0].x();
            position->setX(first_x + std::remainder(position->x() - first_x, repeat_px));
        }
        mark.corners[count++] = *position;
    }
    // Much more than its true size, and it is torn by a cut in the map or smeared round a pole.
    constexpr double kMostStretch = 8;
    const double size_px =
        std::max((b - a).norm(), (c - a).norm()) / projection_->radiansPerPixel();
    if (std::max(lengthOf(mark.corners[1] - mark.corners[0]),
                 lengthOf(mark.corners[2] - mark.corners[0])) < kMostStretch * size_px) {
        add(mark);
    }
}

/// Files the mark once for each time that the map repeats.
void Ink::add(const Mark& mark) {
    const double repeat_px = projection_->repeatPx();
    if (repeat_px <= 0) {
        file(mark);
        return;
    }
    const QRect bounds = mark.bounds();
    const auto first = static_cast<int>(std::ceil((part_.left() - bounds.right() - 1) / repeat_px));
    const auto last = static_cast<int>(std::floor((part_.right() - bounds.left() + 1) / repeat_px));
    for (int turn = first; turn <= last; ++turn) {
        Mark copy = mark;
        for (QPointF& corner : copy.corners) {
            corner.rx() += turn * repeat_px;
        }
        file(copy);
    }
}

void Ink::file(const Mark& mark) {
    const QRect box = (mark.bounds() & part_).translated(-part_.topLeft());
    if (box.isEmpty()) {
        return;
    }
    for (int row = box.top() / Tile::kSide; row <= box.bottom() / Tile::kSide; ++row) {
        for (int column = box.left() / Tile::kSide; column <= box.right() / Tile::kSide; ++column) {
            touching_[row * tilesIn(part_.width()) + column].push_back(
                static_cast<int>(marks_.size()));
        }
    }
    marks_.push_back(mark);
}

QRect Ink::Mark::bounds() const {
    const double reach = std::max(width_px[0], width_px[1]) / 2 + 0.5;
    const auto [left, right] = std::minmax({corners[0].x(), corners[1].x(), corners[2].x()});
    const auto [top, bottom] = std::minmax({corners[0].y(), corners[1].y(), corners[2].y()});
    const auto pixel = [](double position) {
        return static_cast<int>(std::floor(std::clamp(position, -1e9, 1e9)));
    };
    return {QPoint(pixel(left - reach + 0.5), pixel(top - reach + 0.5)),
            QPoint(pixel(right + reach - 0.5), pixel(bottom + reach - 0.5))};
}

float Ink::Mark::coverage(QPointF position) const {
    if (!filled) {
        const double share = closestShare(corners[0], corners[1], position);
        const auto distance =
            static_cast<float>(lengthOf(mix(corners[0], corners[1], share) - position));
        const float width = mix(width_px[0], width_px[1], static_cast<float>(share));
        // A line narrower than a pixel grows fainter instead.
        return saturate(std::max(width, 1.0F) / 2 + 0.5F - distance) * std::min(width, 1.0F);
    }
    const double turn = cross(corners[1] - corners[0], corners[2] - corners[0]) > 0 ? 1 : -1;
    double inside = 1;
    for (int k = 0; k < 3; ++k) {
        const QPointF edge = corners[(k + 1) % 3] - corners[k];
        inside =
            std::min(inside, turn * cross(edge, position - corners[k]) / (lengthOf(edge) + 1e-12));
    }
    return saturate(static_cast<float>(inside) + 0.5F);
}

void Ink::print(const Tile& tile, Canvas& canvas) const {
    const QPoint corner = tile.rect().topLeft() - part_.topLeft();
    const std::vector<int>& touching =
        touching_[corner.y() / Tile::kSide * tilesIn(part_.width()) + corner.x() / Tile::kSide];
    if (touching.empty()) {
        return;
    }
    std::vector<float> covered(tile.count());
    for (const int number : touching) {
        const Mark& mark = marks_[number];
        const QRect box = mark.bounds() & tile.rect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                float& most = covered[tile.indexOf(x, y)];
                most = std::max(most, mark.coverage(QPointF(x + 0.5, y + 0.5)));
            }
        }
    }
    const std::vector<float>& allowed = clip_ == Clip::ToLand ? canvas.land : canvas.sea;
    for (int index = 0; index < tile.count(); ++index) {
        if (covered[index] > 0) {
            const float share =
                covered[index] * opacity_ * (clip_ == Clip::None ? 1 : allowed[index]);
            canvas.colour[index] = mix(canvas.colour[index], colour_, share);
        }
    }
}

} // namespace craton
