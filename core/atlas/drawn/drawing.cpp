#include "core/atlas/drawn/drawing.h"

#include "core/atlas/drawn/placing.h"
#include "core/atlas/drawn/room.h"
#include "core/atlas/drawn/shores.h"
#include "core/atlas/drawn/washes.h"
#include "core/model/turn.h"
#include "core/pipeline/world.h"

#include <QCoreApplication>

namespace craton::drawn {
namespace {

void cover(Plane& taken, const std::vector<Figure>& figures) {
    for (const Figure& figure : figures) {
        flood(taken, silhouetteOf(figure, {}), 1);
    }
}

/// Takes out what the author has erased. It is done after all are placed, so that no other mark
/// moves into the gap.
void erase(std::vector<Figure>& figures, const Marks& marks, const Survey& survey,
           double radius_km) {
    std::vector<Vec3> feet;
    feet.reserve(figures.size());
    for (const Figure& figure : figures) {
        feet.push_back(survey.pointAt(figure.foot));
    }
    for (const Erasure& erasure : marks.erased) {
        if (!holdsAt(erasure.km_per_pt, survey.km_per_pt)) {
            continue;
        }
        const Vec3 centre = pointAt(erasure.at);
        for (std::size_t k = 0; k < figures.size(); ++k) {
            if ((feet[k] - centre).squaredNorm() < square(erasure.radius_km / radius_km) &&
                erasure.kind.value_or(figures[k].kind) == figures[k].kind) {
                figures[k].width_pt = 0;
            }
        }
    }
    std::erase_if(figures, [](const Figure& figure) { return figure.width_pt == 0; });
}

std::vector<Figure> addedOf(const MapOrder& order, const Survey& survey, const Placing& placing) {
    std::vector<Figure> figures;
    const Projection& map = *order.frame.projection;
    for (const MapMark& mark : order.marks.added) {
        const auto position = map.positionOf(pointAt(mark.at));
        if (!position || !holdsAt(mark.km_per_pt, survey.km_per_pt)) {
            continue;
        }
        for (const int turn : {0, -1, 1}) {
            if (turn == 0 || map.repeatPx() > 0) {
                const QPointF foot = *position + QPointF(turn * map.repeatPx(), 0);
                figures.push_back(placing.figureAt(mark.kind, foot, mark.width_pt, mark.shape));
                figures.back().is_authored = true;
            }
        }
    }
    return figures;
}

class Draughtsman {
public:
    Draughtsman(const World& world, const FineGround& ground, const MapOrder& order)
        : world_(world), order_(order),
          look_(lookOf(order.style, order.marks, order.frame.black_only, order.frame.thinnest_pt)),
          survey_(surveyOf(ground, order.frame)),
          scenery_(sceneryOf(world, survey_, *order.frame.projection, look_)),
          placing_(survey_, scenery_, look_,
                   order.frame.projection->isTexture()
                       ? std::optional(Turn(world.recipe.parameters).toGround(Vec3::UnitZ()))
                       : std::nullopt),
          clear_pt_(roomAmong(order.clearings, survey_.land.mesh)),
          channels_(channelsOf(world, ground, survey_, *order.frame.projection,
                               look_[MapWeight::Streams] * (1 - 0.25 * look_.bluntness()),
                               order.named_rivers)) {}

    Drawing draw() {
        place();
        if (look_.washed) {
            Plane wooded(survey_.land.mesh);
            cover(wooded, woods_);
            wash_ = colourWash(look_, order_.frame.area_pt, survey_, scenery_, wooded);
            layer(translatable("Core", "Washes")).items.emplace_back(wash_);
        } else {
            fillGround();
        }
        drawWater();
        drawMarks();
        drawing_.land = survey_.land;
        std::erase_if(drawing_.layers, [](const SheetLayer& made) { return made.items.empty(); });
        return std::move(drawing_);
    }

private:
    void place() {
        const auto firm = [](const Channel& channel) { return channel.firstFirm(); };
        const auto whole = [](const Channel& /*channel*/) { return 0; };
        relief_ = placing_.relief(
            narrowedBy(order_.roads, roomBeside(channels_, firm, survey_, clear_pt_)));
        Plane taken(survey_.land.mesh);
        cover(taken, relief_);
        const Plane near_relief = blurred(taken, 1.2);
        // Lesser streams rise at the edge of a deep wood, so that they do not cut it to shreds.
        channels_ = joined(std::move(channels_), planeOf(taken.mesh, [&](int node) {
                               return near_relief[node] > 0.04F ||
                                      scenery_.woods.at(taken.mesh.position(node)) > 0.5;
                           }));
        const Plane room_pt =
            narrowedBy(order_.borders,
                       narrowedBy(order_.roads, roomBeside(channels_, whole, survey_, clear_pt_)));
        woods_ = placing_.woods(room_pt, taken);
        cover(taken, woods_);
        open_ = placing_.openGround(room_pt, taken);
        for (std::vector<Figure>* figures : {&relief_, &woods_, &open_}) {
            erase(*figures, order_.marks, survey_, world_.radiusKm());
        }
    }

