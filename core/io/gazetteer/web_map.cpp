#include "core/io/gazetteer/web_map.h"

#include "core/atlas/pages/compositor.h"
#include "core/closeup/closeup.h"

#include <QBuffer>
#include <QPainter>

namespace craton {
namespace {

/// The levels up to this one are whole, and the last of them is 4,096 pixels across.
constexpr int kLastWholeLevel = 2;
constexpr int kDeepestLevel = 9;
/// These keep the page under about 10 MB, which web sites and mail take.
constexpr std::size_t kMostCloseTiles = 110;
constexpr std::size_t kMostTilesOfLevel = 24;
constexpr int kJpegQuality = 80;
/// A place has at least this much sharp ground on each side.
constexpr double kSharpPx = 400;
/// Closer in, a cell shows nothing more.
constexpr double kMostPxInCell = 10;
constexpr double kMostPxInCloseUpCell = 2;
/// Places whose mean is this long lie on one side of the world.
constexpr double kGatheredLength = 0.6;

/// Whether a pixel of this size shows more of the ground at a point than one twice as large.
bool isWorthDrawing(const World& world, const Vec3& point, double px_km) {
    const auto is_fine = [&](const auto& closeup) {
        return closeup->frame.holds(point) &&
               px_km * kMostPxInCloseUpCell > closeup->lattice().cellKm();
    };
    return px_km * kMostPxInCell > world.ground().grid().spacing() * world.radiusKm() ||
           std::ranges::any_of(world.closeups, is_fine);
}

/// Those with the most places near them first.
std::vector<QRect> tilesNear(const World& world, const Projection& level,
                             std::span<const GazetteerEntry> entries) {
    const double px_km = level.radiansPerPixel() * world.radiusKm();
    const QRect whole(QPoint(), level.size());
    std::map<std::pair<int, int>, double> weights;
    for (const GazetteerEntry& entry : entries) {
        const Vec3 point = pointAt(entry.place.at);
        const std::optional<QPointF> at = level.positionOf(point);
        if (!at || !isWorthDrawing(world, point, px_km)) {
            continue;
        }
        const QRect near =
            QRectF(*at - QPointF(kSharpPx, kSharpPx), QSizeF(2 * kSharpPx, 2 * kSharpPx)).toRect() &
            whole;
        for (int row = near.top() / kWebTilePx; row * kWebTilePx <= near.bottom(); ++row) {
            for (int column = near.left() / kWebTilePx; column * kWebTilePx <= near.right();
                 ++column) {
                const QPointF middle = QPointF(column + 0.5, row + 0.5) * kWebTilePx;
                weights[{column, row}] += 1 / (1 + (middle - *at).manhattanLength() / kWebTilePx);
            }
        }
    }
    std::vector<std::pair<std::pair<int, int>, double>> ranked(weights.begin(), weights.end());
    std::ranges::stable_sort(ranked, std::greater<>(),
                             [](const auto& tile) { return tile.second; });
    std::vector<QRect> parts;
    parts.reserve(ranked.size());
    for (const auto& [tile, weight] : ranked) {
        parts.push_back(
            QRect(tile.first * kWebTilePx, tile.second * kWebTilePx, kWebTilePx, kWebTilePx) &
            whole);
    }
    return parts;
}

QByteArray jpegOf(const QImage& image, const QColor& paper) {
    QImage flat(image.size(), QImage::Format_RGB32);
    flat.fill(paper);
    QPainter(&flat).drawImage(0, 0, image);
    QBuffer buffer;
    flat.save(&buffer, "jpeg", kJpegQuality);
    return buffer.data();
}

} // namespace

std::shared_ptr<const Projection> webMapOf(const World& world, const std::optional<MapPage>& page,
                                           std::span<const GazetteerEntry> entries) {
    MapPage whole{.format = {.width_in = 16, .height_in = 10, .printer = Printer::Screen},
                  .framing = {.projection = "winkel-tripel"},
                  .furniture = {.border = false}};
    Vec3 sum = Vec3::Zero();
    for (const GazetteerEntry& entry : entries) {
        sum += pointAt(entry.on_map);
    }
    if (sum.norm() > kGatheredLength * static_cast<double>(entries.size())) {
        // The projection bends least along its middle.
        whole.framing.centre = LatLon{0, std::round(latLonOf(sum.normalized()).lon_deg)};
    }
    const PageMap map = mapOf(world, page.value_or(whole));
    const QRectF& area = map.area_pt;
    const double factor = 2 * kWebTilePx / std::max(area.width(), area.height());
    return moved(map.projection, factor, -area.topLeft() * factor, (area.size() * factor).toSize());
}

std::vector<WebTile> webTilesOf(const std::shared_ptr<const World>& world, const Theme& theme,
                                const std::shared_ptr<const Projection>& map,
                                std::span<const GazetteerEntry> entries, const QColor& paper,
                                const ProgressReport& report) {
    const auto level_of = [&](int level) {
        return moved(map, 1 << level, {}, map->size() * (1 << level));
    };
    // A drawn style's marks have their size on the paper, so a closer look would only magnify them.
    const bool is_drawn = styleNamed(theme.style).isDrawn();
    const Vec3 middle =
        map->pointAt(QRectF(QPointF(), map->size()).center()).value_or(Vec3::UnitZ());
    int last_whole = kLastWholeLevel;
    while (last_whole > 0 && !is_drawn &&
           !isWorthDrawing(*world, middle,
                           level_of(last_whole)->radiansPerPixel() * world->radiusKm())) {
        --last_whole;
    }
    const MapArtist artist(world, theme);
    // The coarser levels are this one shrunk, so that a drawn style's marks stay where they are.
    QImage image = artist.draw(*level_of(last_whole));
    std::vector<WebTile> tiles;
    for (int level = last_whole; level >= 0; --level) {
        const int side_px = level == 0 ? 2 * kWebTilePx : kWebTilePx;
        for (int top = 0; top < image.height(); top += side_px) {
            for (int left = 0; left < image.width(); left += side_px) {
                checkCancelled();
                const QRect part = QRect(left, top, side_px, side_px) & image.rect();
                tiles.push_back({level, part, jpegOf(image.copy(part), paper)});
            }
        }
        image = image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    std::ranges::stable_sort(tiles, {}, &WebTile::level);

    const std::size_t first_close = tiles.size();
    for (int level = last_whole + 1; level <= kDeepestLevel && !is_drawn; ++level) {
        std::vector<QRect> parts = tilesNear(*world, *level_of(level), entries);
        parts.resize(std::min(
            {parts.size(), kMostTilesOfLevel, kMostCloseTiles - (tiles.size() - first_close)}));
        for (const QRect& part : parts) {
            tiles.push_back({level, part});
        }
    }
    for (std::size_t k = first_close; k < tiles.size(); ++k) {
        report(static_cast<double>(k) / static_cast<double>(tiles.size()));
        tiles[k].jpeg = jpegOf(artist.draw(*level_of(tiles[k].level), tiles[k].part), paper);
    }
    return tiles;
}

} // namespace craton
