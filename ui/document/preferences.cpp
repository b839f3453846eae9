#include "ui/document/preferences.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace craton {
namespace {

constexpr int kRecentFiles = 10;

} // namespace

Preferences::Preferences(const QString& path)
    : file_(path.isEmpty() ? nullptr : std::make_unique<QSettings>(path, QSettings::IniFormat)) {}

QString Preferences::userPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/studio.ini";
}

QVariant Preferences::value(const QString& key, const QVariant& fallback) const {
    return file_ ? file_->value(key, fallback) : unfiled_.value(key, fallback);
}

void Preferences::set(const QString& key, const QVariant& value) {
    if (file_) {
        file_->setValue(key, value);
    } else {
        unfiled_[key] = value;
    }
}

void Preferences::noteRecent(const QString& path) {
    const QString whole_path = QFileInfo(path).absoluteFilePath();
    QStringList recent = recentFiles();
    if (recent.value(0) != whole_path) {
        recent.removeAll(whole_path);
        recent.prepend(whole_path);
        set("recent", recent.mid(0, kRecentFiles));
    }
}

} // namespace craton
