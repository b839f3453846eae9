#include "core/atlas/drawn/survey.h"

#include "core/atlas/drawn/curves.h"

namespace craton::drawn {
namespace {

/// Marks just outside the frame reach into it, and crowd out those inside.
constexpr double kMarginPt = 36;
constexpr double kCoarseStepPt = 2;
/// The ground is read at this scale, so a coast has no bend that a pen could not follow.
constexpr double kGrainPt = 1.1;
/// Anything smaller would print as a blot.
constexpr double kLeastIslandPt2 = 5;
constexpr double kLeastPoolPt2 = 14;
/// Closer than this, rivers are wide enough to have two banks.
constexpr double kBanksKmPerPt = 0.03;

enum class Wet : std::uint8_t { Dry, Sea, Lake };

Wet wetOf(const GroundShape& shape, double km_per_pt) {
    if (shape.water == WaterKind::River) {
        return km_per_pt < kBanksKmPerPt && shape.water_share > 0.5F ? Wet::Lake : Wet::Dry;
    }
    if (shape.water == WaterKind::None) {
        return Wet::Dry;
    }
    return shape.water == WaterKind::Sea ? Wet::Sea : Wet::Lake;
}

Plot plotOf(const Vec3& point, const GroundSample& sample) {
    Plot plot{point, Biome::Sea, sample.wetness, std::ranges::min(sample.snow), true};
    float most = 0;
    for (int k = 0; k < 4; ++k) {
        if (sample.biomes[k] > Biome::SeaIce && sample.biome_shares[k] > most) {
            most = sample.biome_shares[k];
            plot.biome = sample.biomes[k];
        }
    }
    return plot;
}

/// Reads the ground at those nodes of a row that are `wanted` and on the map.
template <typename Wanted>
std::pair<std::vector<int>, std::vector<Vec3>> rowOf(const Mesh& mesh, int row,
                                                     const Projection& map, const Wanted& wanted) {
    std::pair<std::vector<int>, std::vector<Vec3>> found;
    for (int node = row * mesh.columns; node < (row + 1) * mesh.columns; ++node) {
        if (const auto point = wanted(node) ? map.pointAt(mesh.position(node)) : std::nullopt) {
            found.first.push_back(node);
            found.second.push_back(point->normalized());
        }
    }
    return found;
}

/// Spreads what is on the map outwards, so that its edge is neither a coast nor a cliff.
void continueOffMap(Survey& survey, std::vector<Wet>& wet) {
    std::vector<bool> known(wet.size());
    std::vector<int> queue;
    for (int node = 0; node < survey.mesh.count(); ++node) {
        if (survey.plots[node].on_map) {
            known[node] = true;
            queue.push_back(node);
        }
    }
    const int columns = survey.mesh.columns;
    for (std::size_t turn = 0; turn < queue.size() && queue.size() < wet.size(); ++turn) {
        const int node = queue[turn];
        for (const int next :
             {node % columns > 0 ? node - 1 : -1, node % columns < columns - 1 ? node + 1 : -1,
              node - columns, node + columns}) {
            if (next >= 0 && next < survey.mesh.count() && !known[next]) {
                known[next] = true;
                survey.plots[next] = survey.plots[node];
                survey.plots[next].on_map = false;
                survey.height_m[next] = survey.height_m[node];
                wet[next] = wet[node];
                queue.push_back(next);
            }
        }
    }
}

/// Only the ground near a shore is read again.
std::vector<Wet> refined(const Survey& survey, const std::vector<Wet>& coarse, const Mesh& fine,
                         const FineGround& ground, const Projection& map) {
    const Plane dry =
        blurred(planeOf(survey.mesh, [&](int node) { return coarse[node] == Wet::Dry; }), 1.5);
    std::vector<Wet> wet(fine.count());
    parallelFor(fine.rows, [&](int row) {
        const auto [nodes, points] = rowOf(fine, row, map, [&](int node) {
            const int near = survey.mesh.nearest(fine.position(node));
            wet[node] = coarse[near];
            return dry[near] > 0.03F && dry[near] < 0.97F;
        });
        const auto shapes = ground.shapes(points, kGrainPt * survey.km_per_pt * 1000);
        for (std::size_t k = 0; k < nodes.size(); ++k) {
            wet[nodes[k]] = wetOf(shapes[k], survey.km_per_pt);
        }
    });
    return wet;
}

/// Drowns the least islands or fills the least pools, and makes each water all sea or all lake.
void generalise(std::vector<Wet>& wet, const Mesh& mesh, bool dry, double least_pt2) {
    std::vector<bool> seen(wet.size());
    std::vector<int> body;
    for (int seed = 0; seed < mesh.count(); ++seed) {
        if (seen[seed] || (wet[seed] == Wet::Dry) != dry) {
            continue;
        }
        seen[seed] = true;
        body.assign(1, seed);
        std::size_t lakes = 0;
        for (std::size_t turn = 0; turn < body.size(); ++turn) {
            const int node = body[turn];
            lakes += wet[node] == Wet::Lake ? 1 : 0;
            for (const int next : {node - 1, node + 1, node - mesh.columns, node + mesh.columns}) {
                if (next >= 0 && next < mesh.count() && !seen[next] &&
                    (wet[next] == Wet::Dry) == dry) {
                    seen[next] = true;
                    body.push_back(next);
                }
            }
        }
        const bool is_small = static_cast<double>(body.size()) * square(mesh.step_pt) < least_pt2;
        const Wet water = 2 * lakes > body.size() ? Wet::Lake : Wet::Sea;
        for (const int node : body) {
            wet[node] = dry == is_small ? water : Wet::Dry;
        }
    }
}

void traceShores(Survey& survey) {
    // Blurring may have pinched off specks.
    constexpr double kLeastShorePt = 6;
    for (const QPolygonF& contour : contoursOf(survey.land, 0)) {
        if (lengthOf(contour) < kLeastShorePt) {
            continue;
        }
        const QPolygonF shore = smoothed(respaced(contour, 0.7), 2);
        const auto is_near_map = [&](int k) {
            return std::ranges::any_of(
                std::array{QPointF(2, 2), QPointF(-2, 2), QPointF(2, -2), QPointF(-2, -2)},
                [&](QPointF step) { return survey.plotAt(shore[k] + step).on_map; });
        };
        for (const Run run : runsOf(shore.size(), 2, is_near_map)) {
            survey.shores.emplace_back(shore.mid(run.first, run.count()));
        }
    }
    survey.inland_pt = distancesTo(survey.shores, survey.land.mesh);
    for (int node = 0; node < survey.land.mesh.count(); ++node) {
        survey.inland_pt[node] *= survey.land[node] > 0 ? 1.0F : -1.0F;
    }
}

/// Inlets count as lakes, since with no ripples in them nothing would tell them from spits of land.
void findInlets(Survey& survey, double narrowest_pt) {
    const Mesh& mesh = survey.land.mesh;
    const auto reach_pt = static_cast<float>(narrowest_pt / 2);
    const Plane to_open_pt = distancesTo(contoursOf(survey.inland_pt, -reach_pt), mesh);
    for (int node = 0; node < mesh.count(); ++node) {
        if (survey.land[node] < 0 && survey.inland_pt[node] > -reach_pt &&
            to_open_pt[node] > reach_pt + 2.5F) {
            survey.lake[node] = 1;
        }
    }
}

QPainterPath outlineOf(const Survey& survey, const MapFrame& frame) {
    const Mesh& mesh = survey.mesh;
    const QRectF& area = frame.area_pt;
    const QRectF near = area.adjusted(-4, -4, 4, 4);
    bool is_whole = true;
    const Plane shown = planeOf(mesh, [&](int node) {
        const bool is_near = near.contains(mesh.position(node));
        is_whole = is_whole && (!is_near || survey.plots[node].on_map);
        return is_near && survey.plots[node].on_map;
    });
    QPainterPath outline;
    if (is_whole) {
        outline.addRect(area);
        return outline;
    }
    for (QPolygonF ring : contoursOf(shown, 0.5F)) {
        for (QPointF& corner : ring) {
            // It lies halfway between a node that is shown and one that is not.
            const auto [node, across, down] = mesh.squareAt(corner);
            const int other = node + (across > down ? 1 : mesh.columns);
            QPointF in = mesh.position(shown[node] > 0 ? node : other);
            QPointF out = 2 * corner - in;
            for (int halving = 0; halving < 7; ++halving) {
                corner = (in + out) / 2;
                (frame.projection->pointAt(corner) ? in : out) = corner;
            }
            corner = {std::clamp(corner.x(), area.left(), area.right()),
                      std::clamp(corner.y(), area.top(), area.bottom())};
        }
        outline.addPolygon(ring);
        outline.closeSubpath();
    }
    return outline;
}

QPointF anchorOf(const MapFrame& frame) {
    // The further apart they are, the less often a moving frame changes from one to the next.
    constexpr double kApartPt = 1000;
    const Projection& map = *frame.projection;
    const double step =
        std::min(0.5, std::exp2(std::ceil(std::log2(kApartPt * map.radiansPerPixel()))));
    const Vec3 middle = map.pointAt(frame.area_pt.center()).value_or(Vec3::UnitX());
    const Vec3 rounded = (middle / step).array().round();
    return map.positionOf(rounded.normalized()).value_or(QPointF());
}

} // namespace

QPointF Survey::inStep(QPointF at, QSizeF period_pt) const {
    const QPointF off = at - anchor;
    return anchor + QPointF(std::floor(off.x() / period_pt.width()) * period_pt.width(),
                            std::floor(off.y() / period_pt.height()) * period_pt.height());
}

bool Survey::isWellOnMap(QPointF position) const {
    const int node = mesh.squareAt(position).node;
    return plots[node].on_map && plots[node + 1].on_map && plots[node + mesh.columns].on_map &&
           plots[node + mesh.columns + 1].on_map;
}

Vec3 Survey::pointAt(QPointF position) const {
    const auto [node, across, down] = mesh.squareAt(position);
    const auto along = [&, share = across](int first) -> Vec3 {
        return plots[first].point * (1 - share) + plots[first + 1].point * share;
    };
    return (along(node) * (1 - down) + along(node + mesh.columns) * down).normalized();
}

QPointF Survey::stepFor(QPointF position, const Vec3& step) const {
    const int node = mesh.squareAt(position).node;
    const Vec3 across = plots[node + 1].point - plots[node].point;
    const Vec3 down = plots[node + mesh.columns].point - plots[node].point;
    const Vec3 normal = across.cross(down);
    return QPointF(step.cross(down).dot(normal), across.cross(step).dot(normal)) *
           (mesh.step_pt / (normal.squaredNorm() + 1e-60));
}

Survey surveyOf(const FineGround& ground, const MapFrame& frame) {
    const Projection& map = *frame.projection;
    Survey survey;
    survey.anchor = anchorOf(frame);
    QRectF area = frame.area_pt.adjusted(-kMarginPt, -kMarginPt, kMarginPt, kMarginPt);
    area.setTopLeft(survey.inStep(area.topLeft(), QSizeF(2, 2) * kCoarseStepPt));
    survey.rad_per_pt = map.radiansPerPixel();
    survey.km_per_pt = survey.rad_per_pt * ground.radiusM() / 1000;
    survey.mesh = {area.topLeft(), kCoarseStepPt,
                   static_cast<int>(area.width() / kCoarseStepPt) + 2,
                   static_cast<int>(area.height() / kCoarseStepPt) + 2};
    const Mesh& mesh = survey.mesh;
    survey.plots.resize(mesh.count());
    survey.height_m = Plane(mesh);
    std::vector<Wet> coarse(mesh.count(), Wet::Sea);
    parallelFor(mesh.rows, [&](int row) {
        const auto [nodes, points] = rowOf(mesh, row, map, [](int /*node*/) { return true; });
        const auto samples = ground.samples(points, kGrainPt * survey.km_per_pt * 1000);
        for (std::size_t k = 0; k < nodes.size(); ++k) {
            survey.plots[nodes[k]] = plotOf(points[k], samples[k]);
            survey.height_m[nodes[k]] = static_cast<float>(samples[k].surfaceM());
            coarse[nodes[k]] = wetOf(samples[k], survey.km_per_pt);
        }
    });
    continueOffMap(survey, coarse);
    survey.outline = outlineOf(survey, frame);

    const Mesh fine{mesh.origin, mesh.step_pt / 2, 2 * mesh.columns - 1, 2 * mesh.rows - 1};
    std::vector<Wet> wet = refined(survey, coarse, fine, ground, map);
    const double crowding = 1 + frame.thinnest_pt;
    generalise(wet, fine, true, kLeastIslandPt2 * crowding);
    generalise(wet, fine, false, kLeastPoolPt2 * crowding);
    survey.land = blurred(planeOf(fine, [&](int node) { return wet[node] == Wet::Dry ? 1 : -1; }),
                          0.6 + 0.4 * std::min(frame.thinnest_pt, 1.0));
    survey.lake = planeOf(fine, [&](int node) { return wet[node] == Wet::Lake; });
    traceShores(survey);
    findInlets(survey, 5.5 + 6 * std::min(frame.thinnest_pt, 1.0));
    return survey;
}

} // namespace craton::drawn