    SheetLayer& layer(const char* name) {
        checkCancelled();
        return drawing_.layers.emplace_back(
            SheetLayer{QCoreApplication::translate("Core", name), {}, survey_.outline});
    }

    /// Ink has no washes, but the author may give its sea a flat colour.
    void fillGround() {
        if (look_[MapTint::Sea] == look_[MapTint::Paper]) {
            return;
        }
        const Mesh& mesh = survey_.land.mesh;
        const QRectF inner = mesh.bounds().adjusted(0.5, 0.5, -0.5, -0.5);
        const Plane land = planeOf(mesh, [&](int node) {
            return inner.contains(mesh.position(node)) ? survey_.land[node] : 1;
        });
        QPainterPath water;
        for (const QPolygonF& ring : contoursOf(land, 0)) {
            water.addPolygon(ring);
        }
        layer(translatable("Core", "Sea")).items.emplace_back(Shape{water, look_[MapTint::Sea]});
    }

    void drawWater() {
        const auto pen = [&](const char* name, MapTint tint, double weight) {
            return Pen(layer(name), look_, look_[tint], weight);
        };
        Pen ripples = pen(translatable("Core", "Ripples"), MapTint::Water, 1);
        drawRipples(ripples, survey_, clear_pt_);
        drawLakes(ripples, survey_, clear_pt_);
        Pen ice = pen(translatable("Core", "Ice"), MapTint::Water, look_[MapWeight::Marks]);
        drawIceEdges(ice, survey_, scenery_, clear_pt_);
        Pen rivers = pen(translatable("Core", "Rivers"), MapTint::Water, look_[MapWeight::Rivers]);
        drawChannels(rivers, channels_, survey_, clear_pt_);
        Pen coasts = pen(translatable("Core", "Coasts"), MapTint::Ink, look_[MapWeight::Coast]);
        drawShores(coasts, survey_, clear_pt_);
    }

    /// No tree or tuft grows on a mark of the author's.
    void makeWayFor(const std::vector<Figure>& added) {
        Plane taken(survey_.land.mesh);
        for (const Figure& figure : added) {
            if (figure.kind <= MarkKind::Hill || figure.kind >= MarkKind::Marsh) {
                flood(taken, silhouetteOf(figure, order_.marks), 1);
            }
        }
        for (std::vector<Figure>* figures : {&woods_, &open_}) {
            std::erase_if(*figures, [&](const Figure& figure) {
                return taken.at(figure.foot) + taken.at(figure.at(0, figure.width_pt / 2)) > 0.5;
            });
        }
    }

    void drawMarks() {
        const std::vector<Figure> added = addedOf(order_, survey_, placing_);
        makeWayFor(added);
        std::vector<Figure> own;
        for (const Figure& figure : added) {
            if (figure.kind <= MarkKind::Hill) {
                relief_.push_back(figure);
            } else if (figure.kind <= MarkKind::Palm) {
                woods_.push_back(figure);
            } else {
                (figure.kind == MarkKind::Own ? own : open_).push_back(figure);
            }
        }
        drawFigures(translatable("Core", "Open ground"), open_);
        drawFigures(translatable("Core", "Mountains and hills"), relief_);
        drawFigures(translatable("Core", "Woods"), woods_);
        drawFigures(translatable("Core", "Your drawings"), own);
    }

    void drawFigures(const char* name, std::vector<Figure>& figures) {
        std::erase_if(figures, [&](const Figure& figure) {
            return !silhouetteOf(figure, order_.marks)
                        .boundingRect()
                        .intersects(order_.frame.area_pt);
        });
        placing_.furthestFirst(figures);
        Pen pen(layer(name), look_, look_[MapTint::Ink], look_[MapWeight::Marks]);
        for (Figure& figure : figures) {
            checkCancelled();
            if (wash_.draw && figure.kind <= MarkKind::Hill) {
                figure.ground =
                    wash_.draw({figure.foot.toPoint(), QSize(1, 1)}, 1).pixelColor(0, 0);
            }
            drawFigure(pen, figure, order_.marks);
            if (!figure.is_authored) {
                drawing_.marks.push_back({figure.kind, latLonOf(survey_.pointAt(figure.foot)),
                                          figure.width_pt, figure.shape, survey_.km_per_pt});
            }
        }
    }

    const World& world_;
    const MapOrder& order_;
    Look look_;
    Survey survey_;
    Scenery scenery_;
    Placing placing_;
    Plane clear_pt_;
    std::vector<Channel> channels_;
    std::vector<Figure> relief_;
    std::vector<Figure> woods_;
    std::vector<Figure> open_;
    Wash wash_;
    Drawing drawing_;
};

} // namespace

Drawing drawingOf(const World& world, const FineGround& ground, const MapOrder& order) {
    return Draughtsman(world, ground, order).draw();
}

} // namespace craton::drawn
