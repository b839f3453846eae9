#include "core/atlas/names/desk.h"

#include "core/atlas/names/features.h"
#include "core/atlas/names/tracer.h"
#include "core/pipeline/world.h"

namespace craton::naming {
namespace {

/// Clear paper round every label. Two that stand side by side have twice this between them.
constexpr double kMarginEm = 0.13;
/// Nearer than this to another place's mark, a name could be taken for that place's.
constexpr double kCrowdingEm = 0.42;
constexpr double kCrowdingCost = 0.3;
constexpr double kCoveringCost = 4;
constexpr double kShoreCost = 2;

constexpr double kLongestStepPt = 1.5;
constexpr double kMostCellsAcross = 900;
/// As a printed map samples the ground.
constexpr double kSamplesInPt = 2;
constexpr int kGreatRivers = 110;
constexpr double kShortestRiverPt = 32;

} // namespace

Desk::Desk(const World& world, const MapFrame& frame, const NameOrder& order)
    : world_(world), frame_(frame), order_(order),
      view_(*frame.projection, frame.area_pt.toAlignedRect()),
      safe_(order.safe_pt.isEmpty() ? frame.area_pt : order.safe_pt & frame.area_pt),
      marks_(frame.area_pt),
      cell_pt_(
          std::max(kLongestStepPt * order.scale,
                   std::max(frame.area_pt.width(), frame.area_pt.height()) / kMostCellsAcross)),
      lines_(2 + static_cast<int>(frame.area_pt.width() / cell_pt_),
             2 + static_cast<int>(frame.area_pt.height() / cell_pt_)),
      rivers_(lines_.width, lines_.height), close_ground_(world),
      is_close_(close_ground_.share(view_.pixelRad() / kSamplesInPt) > 0.5F),
      water_(lines_.width, lines_.height) {}

std::optional<QPointF> Desk::positionOf(const Vec3& point) const {
    const std::optional<QPointF> at = frame_.projection->positionOf(point);
    return at && frame_.area_pt.contains(*at) ? at : std::nullopt;
}

double Desk::scaleM() const {
    return cell_pt_ * view_.pixelRad() * world_.radiusKm() * 1000;
}

WaterKind Desk::waterAt(QPointF at) const {
    const int cell = water_.indexAt(cellOf(at));
    if (cell < 0) {
        return WaterKind::None;
    }
    std::optional<WaterKind>& water = water_[cell];
    if (!water) {
        const auto point = pointAt(frame_.area_pt.topLeft() + water_.placeOf(cell) * cell_pt_);
        water = point ? waterOn(*point) : WaterKind::None;
    }
    return *water;
}

WaterKind Desk::waterOn(const Vec3& point) const {
    if (is_close_) {
        const WaterKind water = close_ground_.ground().shape(point, scaleM()).water;
        if (water == WaterKind::River) {
            return WaterKind::None;
        }
        return water == WaterKind::SaltLake ? WaterKind::Lake : water;
    }
    if (isGroundFor(world_, PlaceKind::Lake, point)) {
        return WaterKind::Lake;
    }
    return isGroundFor(world_, PlaceKind::Sea, point) ? WaterKind::Sea : WaterKind::None;
}

std::vector<QPolygonF> Desk::runsOf(std::span<const Vec3> line) const {
    const double step_pt = kLongestStepPt * scale();
    const QRectF area = frame_.area_pt.adjusted(-step_pt, -step_pt, step_pt, step_pt);
    std::vector<QPolygonF> runs;
    for (const QPolygonF& run : traced(view_, line, step_pt)) {
        for (qsizetype k = 0; k < run.size(); ++k) {
            if (area.contains(run[k])) {
                (k > 0 && area.contains(run[k - 1]) ? runs.back() : runs.emplace_back()) << run[k];
            }
        }
    }
    return runs;
}

std::vector<QPolygonF> Desk::runsOfRiver(int river, double from_share) const {
    const River& whole = world_.rivers().at(river);
    const auto head =
        static_cast<std::size_t>(from_share * static_cast<double>(whole.points.size()));
    if (!is_close_) {
        return runsOf(std::span(whole.points).subspan(head));
    }
    // Meanders are dear, so only the stretches in sight get them.
    const double cell_rad = world_.ground().grid().spacing();
    std::vector<QPolygonF> runs;
    for (std::size_t first = head; first + 1 < whole.points.size(); ++first) {
        std::size_t last = first;
        while (last + 1 < whole.points.size() &&
               view_.mayShow({whole.points[last], 2 * cell_rad})) {
            ++last;
        }
        if (last > first) {
            Polyline line;
            for (const CoursePoint& step :
                 close_ground_.ground().course(whole, first, last, scaleM())) {
                line.push_back(step.point);
            }
            std::ranges::move(runsOf(line), std::back_inserter(runs));
            first = last;
        }
    }
    return runs;
}

bool Desk::hasRoomFor(std::span<const Quad> shape) const {
    return std::ranges::all_of(shape, [&](const Quad& quad) {
        const QRectF bounds = boundsOf(quad);
        return safe_.contains(bounds) &&
               std::ranges::none_of(order_.keep_outs_pt, [&](const QRectF& box) {
                   return box.intersects(bounds) && overlap(quad, quadOf(box));
               });
    });
}

bool Desk::isKeptOut(QPointF at) const {
    return !safe_.contains(at) || std::ranges::any_of(order_.keep_outs_pt, [&](const QRectF& box) {
        return box.contains(at);
    });
}

void Desk::addLine(const QPolygonF& run, float weight) {
    for (const QPointF at : run) {
        if (const int cell = lines_.indexAt(cellOf(at)); cell >= 0) {
            lines_[cell] = std::max(lines_[cell], weight);
        }
    }
}

void Desk::addRiver(const QPolygonF& run, float weight) {
    addLine(run, weight);
    for (const QPointF at : run) {
        if (const int cell = rivers_.indexAt(cellOf(at)); cell >= 0) {
            rivers_[cell] = 1;
        }
    }
}

bool Desk::isOnRiver(QPointF at) const {
    const std::array<QPointF, 5> round{{{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return std::ranges::any_of(round, [&](QPointF step) {
        const int cell = rivers_.indexAt(cellOf(at) + step);
        return cell >= 0 && rivers_[cell] != 0;
    });
}

void Desk::addGreatRivers() {
    const std::vector<River>& rivers = world_.rivers();
    int added = 0;
    for (int index = 0; index < std::ssize(rivers) && added < kGreatRivers; ++index) {
        const River& river = rivers[index];
        const double length_rad = river.length_km / world_.radiusKm();
        if (length_rad < kShortestRiverPt * scale() * view_.pixelRad() ||
            !view_.mayShow({river.points[river.points.size() / 2], 0.6 * length_rad})) {
            continue;
        }
        checkCancelled();
        const std::vector<QPolygonF> runs = runsOfRiver(index, 0.15);
        for (const QPolygonF& run : runs) {
            addRiver(run, 0.6F);
        }
        added += runs.empty() ? 0 : 1;
    }
}

int Desk::marksWithin(QPointF at, double reach_pt) const {
    const std::array<Quad, 1> square{
        quadOf({at.x() - reach_pt, at.y() - reach_pt, 2 * reach_pt, 2 * reach_pt})};
    return static_cast<int>(std::ssize(marks_.touching(square, 20)));
}

bool Desk::addMark(const QRectF& bounds, int id) {
    const std::array<Quad, 1> shape{quadOf(bounds)};
    const double rim_pt = order_.elbow_room_pt / 2;
    const std::array<Quad, 1> room{quadOf(bounds.adjusted(-rim_pt, -rim_pt, rim_pt, rim_pt))};
    if (!hasRoomFor(shape) || marks_.touches(room)) {
        return false;
    }
    marks_.add(shape, id);
    return true;
}

int Desk::marksUnder(std::span<const Quad> shape, int own_id) const {
    const std::vector<int> owners = marks_.touching(shape, 6);
    return static_cast<int>(std::ssize(owners) - std::ranges::count(owners, own_id));
}

double Desk::lineCost(const Candidate& candidate) const {
    const Form& form = *candidate.form;
    double sum = 0;
    for (const Quad& quad : coverOf(form, candidate.pose, 0)) {
        const int columns = 1 + static_cast<int>(lengthOf(quad[1] - quad[0]) / cell_pt_);
        const int rows = 1 + static_cast<int>(lengthOf(quad[3] - quad[0]) / cell_pt_);
        for (int column = 0; column < columns; ++column) {
            const double along = (column + 0.5) / columns;
            const QPointF top = cellOf(mix(quad[0], quad[1], along));
            const QPointF bottom = cellOf(mix(quad[3], quad[2], along));
            for (int row = 0; row < rows; ++row) {
                const int cell = lines_.indexAt(mix(top, bottom, (row + 0.5) / rows));
                sum += cell < 0 ? 0 : lines_[cell];
            }
        }
    }
    // In ems of line hidden. A name that is spaced out is too long to miss them all.
    return 0.55 * sum * cell_pt_ / form.size_pt / (1 + 2.5 * form.tracking_em);
}

bool Desk::weigh(Candidate& candidate, int id) const {
    candidate.cover = coverOf(*candidate.form, candidate.pose, kMarginEm);
    if (!hasRoomFor(candidate.cover)) {
        return false;
    }
    const std::vector<Quad> round = coverOf(*candidate.form, candidate.pose, kCrowdingEm);
    for (const Quad* end : {&round.front(), &round.back()}) {
        // The edge of a map of the whole world is curved, and lies inside its area.
        const auto is_off = [&](QPointF corner) {
            return frame_.area_pt.contains(corner) && !pointAt(corner);
        };
        if (std::ranges::any_of(*end, is_off)) {
            return false;
        }
    }
    if (const int crowded = marksUnder(round, id); crowded > 0) {
        candidate.cost += kCrowdingCost * crowded + kCoveringCost * marksUnder(candidate.cover, id);
    }
    candidate.cost += lineCost(candidate);
    return true;
}

double Desk::shoreCost(const Candidate& candidate) const {
    constexpr int kColumns = 7;
    const Form& form = *candidate.form;
    int wet = 0;
    for (int column = 0; column < kColumns; ++column) {
        const double along_pt = form.widthPt() * (column / (kColumns - 1.0) - 0.5);
        for (const double down_pt : {-0.8 * form.abovePt(), 0.8 * form.belowPt()}) {
            wet += waterAt(candidate.pose.at(along_pt, down_pt)) == WaterKind::None ? 0 : 1;
        }
    }
    return kShoreCost *
           std::sqrt(std::min(wet, 2 * kColumns - wet) / static_cast<double>(kColumns));
}

} // namespace craton::naming
