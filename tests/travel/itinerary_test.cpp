#include "core/story/travel/itinerary.h"
#include "tests/names/crowded_map.h"
#include "tests/names/made_land.h"
#include "tests/travel/made_country.h"

using namespace craton;

namespace {

Itinerary told(const std::vector<Place>& places, const std::vector<NamedStop>& stops, Travel by) {
    Polyline points(stops.size());
    std::ranges::transform(stops, points.begin(), &NamedStop::at);
    return itineraryOf(madeLand(), places, stops, Wayfinder(madeLand(), places).route(points, by));
}

QStringList layersOf(const NameLayers& names) {
    QStringList titles;
    std::ranges::transform(names.layers, std::back_inserter(titles), &SheetLayer::name);
    return titles;
}

} // namespace

class ItineraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesWhatTheAuthorHasNamedInOrder() {
        const std::vector<Place> places{
            {"The Spine", "range", {0, kRidgeLonDeg}, 0},
            {"Ash", "river", {0, 10}, 1},
            {"King's Road", "road", {}, 2, {{3, -5}, {3, 5}}},
            {"%2 <b>Inn</b>", "village", {3, 0}, 3},
            {"Mark", "realm", {3, 0}, 4, {{8, -3}, {8, 3}, {-2, 3}, {-2, -3}}},
            {"Elsewhere", "town", {20, 0}, 5}};
        const Itinerary itinerary =
            told(places, {{ground(3, -16), "Harrow"}, {ground(3, 14), "Vael"}}, Travel::Horse);
        const QString text = itinerary.text();
        qsizetype from = 0;
        for (const char* words :
             {"Harrow to Vael on horseback, leaving in June", "Day 1. Leave Harrow. Ride",
              "Cross the Spine by a pass at", "along the King's Road", "Enter Mark.",
              "%2 <b>Inn</b>", "Cross the Ash by ferry.", "Arrive at Vael."}) {
            from = text.indexOf(words, from);
            QVERIFY2(from >= 0, qPrintable(words + ("\n" + text)));
        }
        QVERIFY(!text.contains("Elsewhere"));
    }

    void theDaysAddUpToTheJourney() {
        // Short enough for a line a day, and then long enough for runs of days.
        for (const double lon_deg : {2.0, 25.0}) {
            const std::vector<NamedStop> stops{
                {ground(6, -5)}, {ground(6, 0), "Mid"}, {ground(6, lon_deg)}};
            const Route route =
                Wayfinder(madeLand())
                    .route(std::array{stops[0].at, stops[1].at, stops[2].at}, Travel::Foot);
            const Itinerary itinerary = itineraryOf(madeLand(), {}, stops, route);
            double km = 0;
            int last = 0;
            for (const DayOfTravel& day : itinerary.days) {
                QCOMPARE(day.first, std::exchange(last, day.last) + 1);
                km += day.km;
            }
            QVERIFY(std::abs(km - route.distanceKm()) < 1e-6);
            QVERIFY(last > route.days() - 0.1 && last < route.days() + 1);
            QCOMPARE(std::ssize(itinerary.days) == last, lon_deg < 10);
            QVERIFY(itinerary.text().contains("Call at Mid."));
            QVERIFY(itinerary.heading.startsWith("6.0°N 5.0°W to "));
        }
    }

    void saysWhenAnEndWasMovedAndWhyThereIsNoWay() {
        const std::vector<NamedStop> stops{{ground(0, 28), "Harrow"}, {ground(0, 36.1), "Ys"}};
        const Itinerary voyage = told({}, stops, Travel::Sail);
        QCOMPARE(voyage.notes.size(), 1);
        QVERIFY(voyage.notes.front().startsWith("Harrow is inland"));
        const Itinerary walk = told({}, stops, Travel::Foot);
        QVERIFY(walk.days.empty() && walk.summary.contains("sea between"));
    }

    void aJourneyIsDottedAndNamedOnEveryStyleUnlessHidden() {
        const MapFrame frame = spreadOver({10, 5}, radians(90));
        const std::vector<Place> places{
            {"The Flight", "journey", {20, 5}, 7, {{20, -10}, {22, 5}, {20, 20}}}};
        for (const char* style : {"physical", "ink", "parchment", "satellite"}) {
            const NameLayers names =
                layOutNames(madeLand(), frame, {.places = places, .look = nameLookOf(style)});
            QCOMPARE(layersOf(names).front(), "Journeys");
            QCOMPARE(names.labels.size(), 1U);
            QVERIFY(names.unplaced.empty());
            const Shape& dots = names.lines.front();
            QVERIFY(dots.dashes_pt.size() == 2 && dots.dashes_pt[0] < 0.1 * dots.line_pt);
        }
        for (const Shown& shown : {Shown{.roads = false}, Shown{.hidden = {7}}}) {
            QVERIFY(
                layOutNames(madeLand(), frame, {.places = places, .shown = shown}).layers.empty());
        }
    }
};

QTEST_MAIN(ItineraryTest)
#include "itinerary_test.moc"
