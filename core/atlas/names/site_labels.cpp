#include "core/atlas/names/candidates.h"
#include "core/atlas/names/type_case.h"
#include "core/atlas/names/ways.h"

namespace craton::naming {
namespace {

/// A side of the mark. The order of preference is Imhof's (1975), with the upper right first.
struct Side {
    int across;
    int down;
    /// Along the top or the bottom, as a share of the name's width.
    double slide;
    double cost;
};
constexpr std::array<Side, 12> kSides{{{1, -1, 0, 0},
                                       {1, 0, 0, 0.04},
                                       {1, 1, 0, 0.14},
                                       {-1, -1, 0, 0.2},
                                       {-1, 0, 0, 0.2},
                                       {-1, 1, 0, 0.3},
                                       {0, -1, 0, 0.26},
                                       {0, 1, 0, 0.3},
                                       {0, -1, 0.3, 0.4},
                                       {0, -1, -0.3, 0.48},
                                       {0, 1, 0.3, 0.48},
                                       {0, 1, -0.3, 0.55}}};
constexpr double kGapEm = 0.22;
constexpr double kFarGapEm = 0.7;
constexpr double kFarCost = 0.8;
/// Below all that a label could cost in a place of its own choosing.
constexpr double kDraggedCost = -100;

Pose poseBeside(const QRectF& mark, const Form& form, const Side& side, double gap_em) {
    const double gap_pt = gap_em * form.size_pt;
    QPointF step(side.across * (mark.width() / 2 + gap_pt + form.widthPt() / 2), 0);
    if (side.across == 0) {
        step = {side.slide * form.widthPt(),
                side.down * (mark.height() / 2 + 0.8 * gap_pt +
                             (side.down < 0 ? form.belowPt() : form.abovePt()))};
    } else if (side.down != 0) {
        step += QPointF(-side.across * 0.1 * form.size_pt,
                        side.down * (0.25 * mark.height() +
                                     0.7 * (side.down < 0 ? form.dropPt(form.lines.size() - 1) +
                                                                0.15 * form.size_pt
                                                          : form.abovePt())));
    }
    return {.middle = mark.center() + step, .flush = -side.across};
}

/// The shape that a dragged label takes: its usual one, or on a line that of the nearest stretch.
const Candidate& modelFor(const Place& place, const Candidates& found, QPointF at) {
    const PlaceKind kind = kindOf(place);
    const bool is_line = kind == PlaceKind::River || isWay(kind);
    return *std::ranges::min_element(found, {}, [&](const Candidate& candidate) {
        return candidate.cost +
               (is_line ? lengthOf(candidate.pose.middle - at) / candidate.form->size_pt : 0);
    });
}

} // namespace

Candidates besideMark(const Desk& desk, const Place& place, const PlacedMark& mark) {
    const TypeCase type(place, desk.order(), desk.frame());
    Candidates found;
    for (const double size_pt : type.sizesPt()) {
        for (int lines = 1; lines <= type.mostLines(); ++lines) {
            const auto form = type.close(size_pt, lines);
            for (int k = 0; k < 2 * std::ssize(kSides); ++k) {
                const Side& side = kSides.at(k / 2);
                const bool is_far = k % 2 == 1;
                Candidate candidate{
                    form, poseBeside(mark.bounds, *form, side, is_far ? kFarGapEm : kGapEm),
                    side.cost + (is_far ? kFarCost : 0) + 2 * type.costOf(*form)};
                if (desk.weigh(candidate, place.id)) {
                    candidate.cost += desk.shoreCost(candidate);
                    candidate.cover.push_back(quadOf(mark.bounds));
                    found.push_back(std::move(candidate));
                }
            }
        }
    }
    return found;
}

Candidates atPoint(const Desk& desk, const Place& place, QPointF at) {
    const TypeCase type(place, desk.order(), desk.frame());
    Candidate candidate{type.close(type.sizesPt().front()), {at}};
    return desk.weigh(candidate, place.id) ? Candidates{candidate} : Candidates();
}

Candidates whereDragged(const Desk& desk, const Place& place, const Candidates& found,
                        const PlacedMark* mark) {
    const TypeCase type(place, desk.order(), desk.frame());
    std::vector<Candidate> models{{type.close(type.sizesPt().front()), {}}};
    std::optional<QPointF> at;
    if (mark && place.label_offset) {
        at = mark->at + type.sizesPt().front() *
                            QPointF(place.label_offset->right_em, -place.label_offset->up_em);
    } else if (!mark && place.label_at) {
        at = desk.positionOf(craton::pointAt(*place.label_at));
    }
    if (!at) {
        return {};
    }
    if (!mark && !found.empty()) {
        models.insert(models.begin(), modelFor(place, found, *at));
    }

    constexpr int kDirections = 8;
    constexpr int kRings = 3;
    constexpr double kRingEm = 0.5;
    Candidates moved;
    for (int model = 0; model < std::ssize(models); ++model) {
        for (int k = kDirections - 1; k < kDirections * (kRings + 1); ++k) {
            const int ring = k / kDirections;
            const double turn = 2 * kPi * k / kDirections;
            Candidate candidate{models[model].form, models[model].pose};
            candidate.pose.middle = *at + ring * kRingEm * candidate.form->size_pt *
                                              QPointF(std::cos(turn), std::sin(turn));
            if (desk.weigh(candidate, place.id)) {
                // The author may cross a river with it. Only hiding a town counts.
                candidate.cost = kDraggedCost + ring + 1.5 * model +
                                 (desk.hidesMark(candidate, place.id) ? 10 : 0);
                if (mark) {
                    candidate.cover.push_back(quadOf(mark->bounds));
                }
                moved.push_back(std::move(candidate));
            }
        }
    }
    return moved;
}

} // namespace craton::naming
