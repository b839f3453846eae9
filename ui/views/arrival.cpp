#include "ui/views/arrival.h"

#include "core/sphere/right_of_way.h"
#include "ui/views/arrival_painting.h"
#include "ui/views/world_pane.h"

#include <QPainter>

namespace craton {

Arrival::Arrival(const Document& document, WorldPane& pane)
    : QObject(&pane), document_(document), pane_(pane) {
    connect(&document, &Document::stageArrived, this, &Arrival::take);
    connect(&document, &Document::stateChanged, this, &Arrival::follow);
    connect(&document, &Document::wasReset, this, [this] {
        latest_.reset();
        under_.reset();
        follow();
    });
    // The pane says this after every change of its scene, its picture or its camera.
    connect(&pane, &WorldPane::lagChanged, this, &Arrival::follow);
}

void Arrival::draw(QPainter& painter) const {
    const WorldView& view = pane_.view();
    if (hung_.view == &view && image().size() == view.size() * view.devicePixelRatioF()) {
        painter.drawImage(view.rect(), image());
    }
}

bool Arrival::awaitsCoasts() const {
    const World* shown = hung_.world ? hung_.world.get() : document_.world().get();
    const Recipe& recipe = document_.recipe();
    return shown != nullptr && document_.state() == Document::State::Working &&
           (shown->recipe.nuclei != recipe.nuclei ||
            shown->recipe.plate_edits != recipe.plate_edits);
}

void Arrival::take(Stage stage, const std::shared_ptr<const World>& so_far) {
    if (stage == Stage::Relief && so_far->relief) {
        latest_ = so_far;
        follow();
    }
}

void Arrival::follow() {
    const std::shared_ptr<const World>& world = document_.world();
    if (!pane_.lags() && pane_.scene().world == world) {
        under_ = world ? world->relief : nullptr;
        const bool caught_up = world && latest_ && world->recipe == latest_->recipe;
        if (caught_up || document_.state() != Document::State::Working) {
            latest_.reset();
        }
    }
    if (isWanted()) {
        paint();
    } else {
        ordered_ = {};
        hang({});
    }
}

bool Arrival::isWanted() const {
    // A frame of the past, or of a drift under way, is not the ground that the edit changed.
    // Picking the ground's own shape for every pixel would take longer than the draft.
    const Scene& scene = pane_.scene();
    return reliefShare(pane_.view().projection()->viewpoint()) == 0 && latest_ && under_ &&
           under_->height_m.grid() == latest_->relief->height_m.grid() &&
           scene.world == document_.world() && !scene.fleeting;
}

void Arrival::paint() {
    const WorldView& view = pane_.view();
    const Order order{under_,
                      latest_,
                      &view,
                      view.projection()->viewpoint(),
                      view.size() * view.devicePixelRatioF(),
                      pane_.scene().theme.layer != nullptr};
    if (order == std::exchange(ordered_, order)) {
        return;
    }
    worker_.run(
        [order, projection = view.projection(order.viewpoint, order.pixels)] {
            const RightOfWay right_of_way;
            ViewPicture picture{projection};
            // A job made now has first call on the workers, which the worker's own has not.
            Job().run([&] {
                picture.image =
                    paintArrival(order.before->height_m, order.after->relief->height_m, *projection,
                                 order.over_layer ? ArrivalStyle::Coasts : ArrivalStyle::Relief);
            });
            return picture;
        },
        [this, order](const ViewPicture& picture) {
            if (ordered_.after) {
                hang({order.after, order.view, picture});
            }
        });
}

void Arrival::hang(Hung hung) {
    if (!hung.world && !hung_.world) {
        return;
    }
    const bool shows = !image().isNull() || !hung.picture.image.isNull();
    hung_ = std::move(hung);
    if (shows) {
        pane_.view().redraw();
    }
    Q_EMIT changed();
}

} // namespace craton
