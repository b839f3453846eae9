#include "core/io/zip_archive.h"

#include "core/io/byte_stream.h"

#include <zip.h>

namespace craton {
namespace {

/// 1 January 1980, the first date that a zip can state.
constexpr zip_uint16_t kFixedDosDate = (1 << 5) | 1;

/// In memory, libzip can fail only for lack of it.
void requireMemory(bool granted) {
    if (!granted) {
        throw std::bad_alloc();
    }
}

void add(zip_t* archive, const ZipEntry& entry) {
    zip_source_t* source = zip_source_buffer(archive, entry.bytes.data(), entry.bytes.size(), 0);
    requireMemory(source != nullptr);
    const zip_int64_t index =
        zip_file_add(archive, entry.name.c_str(), source, ZIP_FL_ENC_UTF_8 | ZIP_FL_OVERWRITE);
    if (index < 0) {
        zip_source_free(source);
    }
    requireMemory(index >= 0);
    zip_set_file_compression(archive, index, entry.deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0);
    zip_file_set_dostime(archive, index, 0, kFixedDosDate, 0);
}

void copyOut(zip_source_t* source, OutputFile& file) {
    requireMemory(zip_source_open(source) == 0);
    std::string chunk(std::size_t{1} << 20, '\0');
    while (const zip_int64_t length = zip_source_read(source, chunk.data(), chunk.size())) {
        requireMemory(length > 0);
        file.write({chunk.data(), static_cast<std::size_t>(length)});
    }
}

} // namespace

void writeZip(const std::vector<ZipEntry>& entries, OutputFile& file) {
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    requireMemory(memory != nullptr);
    zip_t* const archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    requireMemory(archive != nullptr);
    zip_source_keep(memory.get());
    try {
        for (const ZipEntry& entry : entries) {
            add(archive, entry);
        }
        requireMemory(zip_close(archive) == 0);
    } catch (...) {
        zip_discard(archive);
        throw;
    }
    copyOut(memory.get(), file);
}

ZipReader::ZipReader(const QString& path) : archive_(nullptr, zip_discard) {
    QFile file(path);
    openInput(file);
    const QByteArray start = file.read(2);
    if (start.isEmpty()) {
        throw InputError(translatable("Core", "%1 is empty"), {path.toStdString()});
    }
    if (start != "PK") {
        throw InputError(translatable("Core", "%1 is not a Craton world"), {path.toStdString()});
    }
    archive_.reset(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr));
    if (!archive_) {
        throw InputError(translatable("Core", "%1 is cut off or damaged: its list of contents is "
                                              "missing"),
                         {path.toStdString()});
    }
}

bool ZipReader::has(const std::string& name) const {
    return zip_name_locate(archive_.get(), name.c_str(), 0) >= 0;
}

std::string ZipReader::read(const std::string& name, std::size_t most_bytes) const {
    zip_stat_t stated;
    requireIntact(zip_stat(archive_.get(), name.c_str(), 0, &stated) == 0 &&
                  stated.size <= most_bytes);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(
        zip_fopen_index(archive_.get(), stated.index, 0), zip_fclose);
    requireIntact(entry != nullptr);
    std::string bytes(stated.size, '\0');
    requireIntact(std::cmp_equal(zip_fread(entry.get(), bytes.data(), bytes.size()), bytes.size()));
    // libzip compares the checksum only when a read meets the end.
    char beyond = 0;
    requireIntact(zip_fread(entry.get(), &beyond, 1) == 0);
    return bytes;
}

} // namespace craton
