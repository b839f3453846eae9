#pragma once

#include "core/io/disk.h"

#include <memory>
#include <optional>

struct zip;

namespace craton {

struct ZipEntry {
    std::string name;
    std::string bytes;
    /// False for bytes that are compressed already.
    bool deflate = false;
};

/// Every entry carries the same date, so the same entries give the same bytes.
void writeZip(const std::vector<ZipEntry>& entries, OutputFile& file);

class ZipReader {
public:
    /// Throws `InputError` when the file cannot be read, is no zip or is cut off.
    explicit ZipReader(const QString& path);

    bool has(const std::string& name) const;
    /// Throws `Damaged` if the entry is missing, is larger than `most_bytes` or fails its checksum.
    std::string read(const std::string& name, std::size_t most_bytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

} // namespace craton
