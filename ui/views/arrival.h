#pragma once

#include "ui/document/document.h"
#include "ui/document/worker.h"
#include "ui/views/world_view.h"

namespace craton {

class WorldPane;

/// Shows an edit's new ground over a pane's picture of the old world, from when its relief arrives
/// until the picture of its draft is up. The ground is painted off the GUI thread, and one painting
/// stays until the next is ready.
class Arrival : public QObject {
    Q_OBJECT

public:
    /// The pane owns it.
    Arrival(const Document& document, WorldPane& pane);

    void draw(QPainter& painter) const;

    /// The world so far whose ground is over the view, or null.
    const std::shared_ptr<const World>& world() const { return hung_.world; }
    /// Whether an edit to the plates has yet to show.
    bool awaitsCoasts() const;
    /// Null where that ground looks like the old.
    const QImage& image() const { return hung_.picture.image; }

Q_SIGNALS:
    void changed();

private:
    struct Hung {
        std::shared_ptr<const World> world;
        const WorldView* view = nullptr;
        ViewPicture picture;
    };

    void take(Stage stage, const std::shared_ptr<const World>& so_far);
    /// Paints the latest ground again, or takes it down if the picture under it has caught up.
    void follow();
    bool isWanted() const;
    void paint();
    void hang(Hung hung);

    const Document& document_;
    WorldPane& pane_;
    /// The relief of the world in the pane's picture.
    std::shared_ptr<const Relief> under_;
    std::shared_ptr<const World> latest_;
    Hung hung_;

    /// What the last painting was ordered for.
    struct Order {
        std::shared_ptr<const Relief> before;
        std::shared_ptr<const World> after;
        const WorldView* view = nullptr;
        Viewpoint viewpoint;
        QSize pixels;
        bool over_layer = false;

        bool operator==(const Order&) const = default;
    };
    Order ordered_;
    Worker worker_;
};

} // namespace craton
