#include "core/atlas/names/name_layers.h"

#include "core/atlas/names/claims.h"
#include "core/atlas/names/snapping.h"
#include "core/atlas/names/type_case.h"
#include "core/pipeline/world.h"

#include <QCoreApplication>

namespace craton {
namespace {

using naming::Candidate;
using naming::Desk;
using naming::Quad;

/// How far short of a letter line work stops.
constexpr double kClearingEm = 0.15;
/// Less than the margin that keeps labels apart, so that no two outlines touch.
constexpr double kOutlineEm = 0.07;
/// Water this deep is coloured darkly enough for pale letters.
constexpr double kDeepM = 1200;
constexpr double kMarkClearingPt = 0.9;

QPolygonF polygonOf(const Quad& quad) {
    return QList<QPointF>(quad.begin(), quad.end());
}

QColor inkFor(const NameLook& look, PlaceKind kind) {
    if (kind == PlaceKind::Sea || kind == PlaceKind::River || kind == PlaceKind::Lake) {
        return look.waters;
    }
    if (kind == PlaceKind::Journey) {
        return naming::journeyInk(look);
    }
    return specOf(kind).form == PlaceForm::Site || kind == PlaceKind::Road ? look.sites
                                                                           : look.lands;
}

bool isOverDeeps(const Desk& desk, const Candidate& chosen) {
    return std::ranges::count_if(std::array{-0.4, -0.2, 0.0, 0.2, 0.4}, [&](double along) {
               const std::optional<Vec3> point =
                   desk.pointAt(chosen.pose.at(along * chosen.form->widthPt()));
               return point && desk.world().ground().at(*point) < -kDeepM;
           }) >= 3;
}

/// Gathers what has been given room into layers.
class Press {
public:
    explicit Press(const Desk& desk) : desk_(desk), clear_(desk.frame().area_pt) {}

    void print(const PlacedMark& mark) {
        const double rim = kMarkClearingPt * desk_.scale();
        const QRectF box = mark.bounds.adjusted(-rim, -rim, rim, rim);
        QPolygonF oval;
        for (int k = 0; k < 12; ++k) {
            oval << box.center() + 0.55 * QPointF(box.width() * std::cos(k * kPi / 6),
                                                  box.height() * std::sin(k * kPi / 6));
        }
        names_.clearings.push_back(oval);
        clear_.add(std::array<Quad, 1>{naming::quadOf(mark.bounds)}, mark.id);
        marks_.items.insert(marks_.items.end(), mark.shapes.begin(), mark.shapes.end());
        names_.marks.push_back(mark);
    }

    void print(const Place& place, const Candidate& chosen) {
        const NameLook& look = desk_.order().look;
        const bool is_afloat =
            look.on_sea.isValid() && kindOf(place) == PlaceKind::Sea && isOverDeeps(desk_, chosen);
        PlacedLabel label{.id = place.id,
                          .lines =
                              letteringOf(*chosen.form, chosen.pose,
                                          is_afloat ? look.on_sea : inkFor(look, kindOf(place))),
                          .middle = chosen.pose.middle,
                          .full_size_pt = chosen.form->full_size_pt};
        for (const Quad& quad : coverOf(*chosen.form, chosen.pose, kOutlineEm)) {
            label.outline.push_back(polygonOf(quad));
        }
        const std::vector<Quad> clearings = coverOf(*chosen.form, chosen.pose, kClearingEm);
        clear_.add(clearings, place.id);
        std::ranges::transform(clearings, std::back_inserter(names_.clearings), polygonOf);
        for (const Lettering& line : label.lines) {
            if (look.halo.isValid()) {
                QColor halo = is_afloat ? look.waters : look.halo;
                halo.setAlpha(is_afloat ? look.halo.alpha() / 2 : look.halo.alpha());
                const double width_pt = look.halo_em * std::min(line.size_pt, 10 * desk_.scale());
                label.halos.push_back({outlineOf(line), {}, halo, width_pt});
                halos_.items.emplace_back(label.halos.back());
            }
            letters_.items.emplace_back(line);
        }
        names_.labels.push_back(std::move(label));
    }

    NameLayers finish(const naming::Claims& all) {
        names_.layers = {realmLayer(desk_, all.borders, clear_),
                         roadLayer(desk_, all.roads, clear_),
                         journeyLayer(desk_, all.journeys, clear_),
                         std::move(marks_),
                         std::move(halos_),
                         std::move(letters_)};
        for (const SheetLayer& layer : std::span(names_.layers).first(3)) {
            for (const SheetItem& item : layer.items) {
                names_.lines.push_back(std::get<Shape>(item));
            }
        }
        std::erase_if(names_.layers, [](const SheetLayer& layer) { return layer.items.empty(); });
        names_.rivers = all.rivers;
        return std::move(names_);
    }

private:
    const Desk& desk_;
    naming::Crowd clear_;
    NameLayers names_;
    SheetLayer marks_{QCoreApplication::translate("Names", "Places"), {}};
    SheetLayer halos_{QCoreApplication::translate("Names", "Name halos"), {}};
    SheetLayer letters_{QCoreApplication::translate("Names", "Names"), {}};
};

NameLayers layOut(const std::shared_ptr<const World>& world, const MapFrame& frame,
                  const NameOrder& order) {
    Desk desk(*world, frame, order);
    const naming::Claims all = claimsOn(desk, world);
    const std::vector<int> chosen = settle(all.claims, frame.area_pt);
    Press press(desk);
    std::vector<UnplacedName> unplaced;
    for (std::size_t k = 0; k < chosen.size(); ++k) {
        checkCancelled();
        const naming::Entry& entry = all.entries[k];
        if (chosen[k] < 0) {
            if (entry.complaint) {
                unplaced.push_back(
                    {entry.place->id, naming::shownName(*entry.place), *entry.complaint});
            }
            continue;
        }
        if (entry.mark) {
            press.print(*entry.mark);
        }
        if (const Candidate& candidate = all.claims[k].candidates[chosen[k]]; candidate.form) {
            press.print(*entry.place, candidate);
        }
    }
    NameLayers names = press.finish(all);
    names.unplaced = std::move(unplaced);
    return names;
}

} // namespace

NameLayers layOutNames(const std::shared_ptr<const World>& world, const MapFrame& frame,
                       const NameOrder& order) {
    if (order.places.empty() || frame.area_pt.isEmpty()) {
        return {};
    }
    if (!frame.black_only) {
        return layOut(world, frame, order);
    }
    NameOrder in_black = order;
    in_black.look = {.draws_mountains = order.look.draws_mountains};
    return layOut(world, frame, in_black);
}

Place withLabelAt(Place place, QPointF to_pt, const MapFrame& frame, const NameLayers& names) {
    const auto mark = std::ranges::find(names.marks, place.id, &PlacedMark::id);
    const auto label = std::ranges::find(names.labels, place.id, &PlacedLabel::id);
    if (mark != names.marks.end() && label != names.labels.end()) {
        const auto ems = [&](double length_pt) {
            return std::clamp(std::round(100 * length_pt / label->full_size_pt) / 100,
                              -kFarthestLabelEm, kFarthestLabelEm);
        };
        place.label_offset = {ems(to_pt.x() - mark->at.x()), ems(mark->at.y() - to_pt.y())};
    } else if (const auto point = frame.projection->pointAt(to_pt);
               point && formOf(place) != PlaceForm::Site) {
        place.label_at = roundedPlace(*point);
    }
    return place;
}

} // namespace craton
