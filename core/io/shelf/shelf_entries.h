#pragma once

#include "core/io/zip_archive.h"
#include "core/story/drafts.h"

#include <QStringList>

// The drafts and the books as entries of a world file. Each has a listing of its own, so that
// damage to one costs no other.

namespace craton {

/// Bytes that stay in memory, under the entry's name.
std::shared_ptr<const StoredBytes> heldInMemory(ZipEntry entry);

/// Gives `authored` the file's drafts and books, and reads only their listings. It returns the
/// names of the listings that are damaged.
QStringList readShelf(const std::shared_ptr<const ZipReader>& zip, Authored& authored);

/// Adds the listings, and each of their entries that `entries` lacks. Those are fetched while the
/// zip is written: from where they came from, or failing that from the file at `path` that is about
/// to be replaced. `damaged` then gets the names of the drafts and books that had one in neither.
void addShelf(const Authored& authored, const QString& path, std::vector<ZipEntry>& entries,
              QStringList& damaged);

} // namespace craton
