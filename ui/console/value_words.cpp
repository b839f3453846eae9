#include "ui/console/value_words.h"

#include "core/model/parameters.h"

#include <QCoreApplication>

#include <numeric>

namespace craton {
namespace {

struct ValueWords {
    Q_DECLARE_TR_FUNCTIONS(craton::ValueWords)
};

/// The number of letters to add, drop or change (Levenshtein).
qsizetype editDistance(const QString& a, const QString& b) {
    QList<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype k = 1; k < row.size(); ++k) {
            const qsizetype changed = diagonal + (letter == b[k - 1] ? 0 : 1);
            diagonal = row[k];
            row[k] = std::min({row[k] + 1, row[k - 1] + 1, changed});
        }
    }
    return row.back();
}

std::optional<ParameterValue> valueOf(const SettingSpec& setting, const QString& text) {
    if (setting.type == ParameterType::Choice) {
        return spellings(setting).contains(text) ? std::optional(text.toStdString()) : std::nullopt;
    }
    if (setting.type == ParameterType::Switch) {
        const bool on = QStringList{"true", "yes", "on", "1"}.contains(text);
        const bool off = QStringList{"false", "no", "off", "0"}.contains(text);
        return on || off ? std::optional(on) : std::nullopt;
    }
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::RejectGroupSeparator);
    bool is_number = false;
    const double number = plain.toDouble(text, &is_number);
    const bool fits = is_number && number >= setting.low && number <= setting.high &&
                      (setting.type != ParameterType::Integer || number == std::floor(number));
    return fits ? std::optional(number) : std::nullopt;
}

} // namespace

QString spelling(const ParameterValue& value) {
    const auto* number = std::get_if<double>(&value);
    return number ? QString::number(*number, 'f', QLocale::FloatingPointShortest)
                  : QString::fromStdString(toText(value));
}

QStringList spellings(const SettingSpec& setting) {
    QStringList words;
    for (const Choice& choice : setting.choices) {
        words << choice.name;
    }
    return setting.type == ParameterType::Switch ? QStringList{"true", "false"} : words;
}

QString rangeText(const SettingSpec& setting) {
    if (const QStringList words = spellings(setting); !words.isEmpty()) {
        return ValueWords::tr("one of %1").arg(words.join(", "));
    }
    return (setting.type == ParameterType::Integer ? ValueWords::tr("a whole number from %1 to %2")
                                                   : ValueWords::tr("a number from %1 to %2"))
        .arg(spelling(setting.low), spelling(setting.high));
}

ParameterValue parseValue(const SettingSpec& setting, const QString& text) {
    if (const std::optional<ParameterValue> value = valueOf(setting, text)) {
        return *value;
    }
    throw InputError(translatable("Core", "%1 takes %2, not \"%3\"."),
                     {setting.name.toStdString(), rangeText(setting).toStdString(),
                      text.left(80).toStdString()});
}

QString nearestName(const QString& typed, const QStringList& names) {
    const auto distance = [&](const QString& name) {
        const qsizetype edits =
            std::min(editDistance(typed, name), editDistance(typed, name.section('.', -1)));
        // "tilt" is as good as one slip from planet.tilt_deg.
        return typed.size() > 2 && name.contains(typed) ? std::min<qsizetype>(edits, 1) : edits;
    };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    return nearest != names.end() && 2 * distance(*nearest) <= typed.size() ? *nearest : QString();
}

} // namespace craton
