#include "core/io/disk.h"

#include <QDir>
#include <QFileInfo>

#include <fcntl.h>

namespace craton {

void openInput(QFile& file) {
    const std::string name = file.fileName().toStdString();
    if (QFileInfo(file).isDir()) {
        throw InputError(translatable("Core", "%1 is a folder, not a file"), {name});
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(translatable("Core", "cannot read %1: %2"),
                         {name, file.errorString().toStdString()});
    }
}

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

InputError inFile(const QString& path, const InputError& error) {
    return InputError("%1: %2", {path.toStdString(), error.what()});
}

OutputFile::OutputFile(const QString& path) : file_(path) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) {
        throw InputError(translatable("Core", "cannot write %1: it is a folder or a device"),
                         {path.toStdString()});
    }
    if (!target.dir().exists()) {
        throw InputError(translatable("Core", "cannot write %1: the folder %2 does not exist"),
                         {path.toStdString(), target.path().toStdString()});
    }
    if (!file_.open(QIODevice::WriteOnly)) {
        fail(file_.errorString());
    }
}

OutputFile::OutputFile() : device_(&memory_) {
    memory_.open(QIODevice::WriteOnly);
}

void OutputFile::write(std::string_view bytes) {
    // A failure must show here: Qt forgets it at the next call.
    if (device_->write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) ||
        (file_.isOpen() && !file_.flush())) {
        fail(device_->errorString());
    }
#ifdef SYNC_FILE_RANGE_WRITE
    // The disk starts on a large piece at once, so that the commit has less to wait for.
    constexpr std::size_t kLargeBytes = std::size_t{1} << 20;
    if (file_.isOpen() && bytes.size() >= kLargeBytes) {
        sync_file_range(file_.handle(), position() - std::ssize(bytes), std::ssize(bytes),
                        SYNC_FILE_RANGE_WRITE);
    }
#endif
}

void OutputFile::seek(std::int64_t position) {
    if (!device_->seek(position)) {
        fail(device_->errorString());
    }
}

void OutputFile::commit() {
    if (!file_.commit()) {
        fail(file_.errorString());
    }
}

void OutputFile::fail(const QString& reason) const {
    throw InputError(translatable("Core", "cannot write %1: %2"),
                     {file_.fileName().toStdString(), reason.toStdString()});
}

void checkWritable(const QString& path) {
    OutputFile trial(path);
    trial.write("?");
}

} // namespace craton
