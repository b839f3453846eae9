#pragma once

#include "ui/look/icons.h"

#include <QAbstractButton>
#include <QVariantAnimation>

namespace craton {

/// A world in the gallery: its map against the night, with a caption. Until the map comes it shows
/// an empty graticule.
class WorldTile : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr const char* kProjection = "robinson";
    static constexpr int kMapWidthPx = 304;

    WorldTile();

    /// A null `map` empties it.
    void setMap(const QImage& map, const QString& detail);
    bool hasMap() const { return !map_.isNull(); }

Q_SIGNALS:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QImage map_;
    QString detail_;
    QVariantAnimation arrival_;
};

/// A large button for another way to begin, with a drawing, a title and a sentence.
class WayTile : public QAbstractButton {
    Q_OBJECT

public:
    WayTile(const Drawing& drawing, const QColor& colour, const QString& title, QString sentence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
    QString sentence_;
};

} // namespace craton
