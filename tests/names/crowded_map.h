#pragma once

#include "core/atlas/names/features.h"
#include "core/atlas/names/name_layers.h"
#include "core/atlas/names/snapping.h"
#include "core/atlas/sheet/lettering.h"
#include "core/atlas/turned.h"
#include "core/pipeline/world.h"
#include "core/sphere/random.h"

#include <QPainter>

// A spread full of invented names, and a check of it that reads only the pixels of the letters.

namespace craton {

/// Two pages of 6 by 9 inches with their bleed, and the margins of a paperback.
inline constexpr QSize kSpreadPt(882, 666);
inline constexpr QRectF kSafePt(36, 36, 810, 594);
inline constexpr QRectF kGutterPt(405, 0, 72, 666);

inline MapFrame spreadOver(LatLon centre, double width_rad) {
    const double half_deg = degrees(width_rad / 2);
    const double tall_deg = half_deg * kSpreadPt.height() / kSpreadPt.width();
    // A patch of the equator, slid over the place.
    const Rotation slide = rotationBy(radians(centre.lat_deg) * Vec3::UnitY()) *
                           rotationBy(-radians(centre.lon_deg) * Vec3::UnitZ());
    return {.projection =
                turned(equirectangular({-tall_deg, -half_deg, tall_deg, half_deg}, kSpreadPt),
                       Turn(slide)),
            .area_pt = QRectF(QPointF(), kSpreadPt),
            .thinnest_pt = 0.75,
            .smallest_type_pt = 7};
}

inline std::string inventedName(Key key, PlaceKind kind) {
    constexpr std::array kHeads{"Ash", "Bren", "Cal", "Dun",  "El",  "Fen", "Gar",
                                "Hol", "Ith",  "Kel", "Lor",  "Mar", "Nor", "Or",
                                "Pen", "Quen", "Ros", "Thar", "Ul",  "Wyn"};
    constexpr std::array kTails{"wick", "mere", "dor", "ath",  "ford",   "gate",
                                "ion",  "holt", "by",  "essa", "ingham", "ley"};
    std::string word = std::string(kHeads.at(key(0).index(kHeads.size()))) +
                       kTails.at(key(1).index(kTails.size()));
    switch (kind) {
    case PlaceKind::Sea:
        return "Sea of " + word;
    case PlaceKind::Range:
        return word + " Mountains";
    case PlaceKind::Lake:
        return "Lake " + word;
    case PlaceKind::Forest:
        return word + " Forest";
    case PlaceKind::Desert:
        return word + " Waste";
    case PlaceKind::Pass:
        return word + " Pass";
    case PlaceKind::Road:
        return word + " Road";
    default:
        return word;
    }
}

/// Fills a spread with names, as an author would: a few of each feature, three realms, three roads,
/// and sites on the land for the rest.
class NameInventor {
public:
    NameInventor(const World& world, const MapFrame& frame, std::uint64_t seed)
        : world_(world), frame_(frame), key_(seed),
          rad_per_pt_(frame.projection->radiansPerPixel()) {}

    std::vector<Place> invent(int count) {
        using enum PlaceKind;
        for (const PlaceKind kind :
             {Sea, PlaceKind::Range, PlaceKind::River, PlaceKind::Lake, Desert, Forest, Island}) {
            addFeatures(kind, kind == PlaceKind::River ? 8 : 3);
        }
        for (int k = 0; k < 3; ++k) {
            addLine(Realm);
            addLine(Road);
        }
        constexpr std::array kSites{Town,    Village, Town, City, Castle,  Town,
                                    Village, Port,    Ruin, Town, Village, Pass};
        for (int k = 0; std::ssize(places_) < count; ++k) {
            add(k < 3 ? Capital : kSites.at(k % kSites.size()), landPoint());
        }
        return places_;
    }

private:
    QPointF somewhere() {
        const Key key = key_(draws_++);
        const double x = key(0).uniform(10, kGutterPt.left() - kSafePt.left() - 10);
        return {x + (key(1).uniform() < 0.5 ? kSafePt.left() : kGutterPt.right()),
                key(2).uniform(kSafePt.top() + 10, kSafePt.bottom() - 10)};
    }
    Vec3 under(QPointF at) const { return frame_.projection->pointAt(at).value_or(Vec3::UnitZ()); }

    /// No nearer to another site than a mark is wide, unless the land is full.
    Vec3 landPoint() {
        Vec3 point = under(somewhere());
        const auto is_near = [&](const Place& place) {
            return angleBetween(pointAt(place.at), point) < 16 * rad_per_pt_;
        };
        for (int tries = 0; tries < 300 && (world_.ground().at(point) <= 0 ||
                                            std::ranges::any_of(places_, is_near));
             ++tries) {
            point = under(somewhere());
        }
        return point;
    }

