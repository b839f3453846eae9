#include "core/atlas/drawn/crowd.h"
#include "core/atlas/drawn/placing.h"
#include "core/strokes/woods.h"

// Where trees stand, and the marks of open ground.
namespace craton::drawn {
namespace {

/// The share of sites near a wood that have a tree of their own.
constexpr double kStrayShare = 0.004;

bool isTaken(const Plane& taken, QPointF at) {
    return taken[taken.mesh.nearest(at)] > 0;
}

/// `height_m` has been unsettled by noise, so that conifers keep together in stands.
MarkKind treeFor(const Plot& plot, double height_m, Key key) {
    switch (plot.biome) {
    case Biome::Taiga:
    case Biome::Tundra:
    case Biome::Alpine:
        return MarkKind::Conifer;
    case Biome::Rainforest:
        return key("tree").uniform() < 0.1 ? MarkKind::Palm : MarkKind::Broadleaf;
    case Biome::TemperateRainforest:
    case Biome::TemperateForest:
        return height_m > 750 ? MarkKind::Conifer : MarkKind::Broadleaf;
    default:
        return MarkKind::Broadleaf;
    }
}

double treeWidthPt(MarkKind kind) {
    if (kind == MarkKind::Broadleaf) {
        return 7.2;
    }
    return kind == MarkKind::Conifer ? 5 : 8.4;
}

/// As shares of the mark's width. Crowns overlap, and other marks stand apart.
QSizeF reachOf(MarkKind kind) {
    switch (kind) {
    case MarkKind::Conifer:
        return {0.43, 0.48};
    case MarkKind::Broadleaf:
        return {0.3, 0.21};
    case MarkKind::Palm:
        return {0.5, 0.55};
    case MarkKind::Grass:
        return {1.1, 0.75};
    case MarkKind::Dune:
        return {0.58, 0.21};
    default:
        return {0.62, 0.36};
    }
}

} // namespace

std::vector<Figure> Placing::woods(const Plane& room_pt, const Plane& taken) const {
    std::vector<Bid> bids;
    for (const Site& site : sites_) {
        const double depth = scenery_.woods.at(site.at);
        const Plot& plot = survey_.plotAt(site.at);
        const bool strays = depth > -0.4 && site.key("stray").uniform() < kStrayShare;
        // Among mountains there is room for woods only in the valleys.
        const bool is_steep =
            scenery_.grandeur.at(site.at) > 1.05 && scenery_.crest.at(site.at) > -0.5;
        if ((depth < 0 && !strays) || survey_.land.at(site.at) < 0 || plot.frozen > 0.3F ||
            is_steep || scenery_.marsh.at(site.at) > 0) {
            continue;
        }
        const MarkKind kind = treeFor(
            plot, survey_.height_m.at(site.at) + 150 * scenery_.dotted.at(site.at), site.key);
        bids.push_back(
            {site.key("luck").uniform(),
             figureAt(kind, site, treeWidthPt(kind) * site.key("size").uniform(0.82, 1.18))});
    }
    bestFirst(bids);
    Crowd crowd(survey_.mesh, 12 * size_);
    std::vector<Figure> figures;
    for (const auto& [merit, figure] : bids) {
        const QSizeF reach =
            (1 + 0.12 * look_.bluntness()) * figure.width_pt * reachOf(figure.kind);
        // Only its tip may reach over a hill.
        const double half = figure.width_pt / 2;
        if (crowd.hasRoom(figure, reach) && !isTaken(taken, figure.at(-half, half / 2)) &&
            !isTaken(taken, figure.at(half, half / 2)) && !isTaken(taken, figure.at(0, half)) &&
            !isTaken(taken, figure.foot) && !isTaken(taken, figure.at(0, 2.2 * half)) &&
            fits(figure, room_pt, 1.4)) {
            crowd.add(figure, reach);
            figures.push_back(figure);
        }
    }
    // One tree squeezed in among the hills is not a wood.
    std::erase_if(figures, [&](const Figure& figure) {
        return scenery_.woods.at(figure.foot) > 0 && crowd.countNear(figure.foot, 8.5 * size_) < 3;
    });
    for (Figure& figure : figures) {
        Figure ahead = figure;
        ahead.foot = figure.at(0, -0.62 * figure.width_pt);
        figure.is_within = !crowd.hasRoom(ahead, QSizeF(0.2, 0.2) * figure.width_pt);
    }
    return figures;
}

std::optional<Figure> Placing::openFigureAt(const Site& site) const {
    const Plot& plot = survey_.plotAt(site.at);
    const double vary = site.key("size").uniform(0.8, 1.2);
    const double chance = site.key("chance").uniform();
    const double dotted = smoothstep(0, 1.2, scenery_.dotted.at(site.at));
    const double thrift = 1 - 0.5 * look_.bluntness();
    const double tuft_pt = 1 + 0.22 * look_.bluntness();
    const auto sometimes = [&](double share, MarkKind kind, double width_pt) {
        return chance < share * thrift ? std::optional(figureAt(kind, site, width_pt * vary))
                                       : std::nullopt;
    };
    if (survey_.land.at(site.at) < 0) {
        // Floes crowd the edge of the pack.
        const double frozen = scenery_.frozen.at(site.at);
        const bool is_pack = frozen > 0.75 && survey_.inland_pt.at(site.at) < -6;
        const double share = frozen < 0.99 ? 0.09 : 0.02 * dotted;
        return sometimes(is_pack ? share : 0, MarkKind::Ice, 9 * vary);
    }
    if (scenery_.marsh.at(site.at) > 0) {
        return sometimes(1, MarkKind::Marsh, 9);
    }
    if (scenery_.dunes.at(site.at) > 0) {
        return sometimes(1, MarkKind::Dune, std::max(22.0, 13 / size_));
    }
    if (scenery_.grandeur.at(site.at) > 0.8) {
        return std::nullopt;
    }
    switch (plot.biome) {
    case Biome::HotDesert:
    case Biome::ColdDesert:
        return sometimes(0.004 + 0.05 * dotted, MarkKind::Dune, 6.5 / size_);
    case Biome::Grassland:
    case Biome::Savanna:
        return sometimes(0.003 + 0.03 * dotted, MarkKind::Grass, 5 * tuft_pt);
    case Biome::Scrub:
    case Biome::Tundra:
        return sometimes(0.014 * dotted, MarkKind::Grass, 4 * tuft_pt);
    default:
        return sometimes(isForest(plot.biome) ? 0.008 * dotted : 0, MarkKind::Grass, 4.4 * tuft_pt);
    }
}

std::vector<Figure> Placing::openGround(const Plane& room_pt, const Plane& taken) const {
    std::vector<Bid> bids;
    for (const Site& site : sites_) {
        if (const auto figure = openFigureAt(site)) {
            bids.push_back({site.key("luck").uniform(), *figure});
        }
    }
    bestFirst(bids);
    Crowd crowd(survey_.mesh, 36 * std::max(size_, 1.0));
    std::vector<Figure> figures;
    for (const auto& [merit, figure] : bids) {
        const QSizeF reach = figure.width_pt * reachOf(figure.kind);
        if (crowd.hasRoom(figure, reach) && allOver(figure, [&](QPointF at) {
                return room_pt.at(at) > 1.6 && !isTaken(taken, at);
            })) {
            crowd.add(figure, reach);
            figures.push_back(figure);
        }
    }
    return figures;
}

} // namespace craton::drawn
