#include "core/story/facts/judge.h"
#include "core/story/facts/sentence.h"
#include "core/story/lore/sight.h"
#include "core/story/wording.h"

namespace craton::checking {
namespace {

constexpr int kMonthsInYear = 12;

int monthAfter(int month, int months) {
    return (month - 1 + months + kMonthsInYear) % kMonthsInYear + 1;
}

} // namespace

Route Judge::routeOf(const Case& tried) const {
    const Fact& fact = tried.fact;
    if (fact.kind == Fact::Kind::Closed) {
        // Late summer, when a high pass is likeliest to be open.
        return wayfinder_.route(tried.one.at, tried.other.at, Travel::Horse,
                                monthAfter(wayfinder_.earlySummerAt(tried.one.at), 2));
    }
    return tried.other.place ? wayfinder_.route(tried.one.at, tried.other.at, fact.by, fact.month)
                             : wayfinder_.toCoast(tried.one.at, fact.by, fact.month);
}

Verdict Judge::journey(const Case& tried) const {
    const Route route = routeOf(tried);
    if (!route.isPossible()) {
        return {.finding = route.why, .unit = "days", .crux = route.barred_at};
    }
    const auto [least, most] = tried.fact.days;
    const double miss = std::max({0.0, least - route.days(), route.days() - most});
    Verdict verdict{.holds = miss == 0, .miss = miss, .unit = "days", .line = route.line()};
    const QString takes =
        tr("It takes %1, over %2.")
            .arg(dayCount(route.days(), miss < 10), distanceText(route.distanceKm()));
    const QString by = dayCount(std::max(miss, 0.1));
    const QString fault = route.days() > most ? tr("That is %1 too long.").arg(by)
                                              : tr("That is %1 too short.").arg(by);
    verdict.finding = verdict.holds ? takes : takes + ' ' + fault;
    return verdict;
}

QString Judge::closedSeason(const Vec3& pass, int month) const {
    const auto run = [&](int step) {
        int months = 0;
        while (months < kMonthsInYear - 1 &&
               wayfinder_.isClosed(pass, monthAfter(month, step * (months + 1)))) {
            ++months;
        }
        return months;
    };
    const int before = run(-1);
    const int after = run(1);
    const QString height = heightText(surfaceLevelM(world(), pass));
    if (after == kMonthsInYear - 1) {
        return tr("Snow shuts it all year, at %1.").arg(height);
    }
    return before + after == 0
               ? tr("Snow shuts it in %1 alone, at %2.").arg(monthText(month), height)
               : tr("Snow shuts it from %1 to %2, at %3.")
                     .arg(monthText(monthAfter(month, -before)),
                          monthText(monthAfter(month, after)), height);
}

Verdict Judge::openAt(const Vec3& pass, int month, const QString& finding) const {
    const std::optional<Vec3> snow = nearestWhere(world(), pass, kFarthestKm, [&](const Vec3& at) {
        return isDryLand(world(), at) && wayfinder_.isClosed(at, month);
    });
    Verdict verdict = snow ? missBy(pass, *snow, finding + ' ' + tr("The nearest deep snow is %1."))
                           : Verdict{.finding = finding};
    verdict.crux = pass;
    return verdict;
}

Verdict Judge::closedAt(const Case& tried, Depth depth) const {
    const Vec3& pass = tried.one.at;
    const int month = tried.fact.month == 0 ? wayfinder_.midwinterAt(pass) : tried.fact.month;
    const bool is_closed = isDryLand(world(), pass) && wayfinder_.isClosed(pass, month);
    if (depth == Depth::Brief) {
        return {.holds = is_closed};
    }
    if (is_closed) {
        return {.holds = true, .finding = closedSeason(pass, month), .crux = pass};
    }
    return openAt(pass, month,
                  tr("At %1 it stays open in %2.")
                      .arg(heightText(surfaceLevelM(world(), pass)), monthText(month)));
}

Verdict Judge::closedBetween(const Case& tried, Depth depth) const {
    const Route summer = routeOf(tried);
    if (!summer.isPossible()) {
        return {.holds = summer.obstacle == Obstacle::Snow,
                .finding = summer.why,
                .crux = summer.barred_at};
    }
    const Waypoint& summit = summer.summit();
    const int month = tried.fact.month == 0 ? wayfinder_.midwinterAt(summit.at) : tried.fact.month;
    const Waypoint* pass = nullptr;
    for (const Waypoint& point : summer.path) {
        if ((!pass || point.height_m > pass->height_m) && wayfinder_.isClosed(point.at, month)) {
            pass = &point;
        }
    }
    if (depth == Depth::Brief) {
        return {.holds = pass != nullptr};
    }
    Verdict verdict;
    if (pass) {
        const Route winter = wayfinder_.route(tried.one.at, tried.other.at, Travel::Horse, month);
        const QString round = winter.isPossible()
                                  ? tr("The way round takes %1 on horseback, instead of %2.")
                                        .arg(dayCount(winter.days()), dayCount(summer.days()))
                                  : tr("There is no way round.");
        verdict = {.holds = true,
                   .finding = closedSeason(pass->at, month) + ' ' + round,
                   .crux = pass->at};
    } else {
        verdict = openAt(summit.at, month,
                         tr("The way climbs to %1, and stays open in %2.")
                             .arg(heightText(summit.height_m), monthText(month)));
    }
    verdict.line = summer.line();
    return verdict;
}

} // namespace craton::checking
