#include "app/finished_world.h"
#include "core/io/world_summary.h"
#include "core/story/drafts.h"

namespace craton {
namespace {

QString figure(const Json& number, int decimals = 0) {
    return QString::number(number.get<double>(), 'f', decimals);
}

QString percent(const Json& share) {
    return figure(100 * share.get<double>(), 1) + "%";
}

/// A name from the summary, such as "island_arc", as words.
QString words(const std::string& name) {
    return QString::fromStdString(name).replace('_', ' ');
}

QString line(const QString& label, const QString& text) {
    return label.leftJustified(12) + text + "\n";
}

QString listed(const Json& object, const std::function<QString(const Json&)>& shown) {
    QStringList parts;
    for (const auto& item : object.items()) {
        parts << words(item.key()) + " " + shown(item.value());
    }
    return parts.join(", ");
}

QString groundLines(const Json& info) {
    const Json& rivers = info["rivers"];
    const Json& lakes = info["lakes"];
    return line(Console::tr("Seed"), figure(info["seed"])) +
           line(Console::tr("Size"), Console::tr("%1 cells round the equator, each %2 km wide")
                                         .arg(figure(info["size"]), figure(info["cell_km"], 1))) +
           line(Console::tr("Land"), Console::tr("%1 of the globe; heights from %2 m to %3 m")
                                         .arg(percent(info["land_share"]), figure(info["lowest_m"]),
                                              figure(info["highest_m"]))) +
           line(Console::tr("Sea floor"), listed(info["sea_floor"], percent)) +
           line(Console::tr("Rivers"),
                Console::tr("%1; the longest runs %2 km")
                    .arg(figure(rivers["count"]), figure(rivers["longest_km"]))) +
           line(Console::tr("Lakes"), Console::tr("%1, of which %2 are salt")
                                          .arg(figure(lakes["count"]), figure(lakes["salt"])));
}

QString tectonicLines(const Json& info) {
    if (info["plates"].empty()) {
        return line(Console::tr("Plates"), Console::tr("none, because the ground was imported"));
    }
    QString text =
        line(Console::tr("Boundaries"), listed(info["boundaries_km"], [](const Json& km) {
                 return Console::tr("%1 km").arg(figure(km));
             }));
    QString label = Console::tr("Plates");
    for (const Json& plate : info["plates"]) {
        text += line(std::exchange(label, {}),
                     Console::tr("%1: %2 million km², %3 continent, %4 mm a year")
                         .arg(figure(plate["id"]).rightJustified(2),
                              figure(plate["area_km2"].get<double>() / 1e6, 1).rightJustified(5),
                              percent(plate["continental_share"]).rightJustified(6),
                              figure(plate["speed_mm_per_yr"]).rightJustified(3)));
    }
    label = Console::tr("Events");
    for (const Json& event : info["events"]) {
        text += line(std::exchange(label, {}),
                     Console::tr("%1 million years ago: %2 at %3,%4")
                         .arg(figure(event["myr_ago"]).rightJustified(4), words(event["kind"]),
                              figure(event["lat"]), figure(event["lon"])));
    }
    return text;
}

QString asText(const Json& info) {
    QString text = groundLines(info) + tectonicLines(info);
    QString label = Console::tr("Close-ups");
    for (const Json& closeup : info["closeups"]) {
        text += line(std::exchange(label, {}),
                     Console::tr("%1, %2 km wide at %3,%4, with %5 streams and %6 lakes")
                         .arg(QString::fromStdString(closeup["name"].dump()),
                              figure(closeup["width_km"]), figure(closeup["lat"], 2),
                              figure(closeup["lon"], 2), figure(closeup["rivers"]),
                              figure(closeup["lakes"])));
    }
    label = Console::tr("Places");
    for (const Json& place : info["places"]) {
        // As JSON, so that a name cannot send control codes to the terminal.
        text += line(std::exchange(label, {}),
                     Console::tr("%1, %2, at %3,%4")
                         .arg(QString::fromStdString(place["name"].dump()),
                              QString::fromStdString(place["kind"].dump()).sliced(1).chopped(1),
                              figure(place["lat"], 2), figure(place["lon"], 2)));
    }
    for (const auto& [key, title] :
         {std::pair{"drafts", Console::tr("Drafts")}, {"books", Console::tr("Books")}}) {
        label = title;
        for (const Json& name : info[key]) {
            text += line(std::exchange(label, {}), QString::fromStdString(name.dump()));
        }
    }
    return text + line(Console::tr("Seconds"), listed(info["seconds"], [](const Json& seconds) {
                           return figure(seconds, 2);
                       }));
}

Json namesOf(const auto& shelf) {
    Json names = Json::array();
    for (const auto& item : shelf) {
        names.push_back(item->name.toStdString());
    }
    return names;
}

void describeWorld(const Arguments& arguments) {
    const SavedWorld saved = openFinishedWorld(arguments);
    Json info = summaryOf(*saved.world, saved.authored.places);
    info["drafts"] = namesOf(saved.authored.drafts);
    info["books"] = namesOf(saved.authored.books);
    Console::print(arguments.has("json") ? QString::fromStdString(info.dump(2)) + "\n"
                                         : asText(info));
}

} // namespace

Command infoCommand() {
    return {"info",
            "WORLD.craton [--json]",
            Console::tr("Describe a world: its land, sea floor, plates, history and rivers."),
            {{"json", nullptr, Console::tr("For a program to read.")}},
            describeWorld};
}

} // namespace craton
