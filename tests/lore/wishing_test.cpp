#include "core/pipeline/pipeline.h"
#include "core/story/lore/finder.h"
#include "core/story/lore/known_names.h"
#include "core/story/lore/name_ideas.h"
#include "core/story/lore/tongue.h"

#include <QRegularExpression>
#include <QSet>
#include <QTest>

using namespace craton;
using namespace craton::lore;

namespace {

Place realmRound(LatLon middle, double half_deg, int id, int tongue = 0) {
    const auto [lat, lon] = middle;
    return {.name = "Realm " + std::to_string(id),
            .kind = "realm",
            .at = middle,
            .id = id,
            .points = {{lat - half_deg, lon - half_deg},
                       {lat - half_deg, lon + half_deg},
                       {lat + half_deg, lon + half_deg},
                       {lat + half_deg, lon - half_deg}},
            .tongue = tongue};
}

QString titlesOf(const PlaceWish& wish, std::span<const Place> places) {
    QStringList titles;
    for (const Condition& condition : wish.conditions) {
        titles << titleOf(condition, places);
    }
    return titles.join("; ");
}

} // namespace

class WishingTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const World> world_;

    double kmBetween(const Vec3& a, const Vec3& b) const {
        return angleBetween(a, b) * world_->radiusKm();
    }
    /// The lowest and the highest ground within reach.
    std::pair<float, float> heightsRound(const Vec3& point, double reach_km) const {
        std::vector<float> heights_m;
        for (int k = 0; k < 2000; ++k) {
            const double away_rad = std::sqrt(k / 2000.0) * reach_km / world_->radiusKm();
            heights_m.push_back(
                world_->ground().at(travel(point, directionAt(point, 137.5 * k), away_rad)));
        }
        const auto [lowest_m, highest_m] = std::ranges::minmax(heights_m);
        return {lowest_m, highest_m};
    }

