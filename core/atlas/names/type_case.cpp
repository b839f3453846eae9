#include "core/atlas/names/type_case.h"

namespace craton::naming {
namespace {

constexpr double kAlways = 0;
constexpr double kNever = 2;

/// Upright type is for what people made and for land, and italic for water and what grows.
struct KindType {
    int rank;
    std::string NameType::* family;
    bool italic;
    /// How great its feature must be, from 0 to 1, for it to be set in capitals.
    double capitals_from;
    /// For a page of a novel.
    double least_pt;
    double most_pt;
    double least_tracking_em;
    double most_tracking_em;
};

constexpr auto kSites = &NameType::sites_font;
constexpr auto kLands = &NameType::lands_font;
constexpr auto kWaters = &NameType::waters_font;

// In the order of `PlaceKind`.
constexpr std::array<KindType, 20> kTypes{{
    {0, kSites, false, kAlways, 9, 9, 0.07, 0.07},        // Capital
    {3, kSites, false, kNever, 10.5, 10.5, 0.015, 0.015}, // City
    {11, kSites, false, kNever, 8.8, 8.8, 0.015, 0.015},  // Town
    {17, kSites, false, kNever, 7.6, 7.6, 0.02, 0.02},    // Village
    {7, kSites, false, kNever, 8.8, 8.8, 0.015, 0.015},   // Port
    {12, kSites, false, kNever, 8.2, 8.2, 0.02, 0.02},    // Castle
    {14, kSites, true, kNever, 8.4, 8.4, 0.03, 0.03},     // Ruin
    {15, kLands, true, kNever, 8, 8, 0.03, 0.03},         // Pass
    {16, kLands, true, kNever, 8, 8, 0.03, 0.03},         // Peak
    {2, kWaters, true, 0.7, 8.5, 15, 0.05, 0.6},          // Sea
    {4, kLands, false, kAlways, 7.4, 10, 0.1, 0.6},       // Range
    {8, kWaters, true, kNever, 8.4, 9.6, 0.06, 0.14},     // River
    {13, kWaters, true, kNever, 8, 11, 0.03, 0.25},       // Lake
    {9, kLands, true, kNever, 8.6, 12.5, 0.06, 0.55},     // Desert
    {10, kLands, true, kNever, 8.6, 11.5, 0.05, 0.35},    // Forest
    {5, kLands, false, 0.45, 8.4, 16, 0.06, 0.8},         // Island
    {6, kLands, true, kAlways, 7.4, 11, 0.1, 0.7},        // Region
    {1, kLands, false, kAlways, 9, 16, 0.14, 0.9},        // Realm
    {18, kSites, true, kNever, 7.6, 7.6, 0.06, 0.12},     // Road
    {19, kSites, true, kNever, 7.6, 7.6, 0.06, 0.12},     // Journey
}};

/// The spans at which a feature gets the least and the most of its kind's sizes.
constexpr double kSmallSpanPt = 45;
constexpr double kGreatSpanPt = 420;
constexpr double kSizeStep = 0.86;
/// A crowded name may shrink to this share of its kind's least size.
constexpr double kTightest = 0.85;
constexpr double kCapitalsWaistEm = 0.33;

/// A name with digits, signs or capitals inside its words was typed so on purpose.
bool takesCapitals(const QString& name) {
    for (qsizetype k = 0; k < name.size(); ++k) {
        const QChar letter = name[k];
        const bool is_plain =
            letter.isLetter() || letter.isMark() || QStringView(u" -'’.").contains(letter);
        if (!is_plain || (k > 0 && letter.isUpper() && name[k - 1].isLower())) {
            return false;
        }
    }
    return true;
}

/// Other scripts have no italic, and a slanted copy of their letters looks wrong.
bool takesItalic(const QString& name) {
    return std::ranges::all_of(name.toUcs4(), [](char32_t letter) {
        return QChar::script(letter) <= QChar::Script_Cyrillic;
    });
}

/// The usual face is the sturdy cut that was drawn for small sizes, since a map's names must hold
/// their own against its lines. Its italic is sound only for the letters of Latin-1.
QFont faceFor(const QString& name, const std::string& family, bool italic) {
    const bool is_sound = !italic || std::ranges::all_of(name, [](QChar letter) {
        return letter.row() == 0 || letter == u'’';
    });
    return bookFont(family.empty() && is_sound ? "EB Garamond 08" : QString::fromStdString(family),
                    italic);
}

/// The space nearest to its middle, or -1.
qsizetype breakIn(const QString& name) {
    constexpr qsizetype kShortestLine = 3;
    qsizetype best = -1;
    for (qsizetype k = kShortestLine; k + kShortestLine < name.size(); ++k) {
        if (name[k] == ' ' && (best < 0 || std::abs(2 * k + 1 - name.size()) <
                                               std::abs(2 * best + 1 - name.size()))) {
            best = k;
        }
    }
    return best;
}

} // namespace

int rankOf(PlaceKind kind) {
    return kTypes.at(static_cast<std::size_t>(kind)).rank;
}

QString shownName(const Place& place) {
    QString name = QString::fromStdString(place.name);
    for (QChar& letter : name) {
        const QChar::Category category = letter.category();
        if (category == QChar::Other_Control || category == QChar::Separator_Line ||
            category == QChar::Separator_Paragraph || letter.isNonCharacter()) {
            letter = ' ';
        }
    }
    return name.trimmed();
}

TypeCase::TypeCase(const Place& place, const NameOrder& order, const MapFrame& frame,
                   double span_pt) {
    const KindType& type = kTypes.at(static_cast<std::size_t>(kindOf(place)));
    const double greatness =
        std::clamp(std::log(std::max(span_pt / order.scale, 1.0) / kSmallSpanPt) /
                       std::log(kGreatSpanPt / kSmallSpanPt),
                   0.0, 1.0);
    const double scale = order.scale * order.type.scale * place.label_scale;
    const double least_pt = std::max(kTightest * type.least_pt * scale, frame.smallest_type_pt);
    double size_pt = mix(type.least_pt, type.most_pt, std::pow(greatness, 1.6)) * scale;
    while (size_pt > least_pt * 1.06) {
        sizes_pt_.push_back(size_pt);
        size_pt *= kSizeStep;
    }
    sizes_pt_.push_back(sizes_pt_.empty() ? std::max(size_pt, least_pt) : least_pt);

    QString name = shownName(place);
    const bool is_typed_plainly = takesCapitals(name);
    const bool in_capitals =
        order.type.capitals && is_typed_plainly && greatness >= type.capitals_from;
    if (in_capitals) {
        name = name.toUpper();
    }
    // Small letters fall apart sooner than capitals when they are spaced out.
    least_tracking_em_ = in_capitals ? std::max(type.least_tracking_em, 0.07)
                                     : std::min(type.least_tracking_em, 0.06);
    most_tracking_em_ =
        std::max(in_capitals ? type.most_tracking_em : std::min(type.most_tracking_em, 0.4),
                 least_tracking_em_);

    const QFont font = faceFor(name, order.type.*type.family, type.italic && takesItalic(name));
    const auto line = [&](const QString& text) {
        return Form::Line{text, measureText(text, font)};
    };
    one_line_ = {.lines = {line(name)}, .font = font, .full_size_pt = sizes_pt_.front()};
    one_line_.waist_em = in_capitals ? kCapitalsWaistEm : one_line_.waist_em;
    if (const qsizetype space = breakIn(name); space > 0 && is_typed_plainly) {
        two_lines_ = one_line_;
        two_lines_.lines = {line(name.first(space).trimmed()), line(name.sliced(space).trimmed())};
    }
}

std::shared_ptr<const Form> TypeCase::spread(double size_pt, int lines, double width_pt) const {
    Form form = lines == 1 ? one_line_ : two_lines_;
    form.size_pt = size_pt;
    form.tracking_em = most_tracking_em_;
    for (const Form::Line& line : form.lines) {
        const double wanted_em =
            (width_pt / size_pt - line.measure.width_em) / std::max(line.measure.gaps, 1);
        form.tracking_em = std::clamp(wanted_em, least_tracking_em_, form.tracking_em);
    }
    return std::make_shared<const Form>(std::move(form));
}

double TypeCase::costOf(const Form& form) const {
    constexpr double kShrinking = 2.6;
    constexpr double kLongLineEm = 9;
    const double breaking = one_line_.lines.front().measure.width_em > kLongLineEm ? 0.05 : 0.4;
    return kShrinking * std::log(sizes_pt_.front() / form.size_pt) +
           (form.lines.size() > 1 ? breaking : 0);
}

} // namespace craton::naming
