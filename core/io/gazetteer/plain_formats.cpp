#include "core/io/gazetteer/plain_formats.h"

#include "core/io/exports/svg_writer.h"
#include "core/io/gazetteer/place_list.h"
#include "core/io/gazetteer/spreadsheet.h"
#include "core/story/wording.h"

#include <QRegularExpression>

namespace craton {
namespace {

/// One line that CommonMark, and the usual additions to it, will show as it is.
QString plainLine(const QString& text) {
    static const QRegularExpression anywhere(R"([\\`*_\[\]<>&#|~$^{}])");
    static const QRegularExpression starts_a_block(R"(\A(\d*)((?<=\d)[.)]|(?<!\d)[-+=:]))");
    QString line = xmlText(text.simplified());
    QString escaped;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : anywhere.globalMatch(line)) {
        escaped += line.sliced(done, match.capturedStart() - done) + '\\';
        done = match.capturedStart();
    }
    line = escaped + line.sliced(done);
    if (const QRegularExpressionMatch match = starts_a_block.match(line); match.hasMatch()) {
        line.insert(match.capturedStart(2), '\\');
    }
    return line;
}

/// Each of its lines is a paragraph.
QString plainParagraphs(const std::string& text) {
    QString paragraphs;
    for (const QString& line : QString::fromStdString(text).split('\n')) {
        const QString plain = plainLine(line);
        paragraphs += plain.isEmpty() ? QString() : '\n' + plain + '\n';
    }
    return paragraphs;
}

/// In the well-known text that a GIS reads.
QString courseText(const Place& place, const Turn& turn) {
    QStringList pairs;
    for (const LatLon& point : place.points) {
        const LatLon on_map = turn.latLonOnMap(pointAt(point));
        pairs << degreesText(on_map.lon_deg) + ' ' + degreesText(on_map.lat_deg);
    }
    if (pairs.isEmpty()) {
        return {};
    }
    return kindOf(place) == PlaceKind::Realm
               ? QString("POLYGON ((%1, %2))").arg(pairs.join(", "), pairs.front())
               : QString("LINESTRING (%1)").arg(pairs.join(", "));
}

} // namespace

QString markdownOf(std::span<const GazetteerEntry> entries, const QString& title) {
    QString text = "# " + plainLine(title) + '\n';
    QString initial;
    for (const GazetteerEntry& entry : entries) {
        const QString name = plainLine(entry.heading.name);
        if (name.isEmpty()) {
            continue;
        }
        if (initial != entry.heading.initial) {
            initial = entry.heading.initial;
            text += "\n## " + plainLine(initial) + '\n';
        }
        text += QString("\n### %1\n\n*%2*, %3. %4")
                    .arg(name, plainLine(entry.heading.about()), describe(entry.on_map),
                         plainLine(entry.setting));
        text += '\n' + plainParagraphs(entry.place.note);
    }
    return text;
}

QString csvOf(std::span<const GazetteerEntry> entries, const Turn& turn) {
    // Without the byte-order mark, Excel takes it for the system's old code page.
    QString text = QChar(QChar::ByteOrderMark) +
                   QString("name,kind,latitude,longitude,realm,setting,note,WKT\r\n");
    for (const GazetteerEntry& entry : entries) {
        const Place& place = entry.place;
        text += QStringList{textCell(entry.heading.name),
                            textCell(QString::fromStdString(place.kind)),
                            degreesText(entry.on_map.lat_deg),
                            degreesText(entry.on_map.lon_deg),
                            textCell(entry.heading.realm),
                            textCell(entry.setting),
                            textCell(QString::fromStdString(place.note)),
                            textCell(courseText(place, turn))}
                    .join(',') +
                "\r\n";
    }
    return text;
}

} // namespace craton