private slots:
    void initTestCase() {
        const Recipe recipe{.seed = 1, .size = 1024};
        world_ = std::make_shared<const World>(Pipeline().run(recipe));
    }

    void aWishIsReadAsConditions_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("titles");
        QTest::addColumn<QString>("unknown");
        const auto row = [](const char* text, const char* titles, const char* unknown = "") {
            QTest::newRow(text) << QString(text) << QString(titles) << QString(unknown);
        };
        row("a harbour below mountains, with mild winters",
            "A sheltered harbour; Below mountains; Mild winters");
        row("HARBOR under the Mountains where winters are mild",
            "A sheltered harbour; Below mountains; Mild winters");
        row("a desert city on a big river", "In desert; On a great river");
        row("a mountain pass, no snow, with dragons", "In a pass; Not: snow in winter", "dragons");
        row("far from the sea but not far from a lake", "Far inland; By a lake");
        row("cold, winters", "Cold all year", "winters");
        row("on the coast north of ys", "On the coast; North of Ÿs");
        row("near Riverrun, nowhere near the grey teeth", "Near Riverrun; Far from the Grey Teeth");
        row("east of the mountains", "Below mountains", "east of");
        row("<b>%1</b> 山", "", "b 1 山");
        row(" ,, ", "");
    }
    void aWishIsReadAsConditions() {
        QFETCH(const QString, text);
        const std::vector<Place> places{{"Ÿs", "port", {}, 1},
                                        {"Riverrun", "town", {}, 2},
                                        {"The Grey Teeth", "range", {}, 3},
                                        {"", "town", {}, 4}};
        const PlaceWish wish = readWish(text, places);
        QTEST(titlesOf(wish, places), "titles");
        QTEST(wish.unknown.join(' '), "unknown");
    }

    void everyPhraseAsksForItsOwnTrait() {
        for (const Trait& trait : traitTable()) {
            for (const QString& phrase : QString(trait.words).remove('*').split('|')) {
                const PlaceWish wish = readWish(phrase, {});
                QVERIFY2(wish.conditions == std::vector<Condition>{{&trait}} &&
                             wish.unknown.isEmpty(),
                         qPrintable(phrase));
            }
        }
    }

    void theHarboursFoundAreAsWishedRankedAndApart() {
        const std::vector<Finding> found =
            findPlaces(world_, {}, readWish("a harbour below mountains, with mild winters", {}));
        QVERIFY(found.size() >= 3);
        for (std::size_t k = 0; k < found.size(); ++k) {
            const Vec3& at = found[k].at;
            QVERIFY(found[k].misses.isEmpty() && found[k].reasons.size() == 3);
            QVERIFY(found[k].kind == PlaceKind::Port);
            QVERIFY(world_->ground().at(at) > 0 && world_->ground().nearest(at) > 0);
            QVERIFY(heightsRound(at, 35).first < 0);
            QVERIFY(heightsRound(at, 85).second > world_->ground().at(at) + 750);
            const LocalClimate year = climateAt(planetOf(world_->recipe.parameters),
                                                *world_->climate, world_->ground(), at);
            QVERIFY(std::ranges::min(year.temperature_c) >= 4);
            for (std::size_t before = 0; before < k; ++before) {
                QVERIFY(found[before].score >= found[k].score);
                QVERIFY(kmBetween(found[before].at, at) > 800);
            }
        }
    }

    void aWishThatNoPlaceMeetsSaysWhatIsMissed() {
        const std::vector<Finding> found = findPlaces(world_, {}, readWish("jungle, glacier", {}));
        QVERIFY(!found.empty());
        for (const Finding& finding : found) {
            QCOMPARE(finding.misses.size(), 1);
        }
        const Vec3 pole = Vec3::UnitZ();
        QVERIFY(findPlaces(world_, {}, readWish("jungle", {}), {pole, 0.3}).empty());
    }

    void namesAndAreasBoundTheSearch() {
        const Vec3 middle = findPlaces(world_, {}, readWish("far inland, temperate", {})).at(0).at;
        const LatLon harrow = latLonOf(middle);
        const std::vector<Place> places{{"Harrow", "town", harrow, 1}, realmRound(harrow, 4, 2)};
        const std::vector<Finding> north =
            findPlaces(world_, places, readWish("north of Harrow", places));
        const std::vector<Finding> within =
            findPlaces(world_, places, readWish("in realm 2", places));
        const std::vector<Finding> near = suggestTowns(world_, places, {}, {middle, 0.1});
        QVERIFY(north.size() > 2 && within.size() > 2 && near.size() > 2);
        for (const Finding& finding : north) {
            QVERIFY(latLonOf(finding.at).lat_deg > harrow.lat_deg);
        }
        for (const Finding& finding : within) {
            QVERIFY(std::abs(latLonOf(finding.at).lat_deg - harrow.lat_deg) < 4.1);
            QVERIFY(std::abs(latLonOf(finding.at).lon_deg - harrow.lon_deg) < 4.1);
        }
        for (const Finding& finding : near) {
            QVERIFY(angleBetween(finding.at, middle) <= 0.1 && kmBetween(finding.at, middle) > 50);
        }
    }

    void townsAreSuggestedForSeveralReasonsAndNotWhereOneStands() {
        const std::vector<Finding> towns = suggestTowns(world_, {});
        QCOMPARE(std::ssize(towns), kMostFindings);
        QSet<int> kinds;
        for (const Finding& town : towns) {
            QVERIFY(!town.reasons.isEmpty() && world_->ground().at(town.at) > 0);
            QVERIFY(world_->surface->cover.temperature_c.at(town.at) > -5);
            kinds << static_cast<int>(town.kind);
        }
        QVERIFY(kinds.size() > 1);
        const std::vector<Place> built{{"First", "city", latLonOf(towns.front().at), 1}};
        for (const Finding& town : suggestTowns(world_, built)) {
            QVERIFY(kmBetween(town.at, towns.front().at) > 90);
        }
    }

    void aRealmsPeaksShareAWordThatItsNeighbourLacks() {
        const std::vector<Place> realms{realmRound({0, 0}, 10, 1), realmRound({0, 30}, 10, 2)};
        QCOMPARE(realmAt(realms, pointAt(LatLon{0, 180})), nullptr);
        QStringList words;
        for (const Place& realm : realms) {
            words << Tongue(tongueNumberOf(&realm)).wordFor(Notion::Mount);
            for (int k = 0; k < 10; ++k) {
                const Place peak{"", "peak", {k - 5.0, realm.at.lon_deg}, 9};
                const std::vector<NameIdea> ideas = nameIdeasFor(world_, realms, peak, 3);
                QCOMPARE(ideas.size(), 3U);
                QVERIFY(ideas == nameIdeasFor(world_, realms, peak, 3));
                QVERIFY(ideas != nameIdeasFor(world_, realms, peak, 3, 1));
                QVERIFY(ideas[0].meaning.endsWith("mount"));
                QVERIFY(ideas[0].name.contains(words.back(), Qt::CaseInsensitive));
            }
        }
        QVERIFY(words[0] != words[1]);
    }

    void namesCanBeSaidAndAreNeitherRudeNorTakenNorShared() {
        const QRegularExpression shape("^[A-Z][a-z]{1,10}( [A-Z][a-z]{1,10})?$");
        const QRegularExpression digraph("[tscpkzr]h|ng|ck");
        const QRegularExpression knot("[^aeiouy ]{4}|[aeiou]{3}");
        const QRegularExpression rude(
            "f+u+c*k|shit|[ck]unt|piss|nigg|fag|anus|slut|\\bass\\b|\\bpoo\\b");
        QHash<QString, int> owners;
        int shared = 0;
        for (int tongue = 1; tongue <= 48; ++tongue) {
            std::vector<Place> places{realmRound({0, 0}, 40, 1, tongue)};
            for (const PlaceKindSpec& spec : placeKinds()) {
                const Place place{.kind = spec.name, .at = {10, 10}, .id = 2, .tongue = tongue};
                const std::vector<NameIdea> ideas = nameIdeasFor(world_, places, place, 6);
                QCOMPARE(ideas.size(), 6U);
                for (const NameIdea& idea : ideas) {
                    const QString sounds = idea.name.toLower().replace(digraph, "x");
                    QVERIFY2(idea.name.contains(shape) && !sounds.contains(knot) &&
                                 !idea.name.toLower().contains(rude),
                             qPrintable(idea.name));
                    QVERIFY(owners.value(idea.name) != tongue);
                    shared += owners.contains(idea.name) ? 1 : 0;
                    owners[idea.name] = tongue;
                    places.push_back({idea.name.toStdString()});
                }
            }
        }
        QVERIFY2(100 * shared < owners.size(), qPrintable(QString::number(shared)));
        QVERIFY(isRude("Phuckton") && isRude("Al Ass") && isRude("Shi Tal") && !isRude("Lassen"));
    }
};

QTEST_GUILESS_MAIN(WishingTest)
#include "wishing_test.moc"
