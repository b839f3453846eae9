#include "core/story/lore/setting.h"

#include "core/atlas/names/features.h"
#include "core/story/lore/known_names.h"
#include "core/story/lore/locality.h"

namespace craton {
namespace lore {
namespace {

QString either(const QString& named, const QString& plain) {
    return named.isEmpty() ? plain : named;
}

QString waterPhrase(const Locality& here, const KnownNames& names) {
    const std::optional<Riverside>& river = here.river();
    if (river && river->at_mouth && here.coast()) {
        return Lore::tr("at the mouth of %1")
            .arg(either(names.ofRiver(river->river), Lore::tr("a river")));
    }
    if (const std::optional<Shore>& coast = here.coast()) {
        const QString sea = names.at(PlaceKind::Sea, coast->water);
        return sea.isEmpty() ? Lore::tr("on the coast") : Lore::tr("on the coast of %1").arg(sea);
    }
    if (const std::optional<Shore>& shore = here.lakeShore()) {
        return Lore::tr("on the shore of %1")
            .arg(either(names.at(PlaceKind::Lake, shore->water), Lore::tr("a lake")));
    }
    if (river) {
        return Lore::tr("on %1", "a river")
            .arg(either(
                names.ofRiver(river->river),
                graded(river->discharge_m3s, {10, 1000},
                       {Lore::tr("a stream"), Lore::tr("a river"), Lore::tr("a great river")})));
    }
    return {};
}

QString groundPhrase(const Locality& here, const KnownNames& names) {
    const Skyline& skyline = here.skyline();
    const double height_m = here.ground().height_m;
    if (height_m > 1200 &&
        (skyline.relief_m > 400 || !names.at(PlaceKind::Range, here.point()).isEmpty())) {
        return Lore::tr("%1 up in %2")
            .arg(roughM(height_m),
                 either(names.at(PlaceKind::Range, here.point()), Lore::tr("mountains")));
    }
    if (skyline.looming_m > 750) {
        return Lore::tr("below %1")
            .arg(either(names.at(PlaceKind::Range, skyline.summit), Lore::tr("mountains")));
    }
    if (here.islandKm2()) {
        return Lore::tr("on %1", "an island")
            .arg(either(names.at(PlaceKind::Island, here.point()), Lore::tr("an island")));
    }
    return height_m > 800 ? Lore::tr("%1 above the sea").arg(roughM(height_m)) : QString();
}

QString coverPhrase(const Locality& here, const KnownNames& names) {
    const Biome biome = here.ground().biome;
    QString named;
    if (isDesert(biome) || isForest(biome)) {
        named = names.at(isDesert(biome) ? PlaceKind::Desert : PlaceKind::Forest, here.point());
    }
    return biome == Biome::Glacier ? Lore::tr("on the ice")
                                   : Lore::tr("in %1", "a kind of country")
                                         .arg(either(named, coreText(biomeTitle(biome)).toLower()));
}

QString seasonsPhrase(const Locality& here) {
    const double coldest_c = here.coldestC();
    const double warmest_c = here.warmestC();
    if (coldest_c > 18 || warmest_c < 8) {
        return coldest_c > 18 ? Lore::tr("hot all year") : Lore::tr("cold all year");
    }
    const QString winters = graded(
        coldest_c, {-12, 2},
        {Lore::tr("bitter", "winters"), Lore::tr("cold", "winters"), Lore::tr("mild", "winters")});
    const QString summers = graded(
        warmest_c, {17, 24},
        {Lore::tr("cool", "summers"), Lore::tr("warm", "summers"), Lore::tr("hot", "summers")});
    return Lore::tr("with %1 winters and %2 summers").arg(winters, summers);
}

QStringList sitePhrases(const Locality& here, const KnownNames& names) {
    const Underfoot& ground = here.ground();
    if (ground.lake) {
        return {Lore::tr("in %1", "a lake or a sea")
                    .arg(either(names.at(PlaceKind::Lake, here.point()), Lore::tr("a lake"))),
                seasonsPhrase(here)};
    }
    if (ground.isSea()) {
        return {Lore::tr("in %1", "a lake or a sea")
                    .arg(either(names.at(PlaceKind::Sea, here.point()), Lore::tr("the sea"))),
                Lore::tr("where it is %1 deep").arg(roughM(std::max(1.0, -ground.height_m)))};
    }
    return {waterPhrase(here, names), groundPhrase(here, names), coverPhrase(here, names),
            seasonsPhrase(here)};
}

QStringList riverPhrases(const Countryside& country, const KnownNames& names, int index) {
    const River& river = country.world().rivers()[index];
    const Vec3& mouth = river.points.back();
    QString end = Lore::tr("a dry basin");
    if (river.ends == RiverEnd::Sea) {
        end = either(names.at(PlaceKind::Sea, mouth), Lore::tr("the sea"));
    } else if (river.ends == RiverEnd::Lake) {
        end = either(names.at(PlaceKind::Lake, mouth), Lore::tr("a lake"));
    } else if (river.ends == RiverEnd::River) {
        const int joined = country.rivers().joinedBy(index);
        end = either(joined < 0 ? QString() : names.ofRiver(joined), Lore::tr("a greater river"));
    }
    return {Lore::tr("about %1 long").arg(roughKm(river.length_km)),
            Lore::tr("flowing %1 from %2 to %3", "a heading, a source and an end")
                .arg(country.wayText(river.points.front(), mouth),
                     either(names.at(PlaceKind::Range, river.points.front()),
                            Lore::tr("a height of %1").arg(roughM(river.level_m.front()))),
                     end)};
}

QStringList featurePhrases(const Countryside& country, const KnownNames& names,
                           const NamedFeature& feature) {
    if (feature.river >= 0) {
        return riverPhrases(country, names, feature.river);
    }
    if (feature.kind == PlaceKind::Range) {
        double highest_m = 0;
        for (int k = 0; k < feature.share.count(); ++k) {
            if (feature.share[k] > 0.5F) {
                highest_m = std::max(
                    highest_m, country.heightM(feature.chart.pointAt(feature.share.placeOf(k))));
            }
        }
        return {Lore::tr("about %1 long").arg(roughKm(feature.length_km)),
                Lore::tr("rising to some %1").arg(roughM(highest_m))};
    }
    const Locality middle(country, feature.spine.empty() ? feature.anchor
                                                         : feature.spine[feature.spine.size() / 2]);
    QStringList phrases{Lore::tr("about %1 km²").arg(roughNumber(feature.area_km2))};
    if (middle.ground().isLand()) {
        phrases << Lore::tr("with %1 at its heart")
                       .arg(coreText(biomeTitle(middle.ground().biome)).toLower());
    } else if (const Lake* lake = middle.ground().lake) {
        phrases << (lake->salt ? Lore::tr("of salt water") : Lore::tr("of fresh water"));
    } else {
        phrases << Lore::tr("%1 deep in the middle").arg(roughM(-middle.ground().height_m));
    }
    return phrases;
}

QStringList phrasesOf(const Countryside& country, const KnownNames& names, const Place& place) {
    const PlaceKind kind = kindOf(place);
    if (kind == PlaceKind::Road || kind == PlaceKind::Journey) {
        const Polyline line = polylineOf(place);
        return {
            Lore::tr("about %1 long").arg(roughKm(lengthOf(line) * country.planet().radius_km))};
    }
    if (formOf(place) == PlaceForm::Site) {
        return sitePhrases(Locality(country, pointAt(place.at)), names);
    }
    const auto feature = featureOf(country.shared(), place);
    return feature ? featurePhrases(country, names, *feature)
                   : QStringList{Lore::tr("not to be found on today's ground")};
}

} // namespace
} // namespace lore

QString settingOf(const std::shared_ptr<const World>& world, std::span<const Place> places,
                  const Place& place) {
    const lore::Countryside country(world);
    QStringList phrases = lore::phrasesOf(country, {world, places, place.id}, place);
    phrases.removeAll(QString());
    return lore::Lore::tr("%1.", "a list")
        .arg(lore::capitalised(phrases.join(lore::Lore::tr(", ", "between items"))));
}

} // namespace craton
