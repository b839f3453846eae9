#include "core/story/facts/sketches.h"

#include "core/atlas/names/snapping.h"
#include "core/strokes/brush.h"

namespace craton::checking {
namespace {

using Kind = Fact::Kind;

/// What a painted river of strength 1 has gathered a third of the way along its line.
constexpr double kPaintedRiverM3s = 3500;
constexpr double kWeakestRiver = 0.15;
/// A painted river rises this far above the place that it is to water.
constexpr double kHeadwaterKm = 90;
/// A pass that is open above this height lacks snow, and not cold.
constexpr double kLowestSnowyPassM = 1500;
constexpr double kCapeKm = 50;
constexpr int kMostLinePoints = 24;

class Sketcher {
    Q_DECLARE_TR_FUNCTIONS(craton::Sketcher)

public:
    Sketcher(const Judge& judge, const Case& broken, const Verdict& verdict)
        : judge_(judge), world_(judge.world()), case_(broken), verdict_(verdict),
          at_(broken.one.at), close_km_(closeByKm(world_, at_)) {}

    std::vector<Sketch> all() {
        const Kind kind = case_.fact.kind;
        const bool is_drowned = !isDryLand(world_, at_);
        if (kind == Kind::Journey) {
            journey();
        } else if (kind == Kind::Closed) {
            closed();
        } else if (kind == Kind::Visible) {
            visible();
        } else if (kind == Kind::Upstream) {
            river(tr("Draw a river from the one to the other"), {at_, case_.other.at});
        } else if (is_drowned && (kind == Kind::Coast || kind == Kind::Island)) {
            for (const double radius : {0.8, 1.2, 2.5}) {
                add(tr("Raise an island under %1").arg(case_.one.name), "island",
                    radius * close_km_, 1, {at_});
            }
        } else if (kind == Kind::Coast) {
            bay();
        } else if (kind == Kind::Island) {
            moat();
        } else if (kind == Kind::Desert) {
            for (const auto& [radius_km, strength] :
                 {std::pair{150.0, 0.5}, {150.0, 1.0}, {220.0, 1.5}, {320.0, 2.2}, {450.0, 3.0}}) {
                add(tr("Dry the land round %1").arg(case_.one.name), "drier", radius_km, strength,
                    {at_});
            }
        } else if (kind == Kind::River && !case_.other.place) {
            riverThrough();
        }
        return std::move(sketches_);
    }

private:
    void add(const QString& title, const char* tool, double radius_km, double strength,
             const Polyline& line) {
        Stroke stroke{.tool = tool,
                      .radius_km = std::clamp(std::round(radius_km), 1.0, kWidestStrokeKm),
                      .strength = std::min(std::round(100 * strength) / 100, kMostStrength)};
        for (const Vec3& point : line.size() > kMostLinePoints
                                     ? respaced(line, lengthOf(line) / kMostLinePoints)
                                     : line) {
            stroke.points.push_back(roundedPlace(point));
        }
        sketches_.push_back({title, std::move(stroke)});
    }

    Vec3 off(const Vec3& from, double heading_deg, double distance_km) const {
        return travel(from, directionAt(from, heading_deg), distance_km / world_.radiusKm());
    }

    void bay() {
        if (verdict_.line.empty()) {
            return;
        }
        const Vec3& sea = verdict_.line.back();
        const double radius_km = 2 * close_km_;
        const Vec3 mouth = towards(world_, at_, sea, kmBetween(world_, at_, sea) + 2 * radius_km);
        for (const double short_by : {1.2, 0.7, 0.2}) {
            add(tr("Bring the sea to %1").arg(case_.one.name), "sea", radius_km, 1,
                {mouth, towards(world_, at_, sea, short_by * radius_km)});
        }
    }

    void moat() {
        for (const double radius_km : {2 * close_km_, 3.5 * close_km_, 6 * close_km_}) {
            Polyline ring;
            for (int heading_deg = 0; heading_deg <= 360; heading_deg += 30) {
                ring.push_back(off(at_, heading_deg, 3 * radius_km));
            }
            add(tr("Let the sea in round %1").arg(case_.one.name), "sea", radius_km, 1, ring);
        }
    }

    void river(const QString& title, const Polyline& line, double least_m3s = 0) {
        const double strength = std::max(kWeakestRiver, std::sqrt(least_m3s / kPaintedRiverM3s));
        // A painted river bends by about its radius, so a narrow one keeps to its line.
        for (const double more : {1.0, 1.5, 2.5}) {
            add(title, "river", 0.8 * close_km_, more * strength, line);
        }
    }

    void riverThrough() {
        const std::optional<Bank> bank =
            judge_.waterways().nearest(at_, {case_.fact.discharge_m3s});
        std::optional<Vec3> end =
            nearestWhere(world_, at_, bank ? bank->distance_km : kFarthestKm,
                         [&](const Vec3& point) { return isSea(world_, point); });
        if (!end && bank) {
            end = bank->at;
        }
        if (end) {
            const double rise_km = std::max(kHeadwaterKm, 3 * close_km_);
            river(tr("Draw a river through %1").arg(case_.one.name),
                  {towards(world_, at_, *end, -rise_km), at_, *end}, case_.fact.discharge_m3s);
        }
    }

