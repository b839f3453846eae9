#include "ui/panels/place_card.h"

#include "core/story/wording.h"
#include "core/surface/explain_rain.h"

#include <numeric>

namespace craton {
namespace {

/// A month with a mean below this has days cold enough for snow.
constexpr double kSnowyMonthC = 5;

QString coverTitle(const World& world, const Vec3& point) {
    const Water& water = world.surface->water;
    const int lake = water.lake.empty() ? -1 : water.lake.nearest(point);
    if (lake >= 0) {
        return water.lakes[lake].salt ? PlaceCard::tr("Salt lake") : PlaceCard::tr("Lake");
    }
    return coreText(biomeTitle(world.surface->cover.biome.nearest(point)));
}

QString heightText(const World& world, const Vec3& point) {
    const float height_m = world.ground().nearest(point);
    return (height_m > 0 ? PlaceCard::tr("%1 m high") : PlaceCard::tr("%1 m deep"))
        .arg(numberText(std::abs(height_m)));
}

} // namespace

QString describeGround(const World& world, const Vec3& point) {
    return PlaceCard::tr("%1, %2").arg(coverTitle(world, point), heightText(world, point));
}

struct PlaceCard::Account {
    std::shared_ptr<const World> world;
    Vec3 point;
    LocalClimate year;
    RainStory rain;
};

PlaceCard::PlaceCard(const Document& document, PlacePin& markers, const Lens& lens)
    : Card(tr("Deselect")), document_(document), markers_(markers), where_(noteLabel()),
      class_(plainLabel()), chart_(new ClimateChart), year_(plainLabel()), reason_(noteLabel()) {
    class_->setWordWrap(true);
    year_->setWordWrap(true);
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body().setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{where_, class_, chart_, year_, reason_}) {
        add(part);
    }
    connect(this, &Card::closed, &markers, &PlacePin::selectNothing);
    connect(&markers, &PlacePin::selectionChanged, this, &PlaceCard::refresh);
    connect(&document, &Document::worldChanged, this, &PlaceCard::refresh);
    connect(&lens, &Lens::themeChanged, this,
            [this, &lens] { chart_->markMonth(lens.theme().month); });
    hide();
}

void PlaceCard::refresh() {
    const std::optional<Vec3>& place = markers_.selectedPlace();
    if (!place || !document_.world()) {
        hide();
        return;
    }
    worker_.run(
        [world = document_.world(), point = *place] {
            const Planet planet = planetOf(world->recipe.parameters);
            return Account{world, point, climateAt(planet, *world->climate, world->ground(), point),
                           explainRain(planet, *world->climate, world->ground(), point)};
        },
        [this](const Account& account) {
            if (markers_.selectedPlace() == account.point) {
                present(account);
            }
        });
}

void PlaceCard::present(const Account& account) {
    const World& world = *account.world;
    setTitle(coverTitle(world, account.point));
    where_->setText(
        tr("%1, %2").arg(describe(Turn(world.recipe.parameters).latLonOnMap(account.point)),
                         heightText(world, account.point)));

    const Koppen koppen = world.surface->cover.koppen.nearest(account.point);
    class_->setText(tr("%1 (Köppen %2)").arg(coreText(koppenTitle(koppen)), koppenCode(koppen)));
    class_->setVisible(koppen != Koppen::Sea);

    const LocalClimate& year = account.year;
    const auto [coldest, warmest] = std::ranges::minmax(year.temperature_c);
    chart_->showYear(year);
    year_->setText(
        (coldest < kSnowyMonthC ? tr("From %1 to %2 °C, with %3 mm of rain and snow a year.")
                                : tr("From %1 to %2 °C, with %3 mm of rain a year."))
            .arg(numberText(coldest), numberText(warmest),
                 numberText(std::accumulate(year.rain_mm.begin(), year.rain_mm.end(), 0.0))));

    QStringList sentences;
    for (const Sentence& sentence : account.rain.sentences) {
        sentences << coreText(sentence.pattern, sentence.arguments);
    }
    reason_->setText(sentences.join(' '));
    reason_->setVisible(koppen != Koppen::Sea);
    show();
}

} // namespace craton
