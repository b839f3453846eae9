#pragma once

#include "ui/document/document.h"
#include "ui/document/lens.h"
#include "ui/document/worker.h"

#include <QTimer>
#include <QWidget>

namespace craton {

/// Previews of the six stages and of the finished map. A click puts one on the globe. Each is drawn
/// again as its stage arrives, and the stage that is running is marked.
class StageStrip : public QWidget {
    Q_OBJECT

public:
    StageStrip(const Document& document, Lens& lens);

    bool isDrawn() const { return !worker_.isBusy(); }
    std::optional<Stage> running() const { return running_; }

Q_SIGNALS:
    /// A stage's preview has been drawn from `world`, which may be a draft under way.
    void previewDrawn(craton::Stage stage, const std::shared_ptr<const craton::World>& world);

private:
    class Preview;

    void followWorld();
    void followArrival(Stage stage, const std::shared_ptr<const World>& so_far);
    void followProgress();
    void followLens();
    void drawNext();

    const Document& document_;
    Lens& lens_;
    /// The stages in order, then the finished map.
    std::vector<Preview*> previews_;
    /// For each, the world that it is still to be drawn from, or null.
    std::vector<std::shared_ptr<const World>> due_;
    /// For each, the stage's result that it shows or is due to.
    std::vector<std::weak_ptr<const void>> shows_;
    std::optional<Recipe> drawn_for_;
    std::optional<Stage> running_;
    QTimer progress_timer_;
    Worker worker_;
};

} // namespace craton