    /// Longer and higher in turn, since travellers go round a short one.
    void rangeAcross(const Vec3& from, const Vec3& to) {
        const double apart_km = kmBetween(world_, from, to);
        const Vec3 middle = towards(world_, from, to, apart_km / 2);
        const double across_deg = headingOf(middle, tangentPart(middle, to - from)) + 90;
        const double radius_km = std::clamp(apart_km / 7, 3.0, 150.0);
        for (const auto& [length, strength] :
             {std::pair{0.5, 0.4}, {0.9, 0.6}, {1.4, 0.8}, {2.0, 1.0}, {2.8, 1.3}, {4.0, 1.7}}) {
            const double half_km = std::min(length * apart_km / 2, kFarthestKm);
            add(tr("Raise a range across the way"), "range", radius_km, strength,
                {off(middle, across_deg, half_km), middle, off(middle, across_deg, -half_km)});
        }
    }

    void closed() {
        if (verdict_.crux && world_.ground().at(*verdict_.crux) > kLowestSnowyPassM) {
            for (const auto& [radius_km, strength] : {std::pair{150.0, 0.5}, {300.0, 1.0}}) {
                add(tr("Bring more snow to the pass"), "wetter", radius_km, strength,
                    {*verdict_.crux});
            }
        }
        if (case_.other.place) {
            rangeAcross(at_, case_.other.at);
            return;
        }
        for (const double strength : {0.4, 0.7, 1.0, 1.5, 2.2}) {
            add(tr("Raise the ground under %1").arg(case_.one.name), "range",
                std::max(40.0, 3 * close_km_), strength, {at_});
        }
    }

    void visible() {
        if (verdict_.crux) {
            for (const double radius : {2.0, 4.0}) {
                add(tr("Level the ground that hides it"), "plain", radius * close_km_, 1,
                    {*verdict_.crux});
            }
        }
        for (const double strength : {0.3, 0.6, 1.0, 1.6}) {
            add(tr("Raise the ground under %1").arg(case_.one.name), "range", 3 * close_km_,
                strength, {at_});
        }
    }

    void journey() {
        const Route route = judge_.routeOf(case_);
        if (!case_.other.place && !route.isPossible()) {
            return;
        }
        const Vec3 to = case_.other.place ? case_.other.at : route.path.back().at;
        const bool is_quick = route.isPossible() && route.days() < case_.fact.days[0];
        const Travel by = case_.fact.by;
        if (by == Travel::River && !is_quick) {
            river(tr("Draw a river from the one to the other"), {at_, to}, kPaintedRiverM3s / 10);
        } else if (by == Travel::Sail && !is_quick && !case_.other.place) {
            cape(route);
        } else if (by == Travel::Sail && !is_quick) {
            cut(tr("Cut a strait along the way"), "sea", to);
        } else if (route.obstacle == Obstacle::Sea) {
            cut(tr("Join the two with land"), "land", to);
        } else if (!is_quick) {
            cut(tr("Level the way"), "plain", to);
        } else if (by < Travel::River) {
            rangeAcross(at_, to);
        }
    }

    /// From the coast back along the voyage, to where the ship is on the right day.
    void cape(const Route& voyage) {
        const Vec3& coast = voyage.path.back().at;
        const Vec3 landfall = voyage.after((case_.fact.days[0] + case_.fact.days[1]) / 2).at;
        const double radius_km = std::max(1.5 * close_km_, kCapeKm);
        // A painted shore strays to either side of the brush's edge.
        for (const double short_by : {3.0, 2.4, 1.8, 1.3, 0.8, 0.3, -0.3, -1.0}) {
            add(tr("Run a cape out towards %1").arg(case_.one.name), "land", radius_km, 1,
                {coast, towards(world_, landfall, coast, short_by * radius_km)});
        }
    }

    /// Along the middle half of the straight way, and then along the whole.
    void cut(const QString& title, const char* tool, const Vec3& to) {
        const double apart_km = kmBetween(world_, at_, to);
        for (const auto& [spared, radius] : {std::pair{0.25, 2.0}, {0.05, 2.0}, {0.05, 5.0}}) {
            add(title, tool, std::max(radius * close_km_, 10 * radius), 1,
                {towards(world_, at_, to, spared * apart_km),
                 towards(world_, to, at_, spared * apart_km)});
        }
    }

    const Judge& judge_;
    const World& world_;
    const Case& case_;
    const Verdict& verdict_;
    Vec3 at_;
    double close_km_;
    std::vector<Sketch> sketches_;
};

} // namespace

std::vector<Sketch> sketchesFor(const Judge& judge, const Case& broken, const Verdict& verdict) {
    return broken.defect.isEmpty() ? Sketcher(judge, broken, verdict).all() : std::vector<Sketch>();
}

} // namespace craton::checking
