#include "ui/views/arrival_painting.h"

#include "core/sphere/cell_blocks.h"
#include "core/sphere/filters.h"
#include "core/sphere/smooth_field.h"
#include "core/sphere/tasks.h"

namespace craton {
namespace {

/// Red, green and blue, from 0 to 255.
using Tint = Eigen::Array3f;

Tint tintOf(QRgb rgb) {
    return {static_cast<float>(qRed(rgb)), static_cast<float>(qGreen(rgb)),
            static_cast<float>(qBlue(rgb))};
}

/// The physical map's tints, with its stops evenly spaced in the root of the height. The climate is
/// not known yet, so the land's lie between those of grass and of mild forest.
using Ramp = std::array<QRgb, 7>;
constexpr Ramp kLand{0x9cbb7e, 0xaac282, 0xc2c98b, 0xcfc38d, 0xc2a881, 0xb69b86, 0xded6d0};
constexpr Ramp kSea{0xc4e5ec, 0xaad7e8, 0x93c7e1, 0x82badb, 0x6fa9d1, 0x5a94c3, 0x3e70a7};
constexpr float kFirstLandStopM = 150;
constexpr float kFirstSeaStopM = 200;
constexpr QRgb kCoast = 0x35688f;
constexpr QRgb kPlainLand = 0xece6d2;
constexpr QRgb kPlainSea = 0xc9dbe6;

Tint tintOn(const Ramp& ramp, float metres, float first_stop_m) {
    const float stops = std::min(std::sqrt(std::max(0.0F, metres) / first_stop_m), 5.999F);
    const int stop = static_cast<int>(stops);
    const Tint low = tintOf(ramp[stop]);
    return low + (tintOf(ramp[stop + 1]) - low) * (stops - static_cast<float>(stop));
}

/// Two channels at a time, each with a byte of room above it.
QRgb mixed(QRgb a, QRgb b, float share) {
    constexpr QRgb kEven = 0x00ff00ff;
    const auto part = static_cast<QRgb>(256 * share);
    const auto blend = [&](QRgb x, QRgb y) {
        return (x & kEven) * (256 - part) + (y & kEven) * part;
    };
    return (blend(a, b) >> 8 & kEven) | (blend(a >> 8, b >> 8) & ~kEven);
}

/// Its zero is sea level. It levels off on either side as the map's does, so that a deep sea does
/// not swallow the low islands beside it.
float coastField(float height_m) {
    constexpr float kLevelsOffM = 40;
    return (height_m > 0 ? 0.12F : -0.12F) + 0.88F * height_m / (std::abs(height_m) + kLevelsOffM);
}

/// From 0 to 1: whether a cell has changed enough to be drawn again.
double changeOf(float before_m, float after_m, ArrivalStyle style) {
    if ((before_m > 0) != (after_m > 0)) {
        return 1;
    }
    // The deeper or higher the ground, the more metres go to one tint.
    const double noticed_m = 70 + 0.07 * std::abs(after_m);
    return style == ArrivalStyle::Coasts
               ? 0
               : smoothstep(noticed_m, 2 * noticed_m, std::abs(after_m - before_m));
}

/// What is drawn, on the reliefs' grid.
class NewGround {
public:
    NewGround(const Field<float>& before_m, const Field<float>& after_m, ArrivalStyle style)
        : height_m(after_m) {
        const Grid& grid = after_m.grid();
        const auto change = tabulate<float>(
            grid, [&](Cell cell) { return changeOf(before_m[cell], after_m[cell], style); });
        // The cover is whole over the old coastline, and fades out within two cells of it.
        Field<float> near;
        // It also closes the gaps where old and new happen to agree, or scraps of the old rivers
        // and ice would show through.
        Field<float> round(grid);
        together([&] { near = blur(change, 0.9 * grid.spacing()); },
                 [&] {
                     if (style == ArrivalStyle::Relief) {
                         round = blur(change, 6 * grid.spacing());
                     }
                 },
                 [&] {
                     coast = SmoothField(tabulate<float>(
                         grid, [&](Cell cell) { return coastField(after_m[cell]); }));
                 });
        cover = tabulate<float>(grid, [&](Cell cell) {
            const float most =
                std::max({change[cell], 5 * near[cell] - 0.1F, 5 * round[cell] - 1.5F});
            return std::min(most, 1.0F);
        });
        for (int index = 0; index < blockCount(grid); ++index) {
            findPatches(blockAt(grid, index));
        }
    }

