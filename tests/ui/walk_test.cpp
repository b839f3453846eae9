// A novelist's first sitting, from opening the studio to the maps for the book. docs/tutorial.md
// tells the same walk.

#include "core/atlas/names/features.h"
#include "core/closeup/frame.h"
#include "core/story/lore/sight.h"
#include "core/strokes/stroke_shape.h"
#include "tests/sketch/drawn_pictures.h"
#include "tests/ui/sitting.h"
#include "ui/look/studio_style.h"
#include "ui/publish/proof_press.h"
#include "ui/start/drawing_page.h"
#include "ui/story/facts/fact_desk.h"
#include "ui/story/lore/hover_row.h"
#include "ui/window/banner.h"

#include <QAbstractItemView>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTemporaryDir>

#include <set>

using namespace craton;

namespace {

constexpr double kPlanetKm = 6371;
constexpr LatLon kOtherContinent{-15, 75};
constexpr LatLon kIsland{-25, 17};

/// The middle of the land within 3,500 km of a point, found again from each answer.
Vec3 heartOfLandNear(const World& world, Vec3 point) {
    const Grid grid(128);
    for (int pass = 0; pass < 4; ++pass) {
        Vec3 sum = Vec3::Zero();
        for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
            const Vec3 centre = grid.centre(cell);
            if (world.ground().at(centre) > 0 && angleBetween(centre, point) * kPlanetKm < 3500) {
                sum += centre;
            }
        }
        point = sum.normalized();
    }
    return point;
}

/// Places by kilometres east and north of one point, on the turned map.
class Country {
public:
    Country(const Turn& turn, const Vec3& origin)
        : turn_(turn), origin_(turn.latLonOnMap(origin)) {}

    Vec3 at(double east_km, double north_km) const {
        const double lat_deg = origin_.lat_deg + degrees(north_km / kPlanetKm);
        return turn_.groundAt(
            {lat_deg, origin_.lon_deg + degrees(east_km / kPlanetKm) / std::cos(radians(lat_deg))});
    }

    /// Along 1,000 km from south to north.
    double mean(const Field<float>& field, double east_km) const {
        double sum = 0;
        for (int step = -5; step <= 5; ++step) {
            sum += field.at(at(east_km, 100.0 * step));
        }
        return sum / 11;
    }

private:
    Turn turn_;
    LatLon origin_;
};

bool isDesert(const World& world, const Vec3& point) {
    const Biome biome = world.surface->cover.biome.nearest(point);
    return biome == Biome::ColdDesert || biome == Biome::HotDesert;
}

