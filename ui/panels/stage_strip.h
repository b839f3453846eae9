#pragma once

#include "ui/document/document.h"
#include "ui/document/lens.h"
#include "ui/document/worker.h"

#include <QWidget>

namespace craton {

/// Previews of the six stages and of the finished map. A click puts one on the globe.
class StageStrip : public QWidget {
    Q_OBJECT

public:
    StageStrip(const Document& document, Lens& lens);

    bool isDrawn() const { return !worker_.isBusy(); }

private:
    class Preview;

    void followWorld();
    void followLens();

    const Document& document_;
    Lens& lens_;
    /// The stages in order, then the finished map.
    std::vector<Preview*> previews_;
    std::optional<Recipe> drawn_for_;
    Worker worker_;
};

} // namespace craton