    bool isEmpty() const { return patches_.empty(); }
    /// Whether any cover may lie within the chord `reach` of a point.
    bool isNear(const Vec3& point, double reach) const {
        const double fringe = reach + cover.grid().spacing();
        return std::ranges::any_of(patches_, [&](const CellBlock& patch) {
            return (patch.middle - point).squaredNorm() < square(patch.radius + fringe);
        });
    }

    const Field<float>& height_m;
    Field<float> cover;
    SmoothField coast;

private:
    void findPatches(const CellBlock& block) {
        constexpr int kPatchSide = 8;
        bool covered = false;
        forCellsOf(cover.grid(), block,
                   [&](Cell cell, int /*slot*/) { covered |= cover[cell] > 0; });
        if (covered && block.width <= kPatchSide) {
            patches_.push_back(block);
        } else if (covered) {
            for (const CellBlock& quarter : quartersOf(cover.grid(), block)) {
                findPatches(quarter);
            }
        }
    }

    std::vector<CellBlock> patches_;
};

/// Paints one square of the picture. The ground is read at nodes a few pixels apart, which is still
/// finer than its cells, and the pixels between are interpolated.
class SquarePainter {
public:
    /// The steps from node to node along one side of a square.
    static constexpr int kSteps = 16;

    SquarePainter(const NewGround& ground, const Projection& projection, QPoint corner, int step_px)
        : ground_(ground), projection_(projection), corner_(corner), step_px_(step_px) {}

    bool showsAnything() const {
        const double half_px = kSteps * step_px_ / 2.0;
        const QPointF middle_px = corner_ + QPointF(half_px, half_px);
        const std::optional<Vec3> middle = projection_.pointAt(middle_px);
        int on_map = middle ? 1 : 0;
        double reach = 0;
        for (const QPointF way : {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)}) {
            if (const std::optional<Vec3> point = projection_.pointAt(middle_px + way * half_px)) {
                ++on_map;
                reach = std::max(reach, (*point - middle.value_or(*point)).norm());
            }
        }
        // At the map's edge there is no telling how much ground the square holds.
        return on_map == 5 && middle ? ground_.isNear(*middle, 1.1 * reach) : on_map > 0;
    }

    void paint(ArrivalStyle style, QRgb* pixels) {
        surveyAll();
        for (int row = 0; row <= kSteps; ++row) {
            for (int column = 0; column <= kSteps; ++column) {
                tint(column, row, style);
                node(column, row).colour = colourOf(node(column, row));
            }
        }
        for (int row = 0; row < kSteps; ++row) {
            for (int column = 0; column < kSteps; ++column) {
                fill(column, row, pixels);
            }
        }
    }

private:
    static constexpr int kPinSteps = 3;

    struct Node {
        bool on_map = false;
        float cover = 0;
        float height_m = 0;
        float coast = 0;
        /// The distance to the coast; positive on land.
        float inland_px = 0;
        Tint land = Tint::Zero();
        Tint sea = Tint::Zero();
        QRgb colour = 0;
    };

    Node& node(int column, int row) { return nodes_[(row + 1) * (kSteps + 3) + column + 1]; }

    std::optional<FacePoint> placeOf(int column, int row) const {
        const std::optional<Vec3> point =
            projection_.pointAt(corner_ + QPointF(column, row) * step_px_ + QPointF(0.5, 0.5));
        return point ? std::optional(locate(*point)) : std::nullopt;
    }

