#include "core/story/lore/phrases.h"

#include <cmath>

namespace craton::lore {
namespace {

double twoFigures(double number) {
    const double step = std::pow(10, std::floor(std::log10(std::max(std::abs(number), 10.0))) - 1);
    return std::round(number / step) * step;
}

} // namespace

QString graded(double value, std::initializer_list<double> limits, const QStringList& choices) {
    return choices.at(std::ranges::upper_bound(limits, value) - limits.begin());
}

QString monthsText(MonthSet months) {
    if (months == kAllYear) {
        return Lore::tr("all year");
    }
    QStringList spans;
    QStringList singles;
    for (int first = 0; first < 12; ++first) {
        if (!holdsMonth(months, first) || holdsMonth(months, (first + 11) % 12)) {
            continue;
        }
        int last = first;
        while (holdsMonth(months, (last + 1) % 12)) {
            ++last;
        }
        if (last - first >= 2) {
            spans << Lore::tr("from %1 to %2").arg(monthText(first + 1), monthText(last % 12 + 1));
            continue;
        }
        for (int month = first; month <= last; ++month) {
            singles << monthText(month % 12 + 1);
        }
    }
    if (!singles.isEmpty()) {
        spans << Lore::tr("in %1", "months").arg(listed(singles));
    }
    return listed(spans);
}

QString roughNumber(double number) {
    return numberText(twoFigures(number));
}

QString roughKm(double distance_km) {
    return distanceText(std::max(1.0, twoFigures(distance_km)));
}

QString roughM(double height_m) {
    return heightText(twoFigures(height_m));
}

QString warmthText(double temperature_c) {
    return Lore::tr("%1 °C").arg(numberText(temperature_c));
}

QString ageText(double age_myr) {
    if (age_myr >= 995) {
        return Lore::tr("%1 billion years").arg(numberText(age_myr / 1000, 1));
    }
    if (age_myr < 1.5) {
        return age_myr < 0.5 ? Lore::tr("less than a million years") : Lore::tr("a million years");
    }
    return Lore::tr("%1 million years").arg(numberText(age_myr));
}

QString listed(QStringList items) {
    if (items.size() < 2) {
        return items.value(0);
    }
    const QString last = items.takeLast();
    return Lore::tr("%1 and %2").arg(items.join(Lore::tr(", ", "between items")), last);
}

QString capitalised(QString text) {
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

QString folded(const QString& text) {
    QString bare = text.normalized(QString::NormalizationForm_KD);
    return bare.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; })
        .toCaseFolded();
}

QString nameInProse(const Place& place) {
    QString name = QString::fromStdString(place.name).simplified();
    name.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    const QString article = Lore::tr("the %1", "before the name of a river, a range or a sea");
    const QString lead = article.section("%1", 0, 0);
    if (!lead.isEmpty() && name.startsWith(lead, Qt::CaseInsensitive)) {
        return article.arg(name.mid(lead.size()));
    }
    const PlaceKind kind = kindOf(place);
    // Mirkwood goes without, and the Black Forest does not.
    const bool takes_article = kind == PlaceKind::River || kind == PlaceKind::Range ||
                               kind == PlaceKind::Sea || kind == PlaceKind::Desert ||
                               (kind == PlaceKind::Forest && name.contains(' '));
    return takes_article ? article.arg(name) : name;
}

} // namespace craton::lore
