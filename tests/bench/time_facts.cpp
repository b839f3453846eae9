// Times the check of 100 facts on a finished world, and the search for moves that mend them.
//
//     time_facts WORLD.craton [--list]

#include "core/io/world_file.h"
#include "core/sphere/random.h"
#include "core/story/facts/remedy.h"
#include "tests/bench/stopwatch.h"

#include <QCoreApplication>

#include <cstdio>

using namespace craton;

namespace {

using Kind = Fact::Kind;

constexpr int kFacts = 100;

/// Each fact has two towns of its own, so that none gains by another's work.
class Plotter {
public:
    explicit Plotter(const World& world) : world_(world) {}

    Authored story() {
        constexpr std::array kMeans{Travel::Foot, Travel::Horse, Travel::Horse, Travel::Sail,
                                    Travel::Cart, Travel::Horse, Travel::Army,  Travel::Sail,
                                    Travel::Foot, Travel::River};
        Authored authored{world_.recipe};
        for (int id = 0; id < kFacts; ++id) {
            // Sixty journeys of 100 to 3,000 km in any month, and five of each other kind.
            Fact fact{.id = id,
                      .kind = id < 60 ? Kind::Journey : static_cast<Kind>(1 + id % 8),
                      .by = kMeans.at(id % kMeans.size()),
                      .month = id < 60 ? id % 13 : 0};
            const double apart_km =
                fact.kind == Kind::Visible ? 60 : 100 * std::pow(30, key_(id)("far").uniform(0, 1));
            const auto [one, other] = endsFor(fact, apart_km);
            const auto add = [&](const Vec3& at) {
                const int place = static_cast<int>(authored.places.size());
                authored.places.push_back(
                    {"Town " + std::to_string(place), "town", latLonOf(at), place});
                return refTo(authored.places.back());
            };
            fact.place = add(one);
            if (fact.kind == Kind::Journey || fact.kind >= Kind::Closed) {
                fact.other = add(other);
            }
            const double days = std::ceil(apart_km / (fact.by == Travel::Sail ? 120 : 30));
            fact.days = {days, std::ceil(1.25 * days)};
            authored.facts.push_back(fact);
        }
        return authored;
    }

private:
    std::pair<Vec3, Vec3> endsFor(const Fact& fact, double apart_km) const {
        const bool is_journey = fact.kind == Kind::Journey;
        if ((is_journey && fact.by == Travel::River) || fact.kind == Kind::Upstream) {
            std::vector<const River*> longest;
            for (const River& river : world_.rivers()) {
                longest.push_back(&river);
            }
            std::ranges::stable_sort(longest, std::greater<>(), &River::length_km);
            const Polyline& points = longest.at(fact.id)->points;
            return {points[points.size() / 2], points.end()[-2]};
        }
        const auto suits = [&](const Vec3& at) {
            const float height_m = world_.ground().at(at);
            const bool is_port = is_journey && fact.by == Travel::Sail;
            const Vec3 offing = travel(at, eastAt(at), 15 / world_.radiusKm());
            return height_m > 0 && std::abs(at.z()) < 0.85 &&
                   (!is_port || world_.ground().at(offing) < 0);
        };
        for (int attempt = 0; attempt < 10'000'000; ++attempt) {
            const Key key = key_(fact.id)(attempt);
            const Vec3 one = pointAt(
                LatLon{degrees(std::asin(key(0).uniform(-1, 1))), key(1).uniform(-180, 180)});
            const Vec3 other =
                travel(one, directionAt(one, key(2).uniform(0, 360)), apart_km / world_.radiusKm());
            if (suits(one) && suits(other)) {
                return {one, other};
            }
        }
        throw std::runtime_error("the world has too little land");
    }

    const World& world_;
    Key key_{11};
};

void measure(const QString& path, bool lists) {
    const std::shared_ptr<const World> world = openWorld(path).world;
    if (!world) {
        throw std::runtime_error("the file holds no world");
    }
    const Authored story = Plotter(*world).story();
    Audit audit;
    const double first_s = medianSeconds(1, [&] { audit = auditOf(world, story); });
    std::printf("%d facts at size %d: %.2f s on a world that is new, %d broken\n", kFacts,
                world->size(), first_s, audit.brokenCount());
    Authored edited = story;
    edited.places[0].at.lat_deg += 0.1;
    std::printf("After moving one town: %.3f s\n",
                medianSeconds(1, [&] { auditOf(world, edited, &audit); }));

    std::vector<double> seconds;
    int mended = 0;
    for (const Verdict& verdict : audit.verdicts) {
        std::vector<Remedy> moves;
        // Every third, which takes in each kind and each means of travel.
        if (!verdict.holds && verdict.fact % 3 == 0) {
            seconds.push_back(
                medianSeconds(1, [&] { moves = movesThatMend(audit, verdict.fact); }));
            mended += moves.empty() ? 0 : 1;
        }
        if (lists) {
            std::printf("%s %s\n", qPrintable(verdict.sentence), qPrintable(verdict.finding));
            for (const Remedy& move : moves) {
                std::printf("    %s, found in %.2f s\n", qPrintable(move.title), seconds.back());
            }
        }
    }
    std::ranges::sort(seconds);
    if (!seconds.empty()) {
        std::printf("A move mends %d of %zu broken facts: median %.2f s, worst %.2f s\n", mended,
                    seconds.size(), seconds[seconds.size() / 2], seconds.back());
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    try {
        measure(words.value(1), words.contains("--list"));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "time_facts WORLD.craton [--list]: %s\n", error.what());
        return 2;
    }
    return 0;
}