    /// Only every third node is projected, where those between can be interpolated.
    void surveyAll() {
        constexpr int kPins = (kSteps + 2) / kPinSteps + 1;
        std::array<std::array<std::optional<FacePoint>, kPins>, kPins> pins;
        for (int j = 0; j < kPins; ++j) {
            for (int i = 0; i < kPins; ++i) {
                pins[j][i] = placeOf(i * kPinSteps - 1, j * kPinSteps - 1);
            }
        }
        for (int row = -1; row <= kSteps + 1; ++row) {
            for (int column = -1; column <= kSteps + 1; ++column) {
                const int i = std::min((column + 1) / kPinSteps, kPins - 2);
                const int j = std::min((row + 1) / kPinSteps, kPins - 2);
                const double across = (column + 1.0) / kPinSteps - i;
                const std::optional<FacePoint> place =
                    placeBetween(placeBetween(pins[j][i], pins[j][i + 1], across),
                                 placeBetween(pins[j + 1][i], pins[j + 1][i + 1], across),
                                 (row + 1.0) / kPinSteps - j);
                survey(place ? place : placeOf(column, row), node(column, row));
            }
        }
    }

    /// Nothing across a face's edge, or towards a globe's rim, where the way is not straight.
    std::optional<FacePoint> placeBetween(const std::optional<FacePoint>& a,
                                          const std::optional<FacePoint>& b, double share) const {
        const double longest = 2.0 * kPinSteps * step_px_ * rad_per_px_ / (kPi / 2);
        if (!a || !b || a->face != b->face ||
            square(a->u - b->u) + square(a->v - b->v) > square(longest)) {
            return std::nullopt;
        }
        return FacePoint{a->face, mix(a->u, b->u, share), mix(a->v, b->v, share)};
    }

    void survey(const std::optional<FacePoint>& place, Node& found) const {
        if (place) {
            const Stencil stencil = ground_.cover.grid().stencil(*place);
            found.on_map = true;
            found.cover = ground_.cover.at(stencil);
            found.height_m = ground_.height_m.at(stencil);
            // Well below sea level the coast is far off, and need not be smooth.
            found.coast =
                found.height_m < -2500 ? coastField(found.height_m) : ground_.coast.at(*place);
        }
    }

    void tint(int column, int row, ArrivalStyle style) {
        Node& own = node(column, row);
        const auto beside = [&](int across, int down) -> const Node& {
            const Node& other = node(column + across, row + down);
            return other.on_map && own.on_map ? other : own;
        };
        const std::array<const Node*, 4> round{&beside(-1, 0), &beside(1, 0), &beside(0, -1),
                                               &beside(0, 1)};
        const auto span_px = static_cast<float>(2 * step_px_);
        own.inland_px = own.coast * span_px /
                        std::sqrt(square(round[1]->coast - round[0]->coast) +
                                  square(round[3]->coast - round[2]->coast) + 1e-6F);
        // Far from the shore the ratio means nothing, and must not drag the shore towards it.
        own.inland_px = std::clamp(own.inland_px, -span_px, span_px);
        if (style == ArrivalStyle::Coasts) {
            own.land = tintOf(kPlainLand);
            own.sea = tintOf(kPlainSea);
            return;
        }
        // The lamp stands at the picture's top left. A slope that rises this much in a radian is
        // half as bright or as dark as any can be.
        constexpr float kSteepMPerRad = 130000;
        const float per_rise = 1 / (kSteepMPerRad * span_px * rad_per_px_);
        const auto light = [&](float low_m, float high_m) {
            const auto height = [&](int k) {
                return std::clamp(round[k]->height_m, low_m, high_m);
            };
            const float slope = (height(1) - height(0) + height(3) - height(2)) * per_rise;
            return slope / (1 + std::abs(slope));
        };
        own.land = tintOn(kLand, own.height_m, kFirstLandStopM) * (1 + 0.42F * light(0, 1e5F));
        own.sea = tintOn(kSea, -own.height_m, kFirstSeaStopM) * (1 + 0.16F * light(-1e5F, 0));
    }

