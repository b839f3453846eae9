#include "core/story/facts/sentence.h"

#include "core/story/wording.h"

#include <QCoreApplication>

namespace craton {
namespace {

using Kind = Fact::Kind;

struct FactWords {
    Q_DECLARE_TR_FUNCTIONS(craton::FactWords)
};

QString figure(double number) {
    return numberText(number, std::abs(std::remainder(number, 1)) < 0.05 ? 0 : 1);
}

QString spanOf(const std::array<double, 2>& days) {
    const auto [least, most] = days;
    if (least == most || (most - least == 1 && std::remainder(least + 0.5, 1) == 0)) {
        return least == most ? FactWords::tr("exactly %1").arg(dayCount(least, true))
                             : FactWords::tr("about %1").arg(dayCount(least + 0.5, true));
    }
    return least == 0 ? FactWords::tr("at most %1").arg(dayCount(most, true))
                      : FactWords::tr("%1 to %2 days").arg(figure(least), figure(most));
}

QString journeySentence(const Fact& fact, const QString& place, const QString& other) {
    const QString means = fact.month == 0 ? meansPhrase(fact.by)
                                          : FactWords::tr("%1 in %2", "on foot in May")
                                                .arg(meansPhrase(fact.by), monthText(fact.month));
    return fact.other.isEmpty()
               ? FactWords::tr("%1 is %2 from the coast %3.").arg(place, spanOf(fact.days), means)
               : FactWords::tr("%1 to %2 takes %3 %4.").arg(place, other, spanOf(fact.days), means);
}

QString riverSentence(const Fact& fact, const QString& place, const QString& other) {
    if (fact.other.isEmpty()) {
        return FactWords::tr("%1 is on %2.").arg(place, riverPhrase(fact.discharge_m3s));
    }
    return fact.discharge_m3s > 0 ? FactWords::tr("%1 is on the banks of %2, where it is %3.")
                                        .arg(place, other, riverPhrase(fact.discharge_m3s))
                                  : FactWords::tr("%1 is on the banks of %2.").arg(place, other);
}

QString closedSentence(const Fact& fact, const QString& place, const QString& other) {
    const QString when = fact.month == 0 ? FactWords::tr("winter") : monthText(fact.month);
    return fact.other.isEmpty() ? FactWords::tr("%1 is closed in %2.").arg(place, when)
                                : FactWords::tr("The pass between %1 and %2 is closed in %3.")
                                      .arg(place, other, when);
}

} // namespace

QString calledIn(const Place& place) {
    const QString name = QString::fromStdString(place.name).simplified();
    return name.isEmpty()
               ? FactWords::tr("a nameless %1").arg(coreText(specOf(kindOf(place)).title).toLower())
               : name;
}

QString sentenceOf(const Fact& fact, const QString& place, const QString& other) {
    switch (fact.kind) {
    case Kind::Journey:
        return journeySentence(fact, place, other);
    case Kind::Coast:
        return FactWords::tr("%1 is on the coast.").arg(place);
    case Kind::River:
        return riverSentence(fact, place, other);
    case Kind::Island:
        return FactWords::tr("%1 is on an island.").arg(place);
    case Kind::Desert:
        return FactWords::tr("%1 is in a desert.").arg(place);
    case Kind::Closed:
        return closedSentence(fact, place, other);
    case Kind::Direction:
        return FactWords::tr("%1 lies %2 of %3.")
            .arg(place, headingText(90.0 * static_cast<int>(fact.lies)), other);
    case Kind::Upstream:
        return FactWords::tr("%1 is upstream of %2.").arg(place, other);
    case Kind::Visible:
        return FactWords::tr("%1 can be seen from %2.").arg(place, other);
    }
    return {};
}

QString sentenceOf(const Fact& fact, std::span<const Place> places) {
    const auto called = [&](const PlaceRef& ref) {
        const Place* place = ref.isEmpty() ? nullptr : placeFor(places, ref);
        return calledIn(place ? *place : Place{.name = ref.name});
    };
    return sentenceOf(fact, called(fact.place), called(fact.other));
}

QString meansPhrase(Travel by) {
    const std::array phrases{FactWords::tr("on foot"),  FactWords::tr("on horseback"),
                             FactWords::tr("by cart"),  FactWords::tr("with an army"),
                             FactWords::tr("by river"), FactWords::tr("under sail")};
    return phrases.at(static_cast<std::size_t>(by));
}

QString riverPhrase(double least_m3s) {
    if (least_m3s == kBigRiverM3s || least_m3s == kGreatRiverFactM3s) {
        return least_m3s == kBigRiverM3s ? FactWords::tr("a big river")
                                         : FactWords::tr("a great river");
    }
    return least_m3s > 0 ? FactWords::tr("a river of at least %1 m³/s").arg(figure(least_m3s))
                         : FactWords::tr("a river");
}

QString dayCount(double days, bool is_fine) {
    const QString number = is_fine || days < 10 ? figure(days) : numberText(days);
    return number == numberText(1) ? FactWords::tr("1 day") : FactWords::tr("%1 days").arg(number);
}

bool needsOther(Fact::Kind kind) {
    return kind == Kind::Direction || kind == Kind::Upstream || kind == Kind::Visible;
}

} // namespace craton
