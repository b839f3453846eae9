#include "core/atlas/names/candidates.h"
#include "core/atlas/names/type_case.h"

namespace craton::naming {
namespace {

/// How much of its area's length a name would like to span, and what it falls back on.
constexpr std::array kReaches{0.68, 0.45, 0.0};
constexpr std::array kAnglesDeg{0, 10, -10, 22, -22, 35, -35, 50, -50, 66, -66, -82};
/// From end to end, in radians.
constexpr std::array kTurns{0.0, 0.28, -0.28, 0.65, -0.65};
constexpr int kMostCentres = 130;
constexpr int kSamples = 9;
constexpr std::size_t kMostWeighed = 420;
constexpr double kBesideCost = 2.3;

/// The middle of each line of a label, sampled along it.
struct Probe {
    std::shared_ptr<const Form> form;
    Pose pose;
    double cost = 0;
    std::vector<QPointF> steps;
};

struct Trial {
    const Probe* probe = nullptr;
    QPointF middle;
    double cost = 0;
};

Forms formsFor(const TypeCase& type, const Footing& footing) {
    Forms forms;
    for (const double size_pt : type.sizesPt()) {
        for (int lines = 1; lines <= type.mostLines(); ++lines) {
            double last_em = 1e9;
            for (const double reach : kReaches) {
                auto form =
                    type.spread(size_pt, lines, reach * footing.span_pt / (lines > 1 ? 1.3 : 1));
                if (form->tracking_em < last_em - 0.08) {
                    last_em = form->tracking_em;
                    forms.push_back(std::move(form));
                }
            }
        }
    }
    return forms;
}

/// A slanting name must curve, or it looks like a mistake. Water likes a slight swell even when it
/// is level.
double shapeCost(const Form& form, double angle, double turn, bool is_water) {
    const double level = is_water && form.tracking_em > 0.15 ? 0.1 : -0.06;
    const double straightness = angle != 0 ? 0.5 : level;
    const double tilt = std::abs(angle) / (kPi / 2);
    return (angle != 0 ? 0.07 : 0) +
           (0.35 * tilt + 0.6 * square(tilt)) * static_cast<double>(form.lines.size()) +
           (turn == 0 ? straightness : 0.2 * square(turn) + (turn < 0 ? 0.02 : 0));
}

std::vector<Probe> probesFor(const std::shared_ptr<const Form>& form, double cost, bool is_water) {
    constexpr double kTightestEm = 7;
    std::vector<Probe> probes;
    for (const int angle_deg : kAnglesDeg) {
        for (const double turn : kTurns) {
            Probe probe{form,
                        {{}, radians(angle_deg), turn / form->widthPt()},
                        cost + shapeCost(*form, radians(angle_deg), turn, is_water)};
            if (std::abs(probe.pose.curvature) * kTightestEm * form->size_pt > 1) {
                continue;
            }
            // The ends first, since they are the likeliest to rule it out.
            for (int k = 0; k < kSamples; ++k) {
                const int from_end = k / 2;
                const double along = (k % 2 == 0 ? 1 : -1) * (0.5 - from_end / (kSamples - 1.0));
                for (std::size_t line = 0; line < form->lines.size(); ++line) {
                    probe.steps.push_back(
                        probe.pose.at(along * form->widthPt(form->lines[line]),
                                      form->dropPt(line) - form->waist_em * form->size_pt));
                }
            }
            probes.push_back(std::move(probe));
        }
    }
    return probes;
}

std::vector<QPointF> centresIn(const Footing& footing) {
    const double least_pt = std::min(0.25 * footing.deepest_pt, 8.0);
    const auto is_deep = [&](float depth_pt) { return depth_pt > least_pt; };
    const auto count = static_cast<double>(std::ranges::count_if(footing.depth_pt.values, is_deep));
    const int stride = static_cast<int>(std::ceil(std::sqrt(count / kMostCentres) + 1e-9));
    std::vector<QPointF> centres;
    for (int cell = 0; cell < footing.depth_pt.count(); ++cell) {
        const int row = cell / footing.depth_pt.width;
        if (is_deep(footing.depth_pt[cell]) && row % stride == 0 &&
            (cell % footing.depth_pt.width + row / 2) % stride == 0) {
            centres.push_back(footing.placeOf(cell));
        }
    }
    return centres;
}

/// How badly a label lies in its area. It should keep to the middle, with the edge as far from one
/// end as from the other. `overhang_em` is how far it may reach outside.
double lieCost(const Footing& footing, const Probe& probe, QPointF middle, double overhang_em,
               double busy_weight) {
    const double size_pt = probe.form->size_pt;
    double sum = 0;
    double squares = 0;
    double outside = 0;
    double busy = 0;
    for (const QPointF step : probe.steps) {
        const QPointF cell = footing.cellOf(middle + step);
        const double depth_pt = valueAt(footing.depth_pt, cell, -1e3F);
        if (depth_pt < -overhang_em * size_pt) {
            return kBarrier;
        }
        sum += depth_pt;
        squares += square(depth_pt);
        outside += std::max(0.8 - depth_pt / size_pt, 0.0);
        busy += footing.busy[footing.busy.indexAt(cell)];
    }
    const auto count = static_cast<double>(probe.steps.size());
    const double unit_pt = std::max(footing.deepest_pt, 1.5 * size_pt);
    const double spread_pt = std::sqrt(std::max(squares / count - square(sum / count), 0.0));
    return 1.7 * (footing.deepest_pt - sum / count) / unit_pt + 1.2 * spread_pt / unit_pt +
           (2.5 * outside + busy_weight * busy) / count;
}

/// For each form and each centre, the two arcs that lie best.
std::vector<Trial> trialsOf(const Desk& desk, const NamedFeature& feature, const Footing& footing,
                            const std::vector<std::vector<Probe>>& families) {
    const bool is_water = feature.kind == PlaceKind::Sea || feature.kind == PlaceKind::Lake;
    const double on_land_em = feature.kind == PlaceKind::Island ? 0 : 1.1;
    const double overhang_em = is_water ? -0.25 : on_land_em;
    const double busy_weight =
        desk.order().look.draws_mountains && feature.kind != PlaceKind::Range ? 1.3 : 0;
    // A realm's point is only the middle of its border. Any other is where the author clicked.
    const QPointF home = feature.kind == PlaceKind::Realm
                             ? footing.centre
                             : desk.positionOf(feature.anchor).value_or(footing.centre);
    std::vector<Trial> trials;
    for (const QPointF middle : centresIn(footing)) {
        checkCancelled();
        const double straying =
            (1.1 * lengthOf(middle - home) + 0.6 * lengthOf(middle - footing.centre)) /
            std::max(footing.span_pt, 30.0);
        for (const std::vector<Probe>& family : families) {
            std::array<Trial, 2> best{{{.cost = kBarrier}, {.cost = kBarrier}}};
            for (const Probe& probe : family) {
                const double floor = straying + probe.cost;
                const double cost = floor < best[1].cost ? floor + lieCost(footing, probe, middle,
                                                                           overhang_em, busy_weight)
                                                         : floor;
                if (cost < best[1].cost) {
                    best[1] = {&probe, middle, cost};
                    std::ranges::sort(best, {}, &Trial::cost);
                }
            }
            std::ranges::copy_if(best, std::back_inserter(trials),
                                 [](const Trial& trial) { return trial.probe != nullptr; });
        }
    }
    std::ranges::stable_sort(trials, {}, &Trial::cost);
    return trials;
}

/// Moves a level label out from the area's middle until it is clear.
Pose clearOf(const Footing& footing, const Form& form, QPointF direction) {
    const auto is_clear = [&](QPointF middle) {
        for (int k = 0; k < 3 * kSamples; ++k) {
            const int column = k / 3;
            const QPointF step(form.widthPt() * (column / (kSamples - 1.0) - 0.5),
                               mix(-form.abovePt(), form.belowPt(), k % 3 / 2.0));
            const QPointF at = middle + step;
            if (footing.depthAt(at) > -0.3 * form.size_pt ||
                lengthOf(at - footing.centre) < 0.45 * form.size_pt) {
                return false;
            }
        }
        return true;
    };
    const QSizeF half(form.widthPt() / 2 + 0.3 * form.size_pt,
                      std::max(form.abovePt(), form.belowPt()) + 0.3 * form.size_pt);
    QPointF middle = footing.centre + direction / std::max(std::abs(direction.x()) / half.width(),
                                                           std::abs(direction.y()) / half.height());
    while (!is_clear(middle)) {
        middle += direction * form.size_pt / 5;
    }
    return {middle};
}

void addBeside(Candidates& found, const Desk& desk, const Place& place, const Footing& footing) {
    constexpr int kDirections = 20;
    const TypeCase type(place, desk.order(), desk.frame());
    const PlaceKind kind = kindOf(place);
    const bool is_shored =
        kind == PlaceKind::Lake || kind == PlaceKind::Island || kind == PlaceKind::Sea;
    for (const double size_pt : type.sizesPt()) {
        for (int lines = 1; lines <= type.mostLines(); ++lines) {
            const auto form = type.close(size_pt, lines);
            for (int k = 0; k < kDirections; ++k) {
                const QPointF direction(std::cos(2 * kPi * k / kDirections),
                                        0.6 * std::sin(2 * kPi * k / kDirections));
                // What has no shore is known only by its name, which must therefore lie on it.
                const Pose pose = is_shored
                                      ? clearOf(footing, *form, direction)
                                      : Pose{footing.centre + direction * size_pt * (k % 4) / 2};
                const double away_em = lengthOf(pose.middle - footing.centre) / size_pt;
                Candidate candidate{form, pose,
                                    type.costOf(*form) + (is_shored
                                                              ? 0.75 * kBesideCost + 0.06 * away_em
                                                              : kBesideCost + 0.3 * away_em)};
                if (desk.weigh(candidate, place.id)) {
                    const bool belongs_at_sea = kind == PlaceKind::Island || kind == PlaceKind::Sea;
                    candidate.cost += desk.shoreCost(candidate) +
                                      (desk.isSea(pose.middle) == belongs_at_sea ? 0 : 1);
                    found.push_back(std::move(candidate));
                }
            }
        }
    }
}

} // namespace

Candidates acrossArea(const Desk& desk, const Place& place, const NamedFeature& feature,
                      const Footing& footing) {
    // A long thin area cannot carry the type that its length alone would earn.
    const TypeCase type(place, desk.order(), desk.frame(),
                        std::min(footing.span_pt, 1.7 * std::sqrt(footing.area_pt2)));
    const bool is_water = feature.kind == PlaceKind::Sea || feature.kind == PlaceKind::Lake;
    std::vector<std::vector<Probe>> families;
    for (const auto& form : formsFor(type, footing)) {
        const double reach = form->widthPt() * (form->lines.size() > 1 ? 1.3 : 1) / footing.span_pt;
        const double widest =
            type.spread(type.sizesPt().front(), 1, kReaches[0] * footing.span_pt)->widthPt() /
            footing.span_pt;
        const double shortfall = std::max(1 - reach / std::min(widest, kReaches[0]), 0.0);
        families.push_back(probesFor(form, type.costOf(*form) + 1.5 * shortfall, is_water));
    }

    // All of the best, and ever fewer of the rest, so that a crowded name has somewhere to go.
    const std::vector<Trial> trials = trialsOf(desk, feature, footing, families);
    const std::size_t stride = 1 + 2 * trials.size() / kMostWeighed;
    Candidates found;
    for (std::size_t k = 0; k < trials.size(); k += k < kMostWeighed / 2 ? 1 : stride) {
        Candidate candidate{trials[k].probe->form, trials[k].probe->pose, trials[k].cost};
        candidate.pose.middle = trials[k].middle;
        if (desk.weigh(candidate, place.id)) {
            candidate.cost += is_water ? 0 : desk.shoreCost(candidate);
            found.push_back(std::move(candidate));
        }
    }
    const bool is_small = footing.span_pt < 2 * type.close(type.sizesPt().front())->widthPt();
    if (is_small && desk.positionOf(feature.anchor)) {
        addBeside(found, desk, place, footing);
    }
    return found;
}

} // namespace craton::naming