    /// The pixels between four nodes.
    void fill(int column, int row, QRgb* pixels) {
        std::array<const Node*, 4> corners{&node(column, row), &node(column + 1, row),
                                           &node(column, row + 1), &node(column + 1, row + 1)};
        if (std::ranges::all_of(corners, [](const Node* at) { return at->cover == 0; })) {
            return;
        }
        // At the map's edge, a corner that is on it stands in for those that are not.
        const bool at_edge = !std::ranges::all_of(corners, &Node::on_map);
        const Node* const on_map = *std::ranges::find_if(corners, &Node::on_map);
        std::ranges::replace_if(corners, [](const Node* at) { return !at->on_map; }, on_map);
        const bool is_plain = std::ranges::all_of(corners, [&](const Node* at) {
            return std::abs(at->inland_px) > 1.2F && at->inland_px * on_map->inland_px > 0;
        });
        const auto [a, b, c, d] = corners;
        const QPoint first = corner_ + QPoint(column, row) * step_px_;
        const float per_px = 1 / static_cast<float>(step_px_);
        for (int y = first.y(); y < std::min(first.y() + step_px_, size_.height()); ++y) {
            const float down = static_cast<float>(y - first.y()) * per_px;
            const QRgb left = mixed(a->colour, c->colour, down);
            const QRgb right = mixed(b->colour, d->colour, down);
            for (int x = first.x(); x < std::min(first.x() + step_px_, size_.width()); ++x) {
                const float across = static_cast<float>(x - first.x()) * per_px;
                if (!at_edge || projection_.pointAt({x + 0.5, y + 0.5})) {
                    pixels[y * size_.width() + x] =
                        is_plain ? mixed(left, right, across)
                                 : colourOf(between(between(*a, *c, down), between(*b, *d, down),
                                                    across));
                }
            }
        }
    }

    static Node between(const Node& a, const Node& b, float share) {
        return {.cover = mix(a.cover, b.cover, share),
                .inland_px = mix(a.inland_px, b.inland_px, share),
                .land = a.land + (b.land - a.land) * share,
                .sea = a.sea + (b.sea - a.sea) * share};
    }

    static QRgb colourOf(const Node& at) {
        const float land = std::clamp(0.5F + at.inland_px, 0.0F, 1.0F);
        const float line = 0.75F * std::max(0.0F, 1 - std::abs(at.inland_px + 0.2F));
        const Tint ground = at.sea + (at.land - at.sea) * land;
        const Tint colour = (ground + (tintOf(kCoast) - ground) * line).min(255) * at.cover;
        return qRgba(static_cast<int>(colour[0]), static_cast<int>(colour[1]),
                     static_cast<int>(colour[2]),
                     std::min(255, static_cast<int>(255.5F * at.cover)));
    }

    const NewGround& ground_;
    const Projection& projection_;
    QPoint corner_;
    int step_px_;
    QSize size_ = projection_.size();
    float rad_per_px_ = static_cast<float>(projection_.radiansPerPixel());
    std::array<Node, square<std::size_t>(kSteps + 3)> nodes_{};
};

} // namespace

QImage paintArrival(const Field<float>& before_m, const Field<float>& after_m,
                    const Projection& projection, ArrivalStyle style) {
    const NewGround ground(before_m, after_m, style);
    if (ground.isEmpty() || projection.size().isEmpty()) {
        return {};
    }
    QImage image(projection.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::transparent);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());

    const double cell_px = after_m.grid().spacing() / projection.radiansPerPixel();
    const auto step_px = static_cast<int>(std::clamp(0.7 * cell_px, 2.0, 6.0));
    const int side_px = SquarePainter::kSteps * step_px;
    const int across = (image.width() + side_px - 1) / side_px;
    const int down = (image.height() + side_px - 1) / side_px;
    parallelFor(across * down, [&](int index) {
        SquarePainter painter(ground, projection, QPoint(index % across, index / across) * side_px,
                              step_px);
        if (painter.showsAnything()) {
            painter.paint(style, pixels);
        }
    });
    return image;
}

} // namespace craton
