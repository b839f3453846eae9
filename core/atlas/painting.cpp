#include "core/atlas/painting.h"

namespace craton {
namespace {

QRgb pixelOf(Colour colour) {
    colour = colour < colour[3] ? colour : colour[3];
    colour = colour > 0 ? colour : 0;
    const Integers bytes = __builtin_convertvector(colour * 255 + 0.5F, Integers);
    return qRgba(bytes[0], bytes[1], bytes[2], bytes[3]);
}

} // namespace

QImage compose(const Paintings& paintings, const Projection& projection, const QRect& part) {
    if (part.isEmpty()) {
        return {};
    }
    QImage picture(part.size(), QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull()) {
        throw std::bad_alloc();
    }
    const View view(projection, part);
    std::vector<std::vector<Ink>> inks(paintings.size());
    parallelFor(static_cast<int>(paintings.size()),
                [&](int index) { inks[index] = paintings[index]->inks(view); });

    auto* const pixels = reinterpret_cast<QRgb*>(picture.bits());
    const int columns = (part.width() + Tile::kSide - 1) / Tile::kSide;
    const int rows = (part.height() + Tile::kSide - 1) / Tile::kSide;
    parallelFor(columns * rows, [&](int number) {
        const QPoint corner =
            part.topLeft() + QPoint(number % columns, number / columns) * Tile::kSide;
        const Tile tile(projection, QRect(corner, QSize(Tile::kSide, Tile::kSide)) & part);
        Canvas canvas(tile);
        for (const auto& painting : paintings) {
            painting->wash(tile, canvas);
        }
        for (const std::vector<Ink>& of_painting : inks) {
            for (const Ink& ink : of_painting) {
                ink.print(tile, canvas);
            }
        }
        for (int y = tile.rect().top(); y <= tile.rect().bottom(); ++y) {
            QRgb* const line = pixels + static_cast<std::size_t>(y - part.top()) * part.width();
            for (int x = tile.rect().left(); x <= tile.rect().right(); ++x) {
                const int index = tile.indexOf(x, y);
                line[x - part.left()] =
                    tile[index].on_map ? pixelOf(canvas.colour[index] * tile.opacity(index)) : 0;
            }
        }
    });
    return picture;
}

} // namespace craton
