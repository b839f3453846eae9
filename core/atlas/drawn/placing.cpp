#include "core/atlas/drawn/placing.h"

#include "core/atlas/drawn/curves.h"

namespace craton::drawn {
namespace {

constexpr double kSiteSpacingPt = 2;
constexpr int kShapes = 1'000'000'000;

} // namespace

Placing::Placing(const Survey& survey, const Scenery& scenery, const Look& look,
                 std::optional<Vec3> pole)
    : survey_(survey), scenery_(scenery), look_(look), pole_(std::move(pole)),
      farness_(survey.farness()),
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

} // namespace craton::drawn
