#include "core/atlas/drawn/placing.h"

#include "core/atlas/drawn/curves.h"
#include "core/atlas/drawn/tune.h"
#include "core/strokes/woods.h"

namespace craton::drawn {
namespace {

constexpr double kSiteSpacingPt = 2;
constexpr int kShapes = 1'000'000'000;

/// The feet of the marks so far, each with an ellipse of ground to itself.
class Crowd {
public:
    Crowd(const Mesh& over, double widest_pt, double stagger = 1)
        : mesh_{over.origin, widest_pt, static_cast<int>(over.bounds().width() / widest_pt) + 2,
                static_cast<int>(over.bounds().height() / widest_pt) + 2},
          stagger_(stagger), feet_(mesh_.count()) {}

    /// `reach_pt` is half the least distance to a mark like it, sideways and upwards.
    bool hasRoom(const Figure& figure, QSizeF reach_pt) const {
        for (int k = 0; k < 9; ++k) {
            for (const auto& [foot, other_pt] : feet_[besideOf(figure.foot, k)]) {
                const QSizeF both_pt = reach_pt + other_pt;
                const double across =
                    std::abs(QPointF::dotProduct(foot - figure.foot, figure.right)) /
                    both_pt.width();
                const double up =
                    QPointF::dotProduct(foot - figure.foot, figure.up) / both_pt.height();
                // One straight behind another would make a tower, so they are staggered.
                if (square(across) + square(up) < 1 || (across < 0.45 && std::abs(up) < stagger_)) {
                    return false;
                }
            }
        }
        return true;
    }

    int countNear(QPointF at, double reach_pt) const {
        int count = 0;
        for (int k = 0; k < 9; ++k) {
            for (const auto& [foot, other_pt] : feet_[besideOf(at, k)]) {
                count += lengthOf(foot - at) < reach_pt ? 1 : 0;
            }
        }
        return count;
    }

    void add(const Figure& figure, QSizeF reach_pt) {
        feet_[mesh_.nearest(figure.foot)].emplace_back(figure.foot, reach_pt);
    }

private:
    /// One of the nine files at and round a position.
    int besideOf(QPointF at, int which) const {
        const int row = which / 3;
        return mesh_.nearest(at + QPointF(which % 3 - 1, row - 1) * mesh_.step_pt);
    }

