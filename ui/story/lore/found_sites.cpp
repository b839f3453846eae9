#include "ui/story/lore/found_sites.h"

#include "core/story/wording.h"
#include "ui/look/parts.h"
#include "ui/tools/marker_ink.h"

namespace craton {
namespace {

constexpr double kBadgePx = 10;
/// The badge stands on a stalk, so that it hides neither the site nor its name.
constexpr QPointF kLift(0, -22);

} // namespace

void FoundSites::showSites(std::vector<Vec3> sites) {
    sites_ = std::move(sites);
    stress(std::nullopt);
}

void FoundSites::stress(std::optional<int> index) {
    stressed_ = index;
    bench().repaint();
}

std::optional<int> FoundSites::siteAt(const Pointer& pointer) const {
    for (int index = 0; pointer.view && index < std::ssize(sites_); ++index) {
        const std::optional<QPointF> at = pointer.view->positionOf(sites_[index]);
        if (at && QLineF(*at + kLift, pointer.position).length() < kBadgePx + 2) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<Hit> FoundSites::hit(const Pointer& pointer) const {
    return siteAt(pointer) ? std::optional(Hit{.rank = Hit::Rank::Dot}) : std::nullopt;
}

void FoundSites::click(const Pointer& pointer) {
    if (const std::optional<int> index = siteAt(pointer)) {
        Q_EMIT chosen(*index);
    }
}

void FoundSites::draw(QPainter& painter, const Projection& view) const {
    view_reach_rad_ =
        view.radiansPerPixel() * std::min(view.size().width(), view.size().height()) / 2;
    QFont font = scaledFont(0.92);
    font.setWeight(QFont::Bold);
    painter.setFont(font);
    for (int index = static_cast<int>(sites_.size()) - 1; index >= 0; --index) {
        const std::optional<QPointF> at = view.positionOf(sites_[index]);
        if (!at) {
            continue;
        }
        const QColor ink = index == stressed_ ? colours::kChalk : colours::kGold;
        const double radius_px = index == stressed_ ? kBadgePx + 2 : kBadgePx;
        QPainterPath stalk(*at);
        stalk.lineTo(*at + kLift);
        stalk.addEllipse(*at, 1.2, 1.2);
        drawInk(painter, stalk, ink, 1.6);
        painter.setPen(QPen(colours::faded(colours::kSpace, 0.8), 1.4));
        painter.setBrush(ink);
        painter.drawEllipse(*at + kLift, radius_px, radius_px);
        painter.setPen(colours::kSpace);
        painter.drawText(QRectF(*at + kLift - QPointF(15, 15), QSizeF(30, 30)), Qt::AlignCenter,
                         numberText(index + 1));
    }
}

} // namespace craton
