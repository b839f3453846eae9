#include "core/atlas/drawn/crowd.h"
#include "core/atlas/drawn/curves.h"
#include "core/atlas/drawn/placing.h"

// Where mountains, volcanoes and hills stand.
namespace craton::drawn {
namespace {

/// Peaks keep to the crest and crowd along it, so that they read as a chain with bare valleys.
constexpr double kLeastCrest = 0.48;
/// As shares of a mark's width.
constexpr QSizeF kPeakReach(0.24, 0.17);
constexpr QSizeF kHillReach(0.44, 0.23);
/// The grandeur that earns a hill, and the less that does in the downs of a plain, which would
/// otherwise have nothing to look at.
constexpr double kHillGrandeur = 0.4;
constexpr double kDownsGrandeur = 0.06;
/// Foothills fringe a range, but have no place in the heart of it.
constexpr double kHighestFoothill = 1.9;

} // namespace

std::optional<Figure> Placing::reliefAt(const Site& site) const {
    const double grandeur = scenery_.grandeur.at(site.at);
    const double crest = scenery_.crest.at(site.at);
    if (survey_.land.at(site.at) < 0 || grandeur < kDownsGrandeur) {
        return std::nullopt;
    }
    const double vary = site.key("size").uniform(0.86, 1.14);
    if (grandeur > 1 && crest > kLeastCrest) {
        const double greatness =
            std::min(1.0, std::log2(grandeur) / 2.2) * (0.5 + 0.5 * smoothstep(0.3, 1.1, crest));
        const double width_pt =
            mix(mix(20.0, 18.0, farness_), mix(48.0, 33.0, farness_), greatness);
        return figureAt(MarkKind::Mountain, site, width_pt * vary);
    }
    const double downs = (1 - farness_) * smoothstep(0.1, 0.7, -scenery_.dotted.at(site.at));
    const bool is_bare = scenery_.frozen.at(site.at) < 0.5 && scenery_.dunes.at(site.at) < 0 &&
                         scenery_.woods.at(site.at) < 0.15 && scenery_.marsh.at(site.at) < 0;
    if (!is_bare || grandeur < mix(kHillGrandeur, kDownsGrandeur, downs) ||
        grandeur > kHighestFoothill ||
        crest < mix(0.85, -0.35, smoothstep(kHillGrandeur, 1.4, grandeur))) {
        return std::nullopt;
    }
    return figureAt(MarkKind::Hill, site, mix(12.0, 18.0, std::min(grandeur, 1.0)) * vary);
}

std::vector<Figure> Placing::relief(const Plane& room_pt) const {
    std::vector<Bid> bids;
    for (const Site& site : sites_) {
        if (auto figure = reliefAt(site)) {
            // The body stands over the crest, so the foot is a little in front of it.
            figure->foot -= figure->up * (0.14 * figure->width_pt);
            const double merit = std::log2(scenery_.grandeur.at(site.at)) +
                                 0.4 * scenery_.crest.at(site.at) +
                                 site.key("luck").uniform(0, 0.24);
            bids.push_back({merit + (figure->kind == MarkKind::Mountain ? 9 : 0), *figure});
        }
    }
    bestFirst(bids);
    Crowd crowd(survey_.mesh, 30 * size_, 1.2);
    std::vector<Figure> figures;
    for (auto& [merit, figure] : bids) {
        const bool is_mountain = figure.kind == MarkKind::Mountain;
        const QSizeF reach = figure.width_pt * (is_mountain ? kPeakReach : kHillReach);
        if (!crowd.hasRoom(figure, reach)) {
            continue;
        }
        // In a narrow place it is drawn smaller.
        const double least_pt = (is_mountain ? 14 : 9.5) * size_;
        for (int attempt = 0; attempt < 3 && figure.width_pt > least_pt; ++attempt) {
            if (fits(figure, room_pt, 1.7 + 0.5 * look_.bluntness())) {
                crowd.add(figure, reach * std::pow(0.85, attempt));
                figures.push_back(figure);
                break;
            }
            figure.width_pt *= 0.8;
        }
    }
    kindle(figures, room_pt);
    return figures;
}

/// Makes a volcano of the greatest mountain by each vent, but keeps them rare.
void Placing::kindle(std::vector<Figure>& figures, const Plane& room_pt) const {
    constexpr double kApartPt = 130;
    const double reach_pt = std::max(5.0, 25 / survey_.km_per_pt);
    QPolygonF lit;
    for (Figure& figure : figures) {
        const auto within = [&](const QPolygonF& places, double distance_pt) {
            return std::ranges::any_of(
                places, [&](QPointF at) { return lengthOf(at - figure.foot) < distance_pt; });
        };
        Figure volcano = figure;
        volcano.kind = MarkKind::Volcano;
        if (figure.kind == MarkKind::Mountain && !within(lit, std::max(kApartPt, 2 * reach_pt)) &&
            within(scenery_.vents, reach_pt) && fits(volcano, room_pt, 1.7)) {
            figure = volcano;
            lit << figure.foot;
        }
    }
}

} // namespace craton::drawn
