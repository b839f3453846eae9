#pragma once

#include "core/story/drafts.h"
#include "core/story/shelf/version.h"

#include <QImage>
#include <QStringList>

namespace craton {

struct Publication {
    /// With the book on the shelf, its locks on, and a draft of the world as it was published.
    WorldVersion version;
    /// The pages whose last exported file is not what they give today.
    QStringList outdated;
};

/// Throws `InputError` if the world has no room for another book, or has one of that name.
void checkRoomForBook(const Authored& authored, const QString& name);

/// Prints each page in the format of its last export, or else as a PDF. It needs a
/// `QGuiApplication`, and throws `InputError`.
Publication publishBook(const WorldVersion& today, const QString& name,
                        std::span<const MapPage> pages, const ProgressReport& report = {});

/// Such as "World map.pdf".
QString fileNameOf(const PrintedPage& page);

// These three throw `InputError` if the stored page is damaged.

QImage pictureOf(const PrintedPage& page);
/// Byte for byte as it was printed.
void savePrintedPage(const PrintedPage& page, const QString& path);
/// All of them, in one zip.
void savePrintedPages(const Book& book, const QString& path);

} // namespace craton
