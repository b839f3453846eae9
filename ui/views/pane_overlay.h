#pragma once

#include "core/atlas/projection.h"

#include <QObject>
#include <QPainter>

namespace craton {

/// As the child of a `WorldPane`, it draws over that pane's world and its markers.
class PaneOverlay : public QObject {
    Q_OBJECT

public:
    using Draw = std::function<void(QPainter&, const Projection&)>;

    PaneOverlay(QObject& pane, Draw draw) : QObject(&pane), draw_(std::move(draw)) {}

    /// In the order in which they were made.
    static void drawAll(const QObject& pane, QPainter& painter, const Projection& view) {
        for (const auto* overlay : pane.findChildren<PaneOverlay*>(Qt::FindDirectChildrenOnly)) {
            overlay->draw_(painter, view);
        }
    }

private:
    Draw draw_;
};

} // namespace craton