    Place& add(PlaceKind kind, const Vec3& point) {
        const int id = static_cast<int>(places_.size());
        return places_.emplace_back(Place{inventedName(key_("name")(id), kind), specOf(kind).name,
                                          roundedPlace(point), id});
    }

    void addFeatures(PlaceKind kind, std::size_t most) {
        std::vector<NamedFeature> named;
        for (int tries = 0; tries < 40 && named.size() < most; ++tries) {
            const auto feature = findFeature(world_, kind, under(somewhere()),
                                             (kind == PlaceKind::Sea ? 1 : 25) * rad_per_pt_);
            const auto is_same = [&](const NamedFeature& other) {
                return other.river >= 0
                           ? other.river == feature->river
                           : other.shareAt(feature->anchor) > 0.2F &&
                                 angleBetween(other.anchor, feature->anchor) < 300 * rad_per_pt_;
            };
            const double length_pt =
                feature ? feature->length_km / world_.radiusKm() / rad_per_pt_ : 0;
            if (feature && length_pt > (kind == PlaceKind::River ? 90 : 6) &&
                (kind != PlaceKind::Island || length_pt < 300) &&
                std::ranges::none_of(named, is_same)) {
                add(kind, feature->anchor);
                named.push_back(*feature);
            }
        }
    }

    void addLine(PlaceKind kind) {
        const Vec3 middle = landPoint();
        const double start_deg = key_(draws_++).uniform(0, 360);
        Polyline hand;
        for (int step = 0; step < (kind == PlaceKind::Realm ? 36 : 8); ++step) {
            hand.push_back(travel(middle, directionAt(middle, start_deg + 10 * step),
                                  (115 + 14 * std::sin(step / 2.0)) * rad_per_pt_));
        }
        const std::vector<LatLon> points =
            kind == PlaceKind::Realm
                ? snappedBorder(world_, hand, {.reach_rad = 14 * rad_per_pt_}, places_)
                : steadiedRoad(hand, 10 * rad_per_pt_, places_);
        add(kind, pointAt(middleOf(points))).points = points;
    }

    const World& world_;
    const MapFrame& frame_;
    Key key_;
    double rad_per_pt_;
    int draws_ = 0;
    std::vector<Place> places_;
};

struct Collisions {
    /// Labels that touch an earlier label or a mark.
    int overlapping = 0;
    /// Labels with ink in the gutter or outside the margins.
    int cut = 0;
};

/// Prints each label at 288 dpi with a quarter of a point round it, and looks at its pixels.
inline Collisions collisionsIn(const NameLayers& names) {
    constexpr double kPxPerPt = 4;
    QImage taken(kSpreadPt * kPxPerPt, QImage::Format_Alpha8);
    taken.fill(0);
    Collisions found;
    const auto stamp = [&](const QPainterPath& letters) {
        const QPainterPath path = QTransform::fromScale(kPxPerPt, kPxPerPt).map(letters);
        const QRect box = path.boundingRect().toAlignedRect().adjusted(-2, -2, 2, 2);
        QImage own(box.size(), QImage::Format_Alpha8);
        own.fill(0);
        QPainter painter(&own);
        painter.translate(-box.topLeft());
        painter.setPen(QPen(Qt::black, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::black);
        painter.drawPath(path);
        painter.end();
        Collisions own_found;
        for (int k = 0; k < own.width() * own.height(); ++k) {
            const QPoint at(k % own.width(), k / own.width());
            const QPoint on_sheet = box.topLeft() + at;
            if (own.constScanLine(at.y())[at.x()] == 0) {
                continue;
            }
            if (!kSafePt.contains(QPointF(on_sheet) / kPxPerPt) ||
                kGutterPt.contains(QPointF(on_sheet) / kPxPerPt)) {
                own_found.cut = 1;
            } else if (std::exchange(taken.scanLine(on_sheet.y())[on_sheet.x()], 1) != 0) {
                own_found.overlapping = 1;
            }
        }
        return own_found;
    };
    for (const PlacedMark& mark : names.marks) {
        for (const Shape& shape : mark.shapes) {
            stamp(shape.path);
        }
    }
    for (const PlacedLabel& label : names.labels) {
        QPainterPath letters;
        for (const Lettering& line : label.lines) {
            letters.addPath(outlineOf(line));
        }
        const Collisions own = stamp(letters);
        found.overlapping += own.overlapping;
        found.cut += own.cut;
    }
    return found;
}

} // namespace craton
