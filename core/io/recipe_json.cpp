#include "core/io/recipe_json.h"

#include "core/io/disk.h"
#include "core/io/json_text.h"

#include <QStringDecoder>

namespace craton {
namespace {

// Far above what a shelf of novels needs.
constexpr std::size_t kMostStrokes = 20'000;
constexpr std::size_t kMostStrokePoints = 20'000;
constexpr std::size_t kMostCloseUps = 1000;
constexpr std::size_t kMostPlaces = 100'000;
constexpr std::size_t kMostFacts = 100'000;
constexpr double kWidestKm = 20'000;
constexpr double kStrongestStroke = 10;
constexpr int kLargestId = 1'000'000'000;

LatLon readLatLon(const JsonValue& lat, const JsonValue& lon) {
    return {lat.number(-90, 90), lon.number(-360, 360)};
}

LatLon readPosition(const JsonValue& object) {
    const JsonValue lat = object.require("lat");
    return readLatLon(lat, object.require("lon"));
}

std::optional<double> numberIn(const JsonValue& object, const char* key, double low, double high) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? std::optional(value->number(low, high)) : std::nullopt;
}

std::string textIn(const JsonValue& object, const char* key, const std::string& fallback) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? value->text() : fallback;
}

std::vector<JsonValue> listIn(const JsonValue& object, const char* key, std::size_t most) {
    const std::optional<JsonValue> value = object.find(key);
    return value ? value->list(most) : std::vector<JsonValue>();
}

void checkFormat(const JsonValue& root) {
    const std::optional<JsonValue> format = root.find("format");
    const std::int64_t version = format ? format->wholeNumber(1, kLargestId) : kFormatVersion;
    if (version > kFormatVersion) {
        throw InputError(translatable("Core", "it is in format %1, from a newer Craton; this "
                                              "version reads format %2"),
                         {std::to_string(version), std::to_string(kFormatVersion)});
    }
}

Parameters readParameters(const JsonValue& object) {
    Parameters parameters;
    for (const auto& [key, value] : object.members()) {
        const Json& json = value.json();
        if (json.is_boolean()) {
            parameters.set(key, json.get<bool>());
        } else if (json.is_number()) {
            parameters.set(key, json.get<double>());
        } else if (json.is_string()) {
            parameters.set(key, value.text());
        } else if (json.is_null()) {
            parameters.reset(key);
        } else {
            value.refuse(translatable("Core", "%1 must be a single value under a key such as "
                                              "\"plates.count\", not %2"));
        }
    }
    return parameters;
}

Crust readCrust(const JsonValue& value) {
    const QString name = QString::fromStdString(value.text()).trimmed().toLower();
    if (name != "continental" && name != "oceanic") {
        value.refuse(translatable("Core", "%1 must be continental or oceanic, not %2"));
    }
    return name == "oceanic" ? Crust::Oceanic : Crust::Continental;
}

Nucleus readNucleus(const JsonValue& object, int position) {
    object.allowOnly({"lat", "lon", "crust", "radius_km", "heading_deg", "speed_mm_per_yr", "id"});
    const std::optional<JsonValue> id = object.find("id");
    const std::optional<JsonValue> crust = object.find("crust");
    return {.id = id ? static_cast<int>(id->wholeNumber(0, kLargestId)) : position,
            .at = readPosition(object),
            .crust = crust ? readCrust(*crust) : Crust::Continental,
            .radius_km = numberIn(object, "radius_km", kSmallestNucleusKm, kLargestNucleusKm)
                             .value_or(kDefaultNucleusKm),
            .heading_deg = numberIn(object, "heading_deg", -360, 360),
            .speed_mm_per_yr = numberIn(object, "speed_mm_per_yr", 0, kFastestPlateMmPerYr)};
}

Stroke readStroke(const JsonValue& object) {
    object.allowOnly({"tool", "radius_km", "strength", "points"});
    Stroke stroke{.tool = object.require("tool").text()};
    stroke.radius_km = numberIn(object, "radius_km", 0, kWidestKm).value_or(stroke.radius_km);
    stroke.strength =
        numberIn(object, "strength", -kStrongestStroke, kStrongestStroke).value_or(stroke.strength);
    for (const JsonValue& point : listIn(object, "points", kMostStrokePoints)) {
        if (!point.json().is_array() || point.json().size() != 2) {
            point.refuse(translatable("Core", "%1 must be [lat, lon], not %2"));
        }
        const std::vector<JsonValue> pair = point.list(2);
        stroke.points.push_back(readLatLon(pair[0], pair[1]));
    }
    return stroke;
}

CloseUp readCloseUp(const JsonValue& object) {
    object.allowOnly({"name", "lat", "lon", "width_km"});
    CloseUp closeup{.name = textIn(object, "name", ""), .at = readPosition(object)};
    closeup.width_km = numberIn(object, "width_km", 1, kWidestKm).value_or(closeup.width_km);
    return closeup;
}

Place readPlace(const JsonValue& object) {
    object.allowOnly({"name", "kind", "lat", "lon"});
    return {textIn(object, "name", ""), textIn(object, "kind", Place().kind), readPosition(object)};
}

Fact readFact(const JsonValue& object) {
    object.require("kind").text();
    return {object.json().dump()};
}

