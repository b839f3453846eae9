#pragma once

#include <QObject>
#include <QSettings>

#include <memory>

namespace craton {

/// What the studio remembers between sittings, and no world does.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// With no file, they last as long as the object.
    explicit Preferences(const QString& path = {});

    /// The user's own file. Only the application asks for it.
    static QString userPath();

    QVariant value(const QString& key, const QVariant& fallback = {}) const;
    void set(const QString& key, const QVariant& value);

    /// The latest first.
    QStringList recentFiles() const { return value("recent").toStringList(); }
    void noteRecent(const QString& path);
    void forgetRecent() { set("recent", QStringList()); }

    /// Restores a checkable button or action, and remembers it from now on.
    template <typename Checkable>
    void keepChecked(const QString& key, Checkable& control) {
        control.setChecked(value(key, control.isChecked()).toBool());
        connect(&control, &Checkable::toggled, this, [this, key](bool on) { set(key, on); });
    }

private:
    std::unique_ptr<QSettings> file_;
    QVariantMap unfiled_;
};

} // namespace craton
