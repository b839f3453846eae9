#pragma once

#include <QWidget>

namespace craton {

/// Catches a file dropped anywhere on a window, the globe's own native window included.
class FileDrops : public QObject {
    Q_OBJECT

public:
    explicit FileDrops(QWidget& window);

Q_SIGNALS:
    void dropped(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
};

} // namespace craton
