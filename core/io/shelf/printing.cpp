#include "core/io/shelf/printing.h"

#include "core/io/exports/sheet_files.h"
#include "core/io/shelf/draft_packing.h"
#include "core/io/shelf/shelf_entries.h"
#include "core/io/stored_world.h"
#include "core/story/shelf/books.h"
#include "core/story/shelf/gazetteer.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace craton {
namespace {

/// The longer side of a page's picture, at which its smallest type can be read.
constexpr double kPicturePx = 2400;
constexpr std::size_t kLargestPageBytes = std::size_t{500} << 20;
/// Locking the ground and keeping the draft take the rest.
constexpr double kPrintingShare = 0.85;

std::string bytesOf(const ComposedPage& composed, const MapPage& page, double dpi, Format format,
                    const ProgressReport& report) {
    OutputFile memory;
    writeSheet(composed, {.dpi = dpi, .title = QString::fromStdString(page.furniture.title)},
               format, memory, report);
    return memory.bytes();
}

bool differsFromFile(const std::string& bytes, const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           (file.size() != std::ssize(bytes) || file.readAll().toStdString() != bytes);
}

PrintedPage print(const ComposedPage& composed, const MapPage& page, QStringList& outdated,
                  const ProgressReport& report) {
    const QString name = QString::fromStdString(page.name);
    const QString path = QString::fromStdString(page.file);
    const QString extension = path.isEmpty() ? "pdf" : extensionOf(path);
    const Format format = formatOf("page." + extension);
    if (format == Format::GeoJson) {
        throw InputError(translatable("Core", "a page cannot be written as GeoJSON"));
    }
    std::string file = bytesOf(composed, page, page.format.dpi, format, stretchOf(report, 0, 0.6));
    if (file.size() > kLargestPageBytes) {
        throw InputError(
            translatable("Core", "the page \"%1\" is larger than the %2 MB that a book can keep"),
            {page.name, std::to_string(kLargestPageBytes >> 20)});
    }
    if (differsFromFile(file, path)) {
        outdated << name;
    }
    const QSizeF size_pt = composed.sheet.size_pt;
    const double dpi = kPicturePx * kPointsPerInch / std::max(size_pt.width(), size_pt.height());
    std::string picture =
        bytesOf(composed, page, dpi, composed.frame.black_only ? Format::Png : Format::Jpeg,
                stretchOf(report, 0.6, 1));
    return {name, extension, heldInMemory(hashedEntry("pages/", std::move(file))),
            heldInMemory(hashedEntry("pages/", std::move(picture)))};
}

/// Those whose mark, name or line is printed.
void addPrintedPlaces(const WorldVersion& today, const MapPage& page, const ComposedPage& composed,
                      std::set<int>& ids) {
    for (const PlacedLabel& label : composed.names.labels) {
        ids.insert(label.id);
    }
    for (const PlacedMark& mark : composed.names.marks) {
        ids.insert(mark.id);
    }
    WorldVersion lines{.world = today.world};
    std::ranges::copy_if(today.authored.places, std::back_inserter(lines.authored.places),
                         [&](const Place& place) {
                             return !place.points.empty() &&
                                    (page.shown.borders || kindOf(place) != PlaceKind::Realm);
                         });
    for (const Place& place : placesOnPage(lines, page.shown, composed.map)) {
        ids.insert(place.id);
    }
}

void keepAsDraft(const QString& book_name, WorldVersion& version) {
    const QString name = QCoreApplication::translate("Core", "%1, as published").arg(book_name);
    Authored& authored = version.authored;
    if (authored.drafts.size() < kMostDrafts && !draftNamed(authored, shelfNameOf(name))) {
        authored.drafts.push_back(packDraft(name, authored, version.world.get()));
    }
}

std::string storedBytesOf(const PrintedPage& page, const StoredBytes& stored) {
    std::optional<std::string> bytes = stored.read();
    if (!bytes) {
        throw InputError(translatable("Core", "the stored page \"%1\" is damaged"),
                         {page.name.toStdString()});
    }
    return *std::move(bytes);
}

} // namespace

void checkRoomForBook(const Authored& authored, const QString& name) {
    if (authored.books.size() >= kMostBooks) {
        throw InputError(translatable("Core", "a world keeps at most %1 books"),
                         {std::to_string(kMostBooks)});
    }
    const QString title = shelfNameOf(name);
    for (const auto& book : authored.books) {
        if (book->name.compare(title, Qt::CaseInsensitive) == 0) {
            throw InputError(translatable("Core", "there is already a book called \"%1\""),
                             {title.toStdString()});
        }
    }
}

Publication publishBook(const WorldVersion& today, const QString& name,
                        std::span<const MapPage> pages, const ProgressReport& report) {
    checkRoomForBook(today.authored, name);
    if (pages.empty()) {
        throw InputError(translatable("Core", "a book needs at least one page"));
    }
    Book book{.name = shelfNameOf(name), .published_at = QDateTime::currentDateTimeUtc()};
    for (const auto& other : today.authored.books) {
        book.id = std::max(book.id, other->id + 1);
    }
    const Compositor compositor(today.world);
    const double each = kPrintingShare / static_cast<double>(pages.size());
    QStringList outdated;
    std::set<int> places;
    for (const MapPage& page : pages) {
        const double from = each * static_cast<double>(book.pages.size());
        const ComposedPage composed = compositor.compose(today.authored, page);
        book.pages.push_back(
            print(composed, page, outdated, stretchOf(report, from + each / 3, from + each)));
        book.outlines.push_back(groundShownBy(composed.map, *today.world));
        addPrintedPlaces(today, page, composed, places);
    }
    if (std::ranges::any_of(book.outlines, [](const auto& outline) { return outline.empty(); })) {
        book.outlines.clear();
    }
    book.places.assign(places.begin(), places.end());

    WorldVersion version = today;
    version.authored.books.push_back(std::make_shared<const Book>(book));
    version = withGroundLocked(version, book.id);
    keepAsDraft(book.name, version);
    return {std::move(version), outdated};
}

QString fileNameOf(const PrintedPage& page) {
    static const QRegularExpression not_in_file_names(R"([/\\:*?"<>|.\x00-\x1f])");
    const QString stem = QString(page.name).remove(not_in_file_names).trimmed();
    return (stem.isEmpty() ? "page" : stem) + '.' + page.extension;
}

QImage pictureOf(const PrintedPage& page) {
    return QImage::fromData(QByteArray::fromStdString(storedBytesOf(page, *page.picture)));
}

void savePrintedPage(const PrintedPage& page, const QString& path) {
    if (formatOf(path) != formatOf(fileNameOf(page))) {
        throw InputError(translatable("Core", "the page was printed as .%2, so the name of %1 must "
                                              "end in that"),
                         {path.toStdString(), page.extension.toStdString()});
    }
    OutputFile file(path);
    file.write(storedBytesOf(page, *page.file));
    file.commit();
}

void savePrintedPages(const Book& book, const QString& path) {
    if (extensionOf(path) != "zip") {
        throw InputError(
            translatable("Core", "a book's pages are one zip, so the name of %1 must end in .zip"),
            {path.toStdString()});
    }
    std::vector<ZipEntry> entries;
    entries.reserve(book.pages.size());
    for (const PrintedPage& page : book.pages) {
        // Numbered, because two pages may have one name.
        entries.push_back(
            {.name = std::to_string(entries.size() + 1) + ' ' + fileNameOf(page).toStdString(),
             .fetch = [&page] { return storedBytesOf(page, *page.file); }});
    }
    OutputFile file(path);
    writeZip(entries, file);
    file.commit();
}

} // namespace craton
