#pragma once

#include "ui/tools/markers.h"

#include <QCoreApplication>

namespace craton {

/// A click selects a nucleus or a place. Dragging a nucleus's dot moves it, its ring resizes it
/// and its arrow sets its motion.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(craton::SelectTool)

public:
    SelectTool(Document& document, Markers& markers) : document_(document), markers_(markers) {}

    Qt::CursorShape hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void click(const Pointer& pointer) override;
    bool cancel() override;

private:
    struct Grip {
        Handle::Part part;
        Nucleus nucleus;
        QPointF start;
        bool has_moved = false;
    };

    Document& document_;
    Markers& markers_;
    std::optional<Grip> grip_;
};

/// A radius that a nucleus may have, to the nearest 10 km.
double nucleusRadiusKm(double distance_km);

} // namespace craton