double greatestDischargeNear(const World& world, const Vec3& point) {
    float most_m3s = 0;
    for (const River& river : world.surface->water.rivers) {
        for (std::size_t index = 0; index < river.points.size(); ++index) {
            if (angleBetween(river.points[index], point) * kPlanetKm < 150) {
                most_m3s = std::max(most_m3s, river.discharge_m3s[index]);
            }
        }
    }
    return most_m3s;
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::unique_ptr<Sitting> sitting_;
    /// The middle of the main continent.
    Vec3 heart_ = Vec3::UnitX();
    Vec3 desert_ = Vec3::UnitX();
    Authored first_draft_;

    Turn turn() { return Turn(sitting_->recipe().parameters); }

    void settle() {
        Sitting::waitFor([&] { return sitting_->document().state() != Document::State::Working; });
        QCOMPARE(sitting_->document().state(), Document::State::Finished);
        QVERIFY(!sitting_->lookFor<Banner>());
    }

    void openTheStudio() {
        sitting_ = std::make_unique<Sitting>();
        sitting_->window().welcome();
        sitting_->window().resize(1200, 700);
        sitting_->document().reset({{.size = kDraftSize}});
        settle();
        const Camera& camera = sitting_->studio().camera;
        const double first_lon_deg = camera.viewpoint().centre.lon_deg;
        Sitting::waitFor(
            [&] { return std::abs(camera.viewpoint().centre.lon_deg - first_lon_deg) > 1; });
        sitting_->type(Qt::Key_V);
        const Viewpoint touched = camera.viewpoint();
        QTest::qWait(400);
        QVERIFY(camera.viewpoint() == touched);
    }

    /// A new world has a seed that nobody can foresee.
    void typeTheSeed() {
        sitting_->find<QLineEdit>("Seed").setText("7");
        QTest::keyClick(&sitting_->find<QLineEdit>("Seed"), Qt::Key_Return);
        settle();
    }

    void paintThreeNuclei() {
        sitting_->type(Qt::Key_N, Qt::ControlModifier);
        sitting_->push("empty ocean");
        typeTheSeed();
        sitting_->pick("continent");
        for (const auto& [place, width_km] :
             {std::pair<LatLon, double>{{0, 0}, 5000}, {kOtherContinent, 3600}, {kIsland, 700}}) {
            sitting_->lookAt(place);
            sitting_->find<QDoubleSpinBox>("Width").setValue(width_km);
            sitting_->clickAt(place);
        }
        settle();
        for (const Nucleus& nucleus : sitting_->recipe().nuclei) {
            QVERIFY(sitting_->world().ground().at(pointAt(nucleus.at)) > 0);
        }
        heart_ = heartOfLandNear(sitting_->world(), pointAt(LatLon{0, 0}));
    }

    void startFromThePhoto() {
        const QString photo = folder_.filePath("sketch.jpg");
        QVERIFY(drawn::pencilPhoto().save(photo));
        sitting_->type(Qt::Key_N, Qt::ControlModifier);
        sitting_->push("my drawing");
        sitting_->choosePath(photo);
        Sitting::waitFor([&] { return sitting_->find<DrawingPage>().isReady(); });
        sitting_->push("start");
        Sitting::waitFor([&] { return sitting_->recipe().patch(kDrawingPatch) != nullptr; });
        typeTheSeed();
        heart_ = heartOfLandNear(sitting_->world(), pointAt(LatLon{0, -35}));
    }

    void turnTheContinentIntoTheTemperateZone() {
        const double before_c =
            Country(turn(), heart_).mean(sitting_->world().surface->cover.temperature_c, 0);
        const LatLon from = turn().latLonOnMap(heart_);
        const LatLon to{42, from.lon_deg};
        QVERIFY(std::abs(from.lat_deg) < 23);
        sitting_->lookAt({(from.lat_deg + to.lat_deg) / 2, from.lon_deg});
        sitting_->pick("turn");
        sitting_->drag(sitting_->positionOf(heart_), sitting_->positionOf(turn().groundAt(to)));
        settle();
        QVERIFY(std::abs(turn().latLonOnMap(heart_).lat_deg - 42) < 1);
        const double after_c =
            Country(turn(), heart_).mean(sitting_->world().surface->cover.temperature_c, 0);
        QVERIFY(after_c > 0 && after_c < 18 && after_c < before_c - 5);
    }

    void paintARangeAndSeeItsShadow() {
        const Country country(turn(), heart_);
        const auto before = sitting_->document().world();
        sitting_->lookAt(turn().latLonOnMap(heart_), 1.3);
        sitting_->pick("range");
        sitting_->dragAlong({latLonOf(country.at(-700, 1400)), latLonOf(country.at(-700, 0)),
                             latLonOf(country.at(-700, -1400))});
        settle();
        const World& after = sitting_->world();
        const auto wetting = [&](double east_km) {
            return country.mean(after.surface->cover.precipitation_mm, east_km) /
                   country.mean(before->surface->cover.precipitation_mm, east_km);
        };
        QVERIFY(country.mean(after.ground(), -700) > country.mean(before->ground(), -700) + 1500);
        QVERIFY(wetting(-1150) > 1.1);
        QVERIFY(wetting(-400) < 0.5);
        for (const double north_km : {0, -200, 200, -400, 400}) {
            desert_ = country.at(-500, north_km);
            if (isDesert(after, desert_)) {
                return;
            }
        }
        QFAIL("No desert lies behind the range.");
    }

    void askForARiverThroughTheDesert() {
        const Country country(turn(), heart_);
        const double before_m3s = greatestDischargeNear(sitting_->world(), desert_);
        double coast_km = 0;
        while (sitting_->world().ground().at(country.at(coast_km, -500)) > 0) {
            coast_km += 100;
        }
        sitting_->pick("river");
        sitting_->dragAlong({latLonOf(country.at(-600, 600)), latLonOf(desert_),
                             latLonOf(country.at(200, -500)),
                             latLonOf(country.at(coast_km + 100, -500))});
        settle();
        const World& world = sitting_->world();
        // The Nile brings about 2,800 m³/s to Egypt.
        QVERIFY(greatestDischargeNear(world, desert_) > std::max(500.0, 3 * before_m3s));
        QVERIFY(greatestDischargeNear(world, country.at(coast_km - 200, -500)) > 1000);
        QVERIFY(isDesert(world, country.at(-500, -200)) || isDesert(world, country.at(-400, 200)));
    }

    const Authored& story() { return sitting_->document().committed(); }
    FactDesk& desk() { return sitting_->studio().toolbox.selectable<FactDesk>(); }
    const Place& placeCalled(const std::string& name) {
        return story().places.at(std::ranges::find(story().places, name, &Place::name) -
                                 story().places.begin());
    }
    Vec3 whereIs(const std::string& name) { return pointAt(placeCalled(name).at); }
    void lookAt(const Vec3& point, double zoom) {
        sitting_->lookAt(turn().latLonOnMap(point), zoom);
    }
    static double kmApart(const Vec3& one, const Vec3& other) {
        return angleBetween(one, other) * kPlanetKm;
    }

    void awaitVerdicts() {
        settle();
        Sitting::waitFor([&] { return desk().watch().isCurrent() && !desk().isBusy(); });
    }

    /// Opens a chooser's list, and picks an entry with the keys.
    void choose(const QString& chooser_name, const QString& text) {
        auto& box = sitting_->find<QComboBox>(chooser_name);
        QVERIFY2(box.findText(text) >= 0, qPrintable(text));
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(box.findText(text), 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
    }

    void fillIn(const QString& field_name, const QString& text) {
        auto& field = sitting_->find<QWidget>(field_name);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text + '\r');
    }

    void name(const QString& kind, const QString& called, const std::function<void()>& point) {
        const std::size_t count = story().places.size();
        sitting_->pick("name " + kind);
        point();
        Sitting::waitFor([&] { return story().places.size() > count; }, kPatienceMs / 4);
        fillIn("place name", called);
        QCOMPARE(story().places.back().name, called.toStdString());
    }

    void name(const QString& kind, const QString& called, const Vec3& at) {
        lookAt(at, 4);
        name(kind, called, [&] { sitting_->click(sitting_->positionOf(at)); });
    }

    /// Of the great river, the point that is nearest to another.
    Vec3 bankNear(const Vec3& point) {
        Vec3 best = -point;
        for (const River& river : sitting_->world().rivers()) {
            for (std::size_t k = 0; k < river.points.size(); ++k) {
                const bool is_nearer = river.points[k].dot(point) > best.dot(point);
                best = is_nearer && river.discharge_m3s[k] > 1000 ? river.points[k] : best;
            }
        }
        return best;
    }

    void placeHarrowVaelAndYs() {
        sitting_->type(Qt::Key_M);
        sitting_->type(Qt::Key_F3);
        name("capital", "Harrow", Country(turn(), heart_).at(-1250, 0));
        name("city", "Vael", bankNear(desert_));
        Vec3 quay = pointAt(kIsland);
        const auto seaward = [&] { return (quay + 0.01 * heart_).normalized(); };
        while (sitting_->world().ground().at(seaward()) > 0) {
            quay = seaward();
        }
        name("port", "Ys", quay);
    }

    void state(const QString& kind, const QString& place, const QString& other = {}) {
        sitting_->push("state a fact");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(&sitting_->action("fact: " + kind)).center());
        choose("fact place", place);
        if (!other.isEmpty()) {
            choose("fact other", other);
        }
    }

    void stateThePlotsFacts() {
        sitting_->action("story mode").trigger();
        state("journey", "Harrow", "Vael");
        choose("fact means", "on horseback");
        fillIn("fewest days", "18");
        fillIn("most days", "22");
        state("closed", "Harrow", "Vael");
        state("desert", "Vael");
        state("river", "Vael");
        choose("fact river size", "a big river");
        state("island", "Ys");
        state("journey", "Ys", "the nearest coast");
        choose("fact means", "under sail");
        fillIn("fewest days", "2.5");
        fillIn("most days", "3.5");
        awaitVerdicts();
        for (int id = 0; const char* sentence :
                         {"Harrow to Vael takes 18 to 22 days on horseback.",
                          "The pass between Harrow and Vael is closed in winter.",
                          "Vael is in a desert.", "Vael is on a big river.", "Ys is on an island.",
                          "Ys is about 3 days from the coast under sail."}) {
            QCOMPARE(sitting_->find<QAbstractButton>(QString("fact %1").arg(id++)).accessibleName(),
                     sentence);
        }
    }

    QString lamp() { return sitting_->find<QAbstractButton>("broken facts").text(); }

    void mendWhatDoesNotHold() {
        QVERIFY(lamp() != "No fact broken");
        for (std::size_t round = 0; round < story().facts.size(); ++round) {
            const std::vector<Verdict> verdicts = desk().watch().audit()->verdicts;
            const auto broken = std::ranges::find_if(verdicts, &Verdict::isBroken);
            if (broken == verdicts.end()) {
                break;
            }
            if (desk().current() == nullptr || desk().current()->id != broken->fact) {
                sitting_->push(QString("fact %1").arg(broken->fact));
            }
            const int steps = sitting_->undoSteps();
            sitting_->push("make it so");
            awaitVerdicts();
            QVERIFY2(!desk().remedies().empty(), qPrintable(broken->sentence + broken->finding));
            qInfo("%s %s %s", qPrintable(broken->sentence), qPrintable(broken->finding),
                  qPrintable(desk().remedies().front().title));
            sitting_->push("apply remedy");
            awaitVerdicts();
            QCOMPARE(sitting_->undoSteps(), steps + 1);
            QVERIFY(desk().watch().audit()->verdictOn(broken->fact)->holds);
        }
        QCOMPARE(lamp(), "No fact broken");
    }

    void askWhyAndPlayTheHistory() {
        const Vec3 desert = Country(turn(), heart_).at(-400, -300);
        lookAt(desert, 4);
        sitting_->pick("ask");
        sitting_->click(sitting_->positionOf(desert));
        const auto said = [&](const QString& title) {
            return sitting_->find<HoverRow>(title).findChildren<QLabel*>().last()->text();
        };
        QVERIFY2(said("A rain shadow").contains("the range that you painted"),
                 qPrintable(said("A rain shadow")));
        sitting_->click(sitting_->positionOf(Country(turn(), heart_).at(-700, -500)));
        QVERIFY(said("Your range").contains("million years ago"));
        QTest::mouseClick(
            sitting_->find<HoverRow>("Your range").findChild<QToolButton*>("play cause"),
            Qt::LeftButton);
        const Lens& lens = sitting_->studio().lens;
        Sitting::waitFor([&] { return lens.myrAgo() > 0; });
        const double first_myr = lens.myrAgo();
        Sitting::waitFor([&] { return lens.myrAgo() < first_myr; });
        QTest::keyClick(&sitting_->find<QSlider>("Timeline"), Qt::Key_End);
        QCOMPARE(lens.myrAgo(), 0.0);
    }

    void makeTheKingdomACloseUp() {
        const Country near(turn(), whereIs("Harrow"));
        lookAt(near.at(0, 0), 8);
        sitting_->pick("closeup");
        sitting_->click(sitting_->positionOf(near.at(0, 0)));
        lookAt(near.at(0, 0), 36);
        sitting_->pick("range");
        sitting_->dragAlong({latLonOf(near.at(-40, 45)), latLonOf(near.at(10, 55))});
        sitting_->pick("river");
        sitting_->dragAlong({latLonOf(near.at(-15, 35)), latLonOf(near.at(-20, -30))});
        settle();
        const Recipe& recipe = sitting_->recipe();
        QCOMPARE(ownerOf(recipe, recipe.strokes.end()[-2]), 0);
        QCOMPARE(ownerOf(recipe, recipe.strokes.back()), 0);
        QVERIFY(surfaceLevelM(sitting_->world(), near.at(-15, 50)) >
                sitting_->world().ground().at(near.at(-15, 50)) + 200);
        QVERIFY(findFeature(sitting_->world(), PlaceKind::River, near.at(-17, 5), 4 / kPlanetKm));
    }

    void nameTheLandAndDrawTheBorder() {
        const Country country(turn(), heart_);
        double shore_km = -1200;
        while (sitting_->world().ground().at(country.at(shore_km, 0)) > -500) {
            shore_km -= 100;
        }
        name("sea", "The Sundering Sea", country.at(shore_km - 300, 0));
        name("range", "The Stormwall", country.at(-700, 500));
        name("river", "Serrin", bankNear(country.at(200, -500)));
        lookAt(whereIs("Harrow"), 4);
        const Country near(turn(), whereIs("Harrow"));
        name("realm", "Harrowmark", [&] {
            sitting_->dragAlong({latLonOf(near.at(-400, 500)), latLonOf(near.at(400, 500)),
                                 latLonOf(near.at(400, -500)), latLonOf(near.at(-400, -500)),
                                 latLonOf(near.at(-400, 450))});
        });
        awaitVerdicts();
        QVERIFY(featureOf(sitting_->document().world(), placeCalled("Harrowmark"))
                    ->shareAt(whereIs("Harrow")) > 0.5F);
        QVERIFY(desk().watch().audit()->flags.empty());
    }

    void flyDownToThePass() {
        const Vec3 pass = desk().watch().audit()->verdictOn(1)->crux.value();
        sitting_->pick("select");
        lookAt(pass, 20);
        sitting_->type(Qt::Key_G);
        const Camera& camera = sitting_->studio().camera;
        Sitting::waitFor([&] {
            sitting_->turnWheel(sitting_->positionOf(pass), 3);
            return camera.viewpoint().range() * kPlanetKm < 60;
        });
        sitting_->waitUntilAtRest();
        const QImage view = sitting_->viewPicture();
        QVERIFY(view.rect().contains(sitting_->positionOf(pass).toPoint()));
        QVERIFY(blueShare(view, sitting_->positionOf(pass), 20) < 0.5);
        QVERIFY(changedShare(view, view.mirrored()) > 0.1);
        sitting_->type(Qt::Key_M);
    }

    void saveQuitAndOpenAgain() {
        sitting_->action("story mode").trigger();
        sitting_->push("drafts tab");
        fillIn("draft name", "first draft");
        Sitting::waitFor([&] { return !story().drafts.empty(); });
        const QString path = folder_.filePath("first draft.craton");
        sitting_->type(Qt::Key_S, Qt::ControlModifier);
        sitting_->choosePath(path);
        Sitting::waitFor([&] { return !sitting_->window().isWindowModified(); });
        awaitVerdicts();
        const Authored saved = story();
        const Field<float> ground_m = sitting_->world().ground();
        const std::vector<Verdict> verdicts = desk().watch().audit()->verdicts;
        sitting_->type(Qt::Key_Q, Qt::ControlModifier);
        Sitting::waitFor([&] { return !sitting_->window().isVisible(); });

        sitting_.reset();
        sitting_ = std::make_unique<Sitting>(QSize(1200, 700));
        sitting_->type(Qt::Key_M);
        sitting_->type(Qt::Key_O, Qt::ControlModifier);
        sitting_->choosePath(path);
        Sitting::waitFor([&] { return sitting_->document().world() != nullptr; });
        QCOMPARE(sitting_->document().state(), Document::State::Finished);
        awaitVerdicts();
        first_draft_ = story();
        QVERIFY(saved.recipe == story().recipe && saved.places == story().places &&
                saved.facts == story().facts);
        QCOMPARE(story().drafts.size(), 1U);
        QVERIFY(sitting_->world().ground() == ground_m);
        for (const Verdict& verdict : verdicts) {
            QCOMPARE(desk().watch().audit()->verdictOn(verdict.fact)->finding, verdict.finding);
        }
    }

    /// How far east of the continent's middle the range's name finds its crest.
    double crestKm() {
        const Polyline spine =
            featureOf(sitting_->document().world(), placeCalled("The Stormwall"))->spine;
        const Vec3 middle = turn().toMap(spine[spine.size() / 2]);
        return std::remainder(latLonOf(middle).lon_deg - turn().latLonOnMap(heart_).lon_deg, 360) *
               radians(kPlanetKm) * std::cos(radians(latLonOf(middle).lat_deg));
    }

    void moveTheRangeEast() {
        const auto before = sitting_->document().world();
        const double crest_before_km = crestKm();
        lookAt(heart_, 3);
        // Half way between two of its handles, which would bend it.
        const Polyline handles = respaced(lineOf(sitting_->recipe().strokes.front()),
                                          72 * sitting_->projection()->radiansPerPixel());
        const Vec3 held = (handles[1] + handles[2]).normalized();
        sitting_->click(sitting_->positionOf(held));
        sitting_->drag(sitting_->positionOf(held),
                       sitting_->positionOf(Country(turn(), held).at(200, 0)));
        QCOMPARE(sitting_->document().undoStack().undoText(), "Move stroke");
        awaitVerdicts();

        QVERIFY2(std::abs(crestKm() - crest_before_km - 200) < 110,
                 qPrintable(QString::number(crestKm() - crest_before_km)));
        QVERIFY(desk().watch().audit()->flags.empty());
        QCOMPARE(story().places.size(), first_draft_.places.size());
        for (const Place& was : first_draft_.places) {
            QVERIFY(was.name == "The Stormwall" || placeCalled(was.name).at == was.at);
        }
        const Field<float>& ground_m = sitting_->world().ground();
        for (Cell cell = 0; cell < ground_m.size(); ++cell) {
            QVERIFY(kmApart(ground_m.grid().centre(cell), pointAt(kOtherContinent)) > 2000 ||
                    ground_m[cell] == before->ground()[cell]);
        }
        sitting_->push("broken facts");
        QVERIFY(sitting_->find<QLabel>("last edit broke").text().contains("Vael"));
    }

    void undoRedoAndCompare() {
        const Authored second_draft = story();
        sitting_->type(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(story() == first_draft_);
        sitting_->type(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(story() == second_draft);
        awaitVerdicts();
        sitting_->push("drafts tab");
        sitting_->push("compare draft");
        auto& changes = sitting_->find<QListWidget>("changes");
        for (const char* change : {"^Broke: .*Vael", "stroke .* moved (19|20|21). km"}) {
            QVERIFY2(!changes.findItems(change, Qt::MatchRegularExpression).isEmpty(), change);
        }
        const auto panes = sitting_->window().findChildren<WorldPane*>();
        QCOMPARE(std::ranges::count_if(panes, &QWidget::isVisible), 2);
        sitting_->push("Stop comparing");
    }

    QString exportPageAs(const QString& file_name) {
        const QString path = folder_.filePath(file_name);
        sitting_->push("export page");
        sitting_->choosePath(path);
        Sitting::waitFor([&] {
            return !sitting_->studio().files.isExporting() &&
                   (QFile::exists(path) || sitting_->lookFor<Banner>() != nullptr);
        });
        return path;
    }

    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::set<int> labelledIds() {
        const auto* press = sitting_->window().findChild<ProofPress*>();
        Sitting::waitFor([&] { return !press->isBusy() && press->proof(); });
        std::set<int> ids;
        for (const PlacedLabel& label : press->proof()->composed.names.labels) {
            ids.insert(label.id);
        }
        return ids;
    }

    void exportTheSpreadWithoutItsSpoilers() {
        // The spine of the book falls between the two.
        lookAt((whereIs("Harrow") + whereIs("Vael")).normalized(), 8);
        sitting_->action("publish mode").trigger();
        choose("Shows", "What I was looking at");
        choose("Size", "6 × 9 inches");
        choose("Layout", "Two facing pages");
        const int secret = placeCalled("Vael").id;
        QVERIFY(labelledIds().contains(secret));
        auto& places = sitting_->find<QListWidget>("Places on this page");
        places.setCurrentItem(places.findItems("Vael", Qt::MatchStartsWith).at(0));
        QTest::keyClick(&places, Qt::Key_Space);
        QVERIFY(!labelledIds().contains(secret) &&
                labelledIds().contains(placeCalled("Harrow").id));
        QCOMPARE(story().pages.at(0).style, "ink");
        const QByteArray pdf = bytesOf(exportPageAs("book one.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && pdf.size() > 20000);
    }

    void exportForTheWebAndTheIllustrator() {
        sitting_->push("add page");
        choose("Style", "Physical");
        choose("Printer", "None: for a screen");
        fillIn("Sharpness", "72");
        const QImage picture(exportPageAs("site.png"));
        QCOMPARE(picture.size(), QSize(864, 648));
        QVERIFY(!picture.allGray());
        const QByteArray layers = bytesOf(exportPageAs("illustrator.ora"));
        QVERIFY(layers.contains("image/openraster") && layers.count(".png") > 8);
    }

    void walk(std::initializer_list<void (WalkTest::*)()> steps) {
        for (const auto step : steps) {
            if (!QTest::currentTestFailed()) {
                (this->*step)();
            }
        }
    }

private Q_SLOTS:
    void initTestCase() { applyStudioStyle(); }
    void cleanup() { sitting_.reset(); }

    void fromASketchToAGreatRiver() {
        walk({&WalkTest::openTheStudio, &WalkTest::startFromThePhoto,
              &WalkTest::turnTheContinentIntoTheTemperateZone,
              &WalkTest::paintARangeAndSeeItsShadow, &WalkTest::askForARiverThroughTheDesert});
    }

    void fromThreeNucleiToTheBooksMaps() {
        walk({&WalkTest::openTheStudio, &WalkTest::paintThreeNuclei,
              &WalkTest::turnTheContinentIntoTheTemperateZone,
              &WalkTest::paintARangeAndSeeItsShadow, &WalkTest::askForARiverThroughTheDesert,
              &WalkTest::placeHarrowVaelAndYs, &WalkTest::stateThePlotsFacts,
              &WalkTest::mendWhatDoesNotHold, &WalkTest::askWhyAndPlayTheHistory,
              &WalkTest::makeTheKingdomACloseUp, &WalkTest::nameTheLandAndDrawTheBorder,
              &WalkTest::flyDownToThePass, &WalkTest::saveQuitAndOpenAgain,
              &WalkTest::moveTheRangeEast, &WalkTest::undoRedoAndCompare,
              &WalkTest::exportTheSpreadWithoutItsSpoilers,
              &WalkTest::exportForTheWebAndTheIllustrator});
    }
};

QTEST_MAIN(WalkTest)
#include "walk_test.moc"
