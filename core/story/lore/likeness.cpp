#include "core/story/lore/likeness.h"

#include "core/story/lore/known_names.h"
#include "core/story/lore/livelihood.h"

namespace craton::lore {
namespace {

/// As in the climate, the northern winter solstice falls ten days before the year begins.
constexpr double kSolstice = -10 / 365.0;
/// The sun's upper edge shows until its middle is this far down, as the air bends its light.
constexpr double kSunsetDeg = -0.83;
/// On Earth nothing has been seen from much further.
constexpr double kFarthestPeakKm = 500;
constexpr std::size_t kMostPeaks = 40;
constexpr int kMostCropsTold = 6;

double sunLatitudeRad(const Planet& planet, double season) {
    return std::asin(-std::sin(radians(planet.tilt_deg)) *
                     std::cos(2 * kPi * (season - kSolstice)));
}

double middleOfMonth(int month) {
    return (month + 0.5) / kMonths;
}

QString hoursText(double hours) {
    const auto minutes = static_cast<int>(std::lround(hours * 6) * 10);
    return minutes % 60 == 0 ? Lore::tr("%1 h").arg(minutes / 60)
                             : Lore::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString daylightText(const Planet& planet, double latitude_deg, std::optional<int> month) {
    const auto hours_at = [&](double season) {
        return daylightHours(planet, latitude_deg, season);
    };
    const MonthSet dark = monthsWhere([&](int k) { return hours_at(middleOfMonth(k)) <= 0; });
    const MonthSet light =
        monthsWhere([&](int k) { return hours_at(middleOfMonth(k)) >= planet.day_hours; });
    const QString day = hoursText(planet.day_hours);
    if (month && holdsMonth(dark | light, *month)) {
        return holdsMonth(dark, *month) ? Lore::tr("The sun does not rise.")
                                        : Lore::tr("The sun does not set.");
    }
    if (month) {
        const double season = middleOfMonth(*month);
        const double noon_deg =
            90 - std::abs(latitude_deg - degrees(sunLatitudeRad(planet, season)));
        return Lore::tr("The sun is up for %1 in a day of %2, and stands %3° high at noon.")
            .arg(hoursText(hours_at(season)), day, numberText(std::max(0.0, noon_deg)));
    }
    QStringList sentences;
    if (dark != 0) {
        sentences << Lore::tr("The sun does not rise %1.").arg(monthsText(dark));
    }
    if (light != 0) {
        sentences << Lore::tr("The sun does not set %1.").arg(monthsText(light));
    }
    if (!sentences.isEmpty()) {
        return sentences.join(' ');
    }
    const auto [shortest, longest] = std::minmax({hours_at(kSolstice), hours_at(kSolstice + 0.5)});
    if (longest - shortest < 0.03 * planet.day_hours) {
        return Lore::tr("Day and night are about equal all year, in a day of %1.").arg(day);
    }
    return Lore::tr("The sun is up for %1 at midwinter and %2 at midsummer, in a day of %3.")
        .arg(hoursText(shortest), hoursText(longest), day);
}

QString warmthWord(double mean_c) {
    return graded(mean_c, {-15, -2, 5, 11, 17, 24, 30},
                  {Lore::tr("Bitterly cold"), Lore::tr("Freezing"), Lore::tr("Cold"),
                   Lore::tr("Cool"), Lore::tr("Mild"), Lore::tr("Warm"), Lore::tr("Hot"),
                   Lore::tr("Scorching")});
}

QString windText(const Locality& here, const Vec3& wind_m_s) {
    const double speed_m_s = wind_m_s.norm();
    if (speed_m_s < 1.5) {
        return Lore::tr("The winds are light and changeable.");
    }
    const QString from = here.country().wayText(here.point(), -wind_m_s);
    if (speed_m_s < 4) {
        return Lore::tr("A light wind blows from the %1.").arg(from);
    }
    return (speed_m_s < 8 ? Lore::tr("A steady wind blows from the %1.")
                          : Lore::tr("A strong wind blows from the %1."))
        .arg(from);
}

QString monthWeather(const Locality& here, int month) {
    const Climate& climate = *here.country().world().climate;
    const double mean_c = here.year().temperature_c[month];
    const double rain_mm = here.year().rain_mm[month];
    const bool is_white = holdsMonth(here.snowMonths(), month);
    const QString pattern = graded(mean_c, {-2, 4},
                                   {Lore::tr("%1, about %2, with snow that melts to %3 mm."),
                                    Lore::tr("%1, about %2, with %3 mm of rain and snow."),
                                    Lore::tr("%1, about %2, with %3 mm of rain.")});
    QStringList sentences{
        rain_mm < 1.5
            ? Lore::tr("%1, about %2, and dry.").arg(warmthWord(mean_c), warmthText(mean_c))
            : pattern.arg(warmthWord(mean_c), warmthText(mean_c), roughNumber(rain_mm)),
        windText(here, climate.wind_m_s[month].at(here.point()).cast<double>())};
    if (here.ground().isSea()) {
        sentences << (is_white ? Lore::tr("The sea is frozen.")
                               : Lore::tr("The water is at %1.")
                                     .arg(warmthText(climate.sea_c[month].at(here.point()))));
    } else if (is_white) {
        sentences << Lore::tr("Snow lies on the ground.");
    }
    return sentences.join(' ');
}

QString yearWeather(const Locality& here) {
    /// A month with a mean below this has days cold enough for snow.
    constexpr double kSnowyMonthC = 5;
    const LocalClimate& year = here.year();
    QStringList sentences{(here.coldestC() < kSnowyMonthC
                               ? Lore::tr("From %1 to %2, with %3 mm of rain and snow a year.")
                               : Lore::tr("From %1 to %2, with %3 mm of rain a year."))
                              .arg(numberText(here.coldestC()), warmthText(here.warmestC()),
                                   roughNumber(here.rainMm()))};
    const MonthSet wet = monthsWhere([&](int month) {
        return year.rain_mm[month] > std::max(25.0, 1.4 * here.rainMm() / kMonths);
    });
    if (wet != 0) {
        sentences << Lore::tr("It is wettest %1.").arg(monthsText(wet));
    }
    if (const MonthSet snow = here.snowMonths(); snow != 0) {
        sentences << (here.ground().isSea() ? Lore::tr("The sea is frozen %1.")
                                            : Lore::tr("Snow lies %1."))
                         .arg(monthsText(snow));
    }
    Vec3f sum_m_s = Vec3f::Zero();
    for (const Field<Vec3f>& wind_m_s : here.country().world().climate->wind_m_s) {
        sum_m_s += wind_m_s.at(here.point());
    }
    const Vec3 mean_m_s = sum_m_s.cast<double>() / kMonths;
    sentences << (here.meanWindMS() > 1.5 && mean_m_s.norm() < 0.6 * here.meanWindMS()
                      ? Lore::tr("The wind turns with the seasons.")
                      : windText(here, mean_m_s));
    return sentences.join(' ');
}

QString plantsText(const Locality& here) {
    if (here.ground().marsh) {
        return Lore::tr("Marsh: reeds and sedge, with willows on the drier banks.");
    }
    switch (here.ground().biome) {
    case Biome::Sea:
    case Biome::SeaIce:
    case Biome::Glacier:
        break;
    case Biome::Tundra:
        return Lore::tr("Moss, lichen, cotton grass and ankle-high willow, with no trees.");
    case Biome::Alpine:
        return Lore::tr("Short turf and cushion plants among bare rock, above the trees.");
    case Biome::Taiga:
        return Lore::tr("Spruce, pine, larch and birch, over moss and bilberry.");
    case Biome::TemperateForest:
        return graded(here.coldestC(), {-7, 7},
                      {Lore::tr("Birch, maple and lime, mixed with pine and fir."),
                       Lore::tr("Oak, beech, ash and hazel."),
                       Lore::tr("Evergreen oak, laurel and pine.")});
    case Biome::TemperateRainforest:
        return Lore::tr("Tall, dripping forest, hung with moss and floored with ferns.");
    case Biome::Grassland:
        return Lore::tr("Open grass, with poplars and willows only by the water.");
    case Biome::Scrub:
        return here.coldestC() >= 15
                   ? Lore::tr("Thorn bushes and tussocks, with bare earth between.")
                   : Lore::tr("Tough, scented shrubs and scattered evergreen oaks.");
    case Biome::ColdDesert:
        return Lore::tr("Sparse wormwood and saltbush, on gravel and clay.");
    case Biome::HotDesert:
        return here.rainMm() < 80 ? Lore::tr("Bare sand and stone.")
                                  : Lore::tr("A few thorn bushes along the dry stream beds.");
    case Biome::Savanna:
        return Lore::tr("Tall grass, with scattered flat-topped trees.");
    case Biome::DryForest:
        return Lore::tr("Teak and bamboo, which shed their leaves in the dry season.");
    case Biome::Rainforest:
        return Lore::tr("A high, closed roof of evergreen trees, with vines and palms beneath.");
    }
    return Lore::tr("Nothing grows on the ice.");
}

QString seasonText(const Locality& here, int month) {
    constexpr float kLeafC = 8;
    const LocalClimate& year = here.year();
    const float mean_c = year.temperature_c[month];
    const Biome biome = here.ground().biome;
    if (biome == Biome::Glacier || isDesert(biome) || biome == Biome::Rainforest) {
        return {};
    }
    if (biome == Biome::TemperateForest && here.coldestC() <= 7) {
        if (mean_c < kLeafC) {
            return Lore::tr("The branches are bare.");
        }
        if (year.temperature_c[(month + 11) % kMonths] < kLeafC) {
            return Lore::tr("The leaves are coming out.");
        }
        return year.temperature_c[(month + 1) % kMonths] < kLeafC
                   ? Lore::tr("The leaves are turning.")
                   : Lore::tr("The woods are in full leaf.");
    }
    if (mean_c < 4) {
        return Lore::tr("Nothing is growing now.");
    }
    return year.rain_mm[month] < 1.5 * mean_c ? Lore::tr("The land is parched and brown.")
                                              : Lore::tr("The land is green.");
}

QString herdsText(const Locality& here) {
    switch (here.ground().biome) {
    case Biome::Glacier:
        return {};
    case Biome::Tundra:
    case Biome::Taiga:
        return here.ground().height_m < 1200 ? Lore::tr("Reindeer can be herded.")
                                             : Lore::tr("There is grazing for sheep and goats.");
    case Biome::HotDesert:
    case Biome::ColdDesert:
        return Lore::tr("Camels and goats can live on it.");
    case Biome::Alpine:
    case Biome::Scrub:
        return Lore::tr("There is grazing for sheep and goats.");
    case Biome::Grassland:
    case Biome::Savanna:
        return Lore::tr("There is grazing for cattle and horses.");
    default:
        return Lore::tr("Pigs can forage in the woods.");
    }
}

QString cropsText(const Locality& here, std::optional<int> month) {
    const Harvest harvest = harvestAt(here);
    QStringList sentences;
    if (!harvest.crops.isEmpty()) {
        sentences << Lore::tr("%1.", "a list")
                         .arg(capitalised(listed(harvest.crops.mid(0, kMostCropsTold))));
    }
    if (!harvest.watered_crops.isEmpty()) {
        sentences << Lore::tr("Watered fields can grow %1.")
                         .arg(listed(harvest.watered_crops.mid(0, kMostCropsTold - 2)));
    }
    if (sentences.isEmpty()) {
        sentences << (here.warmestC() < 11 ? Lore::tr("It is too cold for any.")
                                           : graded(here.moisture(), {0.6},
                                                    {Lore::tr("It is too dry for any."),
                                                     Lore::tr("No common crop thrives.")}));
    } else if (month && holdsMonth(harvest.growing, *month)) {
        if (!holdsMonth(harvest.growing, (*month + 11) % kMonths)) {
            sentences << Lore::tr("It is time to sow.");
        } else if (!holdsMonth(harvest.growing, (*month + 1) % kMonths)) {
            sentences << Lore::tr("The last of the harvest is coming in.");
        } else {
            sentences << Lore::tr("It is the growing season.");
        }
    } else if (month) {
        sentences << Lore::tr("Little grows in the fields now.");
    } else if (harvest.growing != 0) {
        sentences << Lore::tr("The growing season lasts %1.").arg(monthsText(harvest.growing));
    }
    sentences << herdsText(here);
    return sentences.join(' ').trimmed();
}

QString mineralsText(const Locality& here, const Geology* geology) {
    const Minerals minerals = mineralsAt(here, geology);
    QStringList sentences;
    if (!geology) {
        sentences << Lore::tr("Imported ground has no geology, so its bedrock is unknown.");
    }
    if (!minerals.stone.isEmpty()) {
        sentences << Lore::tr("Builders have %1.").arg(listed(minerals.stone));
    }
    if (!minerals.ores.isEmpty()) {
        sentences << Lore::tr("Miners might find %1.").arg(listed(minerals.ores));
    } else if (geology) {
        sentences << Lore::tr("Metal must be bought from elsewhere.");
    }
    return sentences.join(' ');
}

QString hazardsText(const Locality& here, const Geology* geology, std::optional<int> month) {
    QStringList constant;
    QStringList sentences;
    for (const Hazard& hazard : hazardsAt(here, geology)) {
        if (month ? holdsMonth(hazard.months, *month) : hazard.months == kAllYear) {
            constant << hazard.name;
        } else if (!month) {
            sentences << Lore::tr("%1 %2.", "a hazard and its months")
                             .arg(capitalised(hazard.name), monthsText(hazard.months));
        }
    }
    if (!constant.isEmpty()) {
        sentences.prepend(Lore::tr("%1.", "a list").arg(capitalised(listed(constant))));
    }
    return sentences.isEmpty() ? Lore::tr("None to speak of.") : sentences.join(' ');
}

std::vector<PeakInView> peaksRound(const Countryside& country, std::span<const Place> places,
                                   const Vec3& point) {
    const KnownNames names(country.shared(), places);
    std::vector<PeakInView> peaks;
    for (const Place* peak :
         names.nearest(PlaceKind::Peak, point, country.radOf(kFarthestPeakKm), kMostPeaks)) {
        const Vec3 mark = pointAt(peak->at);
        const Vec3 summit = summitNear(country.world(), mark, 1.2 * country.at(mark).cell_km);
        peaks.push_back(
            {peak->id, nameInProse(*peak), summit, sightLine(country.world(), point, summit)});
    }
    return peaks;
}

QString peaksText(const Countryside& country, const Vec3& point,
                  const std::vector<PeakInView>& peaks) {
    constexpr int kMostTold = 5;
    QStringList seen;
    const PeakInView* hidden = nullptr;
    for (const PeakInView& peak : peaks) {
        if (peak.line.clear) {
            seen << Lore::tr("%1 (%2)", "a peak and where it is")
                        .arg(peak.name, country.whereText(point, peak.summit));
        } else if (!hidden) {
            hidden = &peak;
        }
    }
    if (seen.size() > kMostTold + 1) {
        seen = seen.first(kMostTold) << Lore::tr("%1 more").arg(seen.size() - kMostTold);
    }
    QStringList sentences;
    if (!seen.isEmpty()) {
        sentences << Lore::tr("On a clear day you can see %1.").arg(listed(seen));
    }
    if (hidden && hidden->line.below_horizon) {
        sentences << Lore::tr("%1, %2, is below the horizon.")
                         .arg(capitalised(hidden->name), country.whereText(point, hidden->summit));
    } else if (hidden) {
        sentences << Lore::tr("%1, %2, is hidden by ground %3 away.")
                         .arg(capitalised(hidden->name), country.whereText(point, hidden->summit),
                              roughKm(hidden->line.obstacle_km));
    }
    return sentences.isEmpty() ? Lore::tr("No named peak is near enough to see.")
                               : sentences.join(' ');
}

} // namespace

double daylightHours(const Planet& planet, double latitude_deg, double season) {
    const double sun_rad = sunLatitudeRad(planet, season);
    const double latitude_rad = radians(latitude_deg);
    const double cosine =
        (std::sin(radians(kSunsetDeg)) - std::sin(latitude_rad) * std::sin(sun_rad)) /
        std::max(1e-9, std::cos(latitude_rad) * std::cos(sun_rad));
    return planet.day_hours * (std::acos(std::clamp(cosine, -1.0, 1.0)) / kPi);
}

Likeness likenessOf(const std::shared_ptr<const World>& world, std::span<const Place> places,
                    const Vec3& point, std::optional<int> month) {
    const Countryside country(world);
    const Locality here(country, point);
    const std::optional<Geology> known = geologyAt(country, point);
    const Geology* geology = known ? &*known : nullptr;
    const double latitude_deg = country.latitudeDeg(point);

    Likeness likeness{.year = here.year(), .peaks = peaksRound(country, places, point)};
    for (int k = 0; k < kMonths; ++k) {
        likeness.daylight_hours[k] =
            daylightHours(country.planet(), latitude_deg, middleOfMonth(k));
    }
    const auto add = [&](const char* topic, const QString& title, const QString& text) {
        likeness.remarks.push_back({topic, title, text.trimmed()});
    };
    add("weather", Lore::tr("Weather"), month ? monthWeather(here, *month) : yearWeather(here));
    add("daylight", Lore::tr("Daylight"), daylightText(country.planet(), latitude_deg, month));
    if (here.ground().isLand()) {
        add("vegetation", Lore::tr("Vegetation"),
            plantsText(here) + ' ' + (month ? seasonText(here, *month) : QString()));
        add("crops", Lore::tr("Crops"), cropsText(here, month));
        add("stone", Lore::tr("Stone and ores"), mineralsText(here, geology));
    }
    add("hazards", Lore::tr("Hazards"), hazardsText(here, geology, month));
    if (std::ranges::find(places, std::string_view(specOf(PlaceKind::Peak).name), &Place::kind) !=
        places.end()) {
        add("peaks", Lore::tr("Peaks in sight"), peaksText(country, point, likeness.peaks));
    }
    return likeness;
}

} // namespace craton::lore