    Mesh mesh_;
    double stagger_;
    std::vector<std::vector<std::pair<QPointF, QSizeF>>> feet_;
};

/// Whether `holds` all over a figure, tried at steps of about a point and a half.
template <typename Test>
bool allOver(const Figure& figure, const Test& holds) {
    constexpr double kStepPt = 1.6;
    const QPolygonF shape = silhouetteOf(figure, {});
    if (!holds(shape[6])) {
        return false;
    }
    const int rows = 1 + static_cast<int>(lengthOf(shape[1] - shape[0]) / kStepPt);
    for (int row = 0; row <= 2 * rows; ++row) {
        const int band = row < rows ? 0 : 1;
        const double up = static_cast<double>(row) / rows - band;
        const QPointF left = mix(shape[band], shape[band + 1], up);
        const QPointF right = mix(shape[5 - band], shape[4 - band], up);
        const int columns = 1 + static_cast<int>(lengthOf(right - left) / kStepPt);
        for (int column = 0; column <= columns; ++column) {
            if (!holds(mix(left, right, static_cast<double>(column) / columns))) {
                return false;
            }
        }
    }
    return true;
}

bool fits(const Figure& figure, const Plane& room_pt, double margin_pt) {
    return room_pt.at(figure.foot) > 1.5 * figure.width_pt + margin_pt + 8 ||
           allOver(figure, [&](QPointF at) { return room_pt.at(at) > margin_pt; });
}

bool isTaken(const Plane& taken, QPointF at) {
    return taken[taken.mesh.nearest(at)] > 0;
}

struct Bid {
    double merit;
    Figure figure;
};

void bestFirst(std::vector<Bid>& bids) {
    checkCancelled();
    std::ranges::stable_sort(bids, std::greater(), &Bid::merit);
}

MarkKind treeFor(const Plot& plot, double height_m, Key key) {
    const double chance = key("tree").uniform();
    switch (plot.biome) {
    case Biome::Taiga:
    case Biome::Tundra:
    case Biome::Alpine:
        return MarkKind::Conifer;
    case Biome::Rainforest:
        return chance < 0.1 ? MarkKind::Palm : MarkKind::Broadleaf;
    case Biome::TemperateRainforest:
    case Biome::TemperateForest:
        return chance < smoothstep(500, 1100, height_m) ? MarkKind::Conifer : MarkKind::Broadleaf;
    default:
        return MarkKind::Broadleaf;
    }
}

} // namespace

Placing::Placing(const Survey& survey, const Scenery& scenery, const Look& look,
                 std::optional<Vec3> pole)
    : survey_(survey), scenery_(scenery), look_(look), pole_(std::move(pole)),
      farness_(smoothstep(std::log(2), std::log(45), std::log(survey.km_per_pt))),
      size_(look[MapWeight::Size] *
            mix(mix(1.0, 0.7, farness_), mix(1.14, 0.9, farness_), look.bluntness())) {
    findSites();
}

/// One in each cell of a grid on the ground, whose size changes with the scale in half octaves.
void Placing::findSites() {
    const double wanted = kPi / 2 / (kSiteSpacingPt * survey_.rad_per_pt);
    const double level = std::floor(2 * std::log2(wanted) + 1e-3);
    const double side = std::ceil(std::exp2(level / 2));
    const Key lattice = Key(static_cast<std::uint64_t>(side))("sites");
    const Mesh& mesh = survey_.land.mesh;
    std::vector<std::uint64_t> above(mesh.columns + 1);
    std::vector<std::uint64_t> row(mesh.columns + 1);
    for (int first = 0; first < mesh.count(); first += mesh.columns) {
        checkCancelled();
        std::swap(above, row);
        std::ranges::fill(row, 0);
        for (int column = 1; column < mesh.columns; ++column) {
            const QPointF at = mesh.position(first + column);
            if ((survey_.land[first + column] < 0 && survey_.plotAt(at).frozen < 0.01F) ||
                !survey_.isWellOnMap(at)) {
                continue;
            }
            const Vec3 point = survey_.pointAt(at);
            const FacePoint place = locate(point);
            const double u = std::floor(place.u * side);
            const double v = std::floor(place.v * side);
            const Key key =
                lattice(place.face)(static_cast<std::int64_t>(u))(static_cast<std::int64_t>(v));
            const std::uint64_t cell = row[column] = key.bits();
            if (cell == row[column - 1] || cell == above[column - 1] || cell == above[column] ||
                cell == above[column + 1]) {
                continue;
            }
            const Vec3 site = pointAt(FacePoint{place.face, (u + key(0).uniform()) / side,
                                                (v + key(1).uniform()) / side});
            const QPointF step = survey_.stepFor(at, site - point);
            // Beside a pole that is drawn as a line, a cell is smeared across the sheet.
            if (lengthOf(step) < 8 * kSiteSpacingPt) {
                sites_.push_back({at + step, key});
            }
        }
    }
}

Figure Placing::figureAt(MarkKind kind, QPointF foot, double width_pt, int shape) const {
    Figure figure{kind, foot, width_pt, shape};
    if (pole_) {
        const Vec3 point = survey_.pointAt(foot);
        const QPointF north = unit(survey_.stepFor(foot, tangentPart(point, *pole_)));
        const QPointF aside(-north.y(), north.x());
        figure.up = north;
        figure.right = QPointF::dotProduct(aside, survey_.stepFor(foot, pole_->cross(point))) > 0
                           ? aside
                           : -aside;
    }
    figure.snowy = survey_.plotAt(foot).frozen > 0.3F || survey_.height_m.at(foot) > 4200;
    return figure;
}

Figure Placing::figureAt(MarkKind kind, const Site& site, double width_pt) const {
    return figureAt(kind, site.at, width_pt * size_, site.key("shape").index(kShapes));
}

void Placing::furthestFirst(std::vector<Figure>& figures) const {
    std::ranges::stable_sort(figures, {}, [&](const Figure& figure) {
        return pole_ ? -pole_->dot(survey_.pointAt(figure.foot)) : figure.foot.y();
    });
}

std::vector<Figure> Placing::relief(const Plane& room_pt) const {
    const double hill_from = TUNE(HILL, 0.42);
    std::vector<Bid> bids;
    for (const Site& site : sites_) {
        const double grandeur = scenery_.grandeur.at(site.at);
        const double crest = scenery_.crest.at(site.at);
        const double luck = site.key("luck").uniform(-1, 1);
        const bool is_mountain = grandeur > 1;
        if (grandeur < hill_from || survey_.land.at(site.at) < 0 ||
            crest < (is_mountain ? TUNE(CRESTM, 0.15)
                                 : mix(TUNE(CRESTH, 1.0), TUNE(CRESTF, 0.15),
                                       smoothstep(hill_from, 1, grandeur))) ||
            (!is_mountain && (scenery_.frozen.at(site.at) > 0.5 || scenery_.dunes.at(site.at) > 0 ||
                              scenery_.woods.at(site.at) > 0.15))) {
            continue;
        }
        const double width_pt = is_mountain ? mix(mix(TUNE(W0, 20), TUNE(W0W, 18), farness_),
                                                  mix(TUNE(W1, 48), TUNE(W1W, 33), farness_),
                                                  std::min(1.0, std::log2(grandeur) / 2.2) *
                                                      (0.55 + 0.45 * smoothstep(0, 1, crest)))
                                            : mix(10.0, 19.0, grandeur);
        Figure figure = figureAt(is_mountain ? MarkKind::Mountain : MarkKind::Hill, site,
                                 width_pt * (1 + 0.14 * site.key("size").uniform(-1, 1)));
        // The body stands over the crest, so the foot is a little in front of it.
        figure.foot -= figure.up * (0.14 * figure.width_pt);
        bids.push_back(
            {std::log2(grandeur) + 0.4 * crest + 0.12 * luck + (is_mountain ? 9 : 0), figure});
    }
    bestFirst(bids);
    Crowd crowd(survey_.mesh, 34 * size_, TUNE(STAG, 1.45));
    std::vector<Figure> figures;
    for (auto& [merit, figure] : bids) {
        const bool is_mountain = figure.kind == MarkKind::Mountain;
        const QSizeF reach = figure.width_pt * (is_mountain ? QSizeF(TUNE(RX, 0.3), TUNE(RY, 0.2))
                                                            : QSizeF(0.44, 0.23));
        if (!crowd.hasRoom(figure, reach)) {
            continue;
        }
        // In a narrow place it is drawn smaller.
        for (int attempt = 0; attempt < 3 && figure.width_pt > (is_mountain ? 14 : 9.5) * size_;
             ++attempt) {
            if (fits(figure, room_pt, 1.4)) {
                crowd.add(figure, reach * std::pow(0.8, attempt));
                figures.push_back(figure);
                break;
            }
            figure.width_pt *= 0.8;
        }
    }
    kindle(figures);
    std::erase_if(figures, [&](const Figure& figure) {
        return figure.kind == MarkKind::Volcano && !fits(figure, room_pt, 0.5);
    });
    return figures;
}

/// Makes a volcano of the greatest mountain by each vent, but keeps them rare.
void Placing::kindle(std::vector<Figure>& figures) const {
    constexpr double kApartPt = 130;
    const double reach_pt = std::max(5.0, 25 / survey_.km_per_pt);
    QPolygonF lit;
    for (Figure& figure : figures) {
        const auto within = [&](const QPolygonF& places, double distance_pt) {
            return std::ranges::any_of(
                places, [&](QPointF at) { return lengthOf(at - figure.foot) < distance_pt; });
        };
        if (figure.kind == MarkKind::Mountain && !within(lit, std::max(kApartPt, 2 * reach_pt)) &&
            within(scenery_.vents, reach_pt)) {
            figure.kind = MarkKind::Volcano;
            lit << figure.foot;
        }
    }
}

std::vector<Figure> Placing::woods(const Plane& room_pt, const Plane& taken) const {
    std::vector<Bid> bids;
    for (const Site& site : sites_) {
        const double depth = scenery_.woods.at(site.at);
        const Plot& plot = survey_.plotAt(site.at);
        // A few trees stray from the edge.
        const bool strays = depth > -0.4 && site.key("stray").uniform() < TUNE(STRAY, 0.004);
        if ((depth < 0 && !strays) || survey_.land.at(site.at) < 0 || plot.frozen > 0.3F ||
            scenery_.grandeur.at(site.at) > TUNE(TREEG, 1.05) || scenery_.marsh.at(site.at) > 0) {
            continue;
        }
        const MarkKind kind = treeFor(plot, survey_.height_m.at(site.at), site.key);
        const double width_pt = kind == MarkKind::Conifer ? 5 : kind == MarkKind::Palm ? 8.4 : 6.8;
        bids.push_back({site.key("luck").uniform(),
                        figureAt(kind, site, width_pt * site.key("size").uniform(0.82, 1.18))});
    }
    bestFirst(bids);
    Crowd crowd(survey_.mesh, 9 * size_);
    std::vector<Figure> figures;
    for (const auto& [merit, figure] : bids) {
        const double loose = 1 + TUNE(LOOSE, 0.15) * look_.bluntness();
        const QSizeF reach =
            loose * figure.width_pt *
            (figure.kind == MarkKind::Conifer ? QSizeF(TUNE(CX, 0.42), TUNE(CY, 0.46))
             : figure.kind == MarkKind::Palm  ? QSizeF(0.5, 0.55)
                                              : QSizeF(TUNE(BX, 0.31), TUNE(BY, 0.22)));
        // It may stand in front of a hill, but not on it or behind it.
        const double half = figure.width_pt / 2;
        if (crowd.hasRoom(figure, reach) && !isTaken(taken, figure.at(-half, half / 2)) &&
            !isTaken(taken, figure.at(half, half / 2)) && !isTaken(taken, figure.at(0, half)) &&
            !isTaken(taken, figure.foot) && fits(figure, room_pt, 1.2)) {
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
        const double frozen = scenery_.frozen.at(site.at);
        return sometimes(frozen < 0.75 || survey_.inland_pt.at(site.at) > -6 ? 0
                         : frozen < 0.99                                     ? 0.05
                                                                             : 0.012 * dotted,
                         MarkKind::Ice, 8 * vary);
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
    Crowd crowd(survey_.mesh, 30 * std::max(size_, 1.0));
    std::vector<Figure> figures;
    for (const auto& [merit, figure] : bids) {
        const QSizeF reach =
            figure.width_pt * (figure.kind == MarkKind::Grass  ? QSizeF(1.1, 0.75)
                               : figure.kind == MarkKind::Dune ? QSizeF(0.5, 0.17)
                                                               : QSizeF(0.62, 0.36));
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