Recipe readRecipe(const JsonValue& root) {
    Recipe recipe;
    if (const auto seed = root.find("seed")) {
        recipe.seed = seed->wholeNumber(0, kLargestSeed);
    }
    if (const auto size = root.find("size")) {
        recipe.size = static_cast<int>(size->wholeNumber(kSmallestSize, kLargestSize));
    }
    if (const auto parameters = root.find("parameters")) {
        recipe.parameters = readParameters(*parameters);
    }
    for (const JsonValue& item : listIn(root, "nuclei", kMostNuclei)) {
        recipe.nuclei.push_back(readNucleus(item, static_cast<int>(recipe.nuclei.size())));
    }
    for (const JsonValue& item : listIn(root, "strokes", kMostStrokes)) {
        recipe.strokes.push_back(readStroke(item));
    }
    for (const JsonValue& item : listIn(root, "closeups", kMostCloseUps)) {
        recipe.closeups.push_back(readCloseUp(item));
    }
    validate(recipe);
    return recipe;
}

/// A whole number is written without ".0", as a person would write it.
Json plain(double number) {
    const bool whole = number == std::floor(number) && std::abs(number) < 1e15;
    const bool minus_zero = number == 0 && std::signbit(number);
    return whole && !minus_zero ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json jsonOf(const Parameters& parameters) {
    Json object = Json::object();
    for (const auto& [key, value] : parameters.chosen()) {
        const auto* number = std::get_if<double>(&value);
        object[key] = number ? plain(*number)
                             : std::visit([](const auto& held) { return Json(held); }, value);
    }
    return object;
}

Json jsonOf(const Nucleus& nucleus) {
    Json object{{"id", nucleus.id},
                {"lat", plain(nucleus.at.lat_deg)},
                {"lon", plain(nucleus.at.lon_deg)},
                {"crust", nucleus.crust == Crust::Oceanic ? "oceanic" : "continental"},
                {"radius_km", plain(nucleus.radius_km)}};
    if (nucleus.heading_deg) {
        object["heading_deg"] = plain(*nucleus.heading_deg);
    }
    if (nucleus.speed_mm_per_yr) {
        object["speed_mm_per_yr"] = plain(*nucleus.speed_mm_per_yr);
    }
    return object;
}

Json jsonOf(const Stroke& stroke) {
    Json points = Json::array();
    for (const LatLon& point : stroke.points) {
        points.push_back({plain(point.lat_deg), plain(point.lon_deg)});
    }
    return {{"tool", stroke.tool},
            {"radius_km", plain(stroke.radius_km)},
            {"strength", plain(stroke.strength)},
            {"points", points}};
}

Json jsonOf(const CloseUp& closeup) {
    return {{"name", closeup.name},
            {"lat", plain(closeup.at.lat_deg)},
            {"lon", plain(closeup.at.lon_deg)},
            {"width_km", plain(closeup.width_km)}};
}

Json jsonOf(const Place& place) {
    return {{"name", place.name},
            {"kind", place.kind},
            {"lat", plain(place.at.lat_deg)},
            {"lon", plain(place.at.lon_deg)}};
}

Json jsonOf(const Fact& fact) {
    return parseJson(fact.json);
}

template <typename Item>
std::string listText(const std::vector<Item>& items) {
    std::string text = "[";
    for (const Item& item : items) {
        text += text.size() == 1 ? "\n    " : ",\n    ";
        text += jsonOf(item).dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    return text + (items.empty() ? "]" : "\n  ]");
}

} // namespace

Authored authoredFromJson(std::string_view text) {
    const Json json = parseJson(text);
    const JsonValue root(json, "");
    checkFormat(root);
    root.allowOnly({"format", "seed", "size", "parameters", "nuclei", "strokes", "closeups",
                    "places", "facts"});
    Authored authored{.recipe = readRecipe(root)};
    for (const JsonValue& item : listIn(root, "places", kMostPlaces)) {
        authored.places.push_back(readPlace(item));
    }
    for (const JsonValue& item : listIn(root, "facts", kMostFacts)) {
        authored.facts.push_back(readFact(item));
    }
    return authored;
}

std::string toJson(const Authored& authored) {
    const Recipe& recipe = authored.recipe;
    std::string text = "{\n  \"format\": " + std::to_string(kFormatVersion);
    const auto add = [&](const char* key, const std::string& value) {
        text.append(",\n  \"").append(key).append("\": ").append(value);
    };
    add("seed", std::to_string(recipe.seed));
    add("size", std::to_string(recipe.size));
    add("parameters", jsonOf(recipe.parameters).dump());
    add("nuclei", listText(recipe.nuclei));
    add("strokes", listText(recipe.strokes));
    add("closeups", listText(recipe.closeups));
    add("places", listText(authored.places));
    add("facts", listText(authored.facts));
    return text + "\n}\n";
}

Authored openRecipe(const QString& path) {
    QFile file(path);
    openInput(file);
    QByteArray bytes = file.read(kLargestRecipeBytes + 1);
    if (std::cmp_greater(bytes.size(), kLargestRecipeBytes)) {
        throw InputError(translatable("Core", "%1 is larger than the %2 MB that a recipe may be"),
                         {path.toStdString(), std::to_string(kLargestRecipeBytes >> 20)});
    }
    // Notepad and PowerShell may write UTF-16, and mark it so.
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (encoding && *encoding != QStringConverter::Utf8) {
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    }
    try {
        return authoredFromJson({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    } catch (const InputError& error) {
        throw inFile(path, error);
    }
}

} // namespace craton
