#pragma once

#include "core/sphere/polyline.h"
#include "ui/window/studio.h"

namespace craton {

class WorldPane;

/// Points something out on the world: a place that was found, or a change between two drafts.
class Spotlight : public QObject {
    Q_OBJECT

public:
    /// The studio's one.
    static Spotlight& of(Studio& studio);

    /// Draws it in that pane from now on.
    void shineOn(WorldPane& pane);
    /// Flies to where all of it is in view, or with nothing to the whole world. Each line may be a
    /// single point. It goes out at the next edit, or when something else is selected.
    void show(std::vector<Polyline> was, std::vector<Polyline> now);
    /// Finds the place's extent off the GUI thread, and shows that.
    void showPlace(int id);
    void clear();

    const std::vector<Polyline>& shown() const { return now_; }
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void changed();

private:
    explicit Spotlight(Studio& studio);

    void fly() const;
    void draw(QPainter& painter, const Projection& view) const;

    Studio& studio_;
    std::vector<Polyline> was_;
    std::vector<Polyline> now_;
    Worker worker_;
};

} // namespace craton
