#pragma once

#include "ui/tools/nuclei/nucleus_markers.h"
#include "ui/tools/toolbox.h"

namespace craton {

/// The Continent and Ocean tools, and the nuclei that they leave.
void addNuclei(Toolbox& toolbox);

/// A click places a nucleus of the brush's size. A straight drag outwards paints its size, and any
/// other stroke is covered by it.
class NucleusBrush : public RingBrush {
    Q_OBJECT

public:
    NucleusBrush(Workbench& bench, NucleusMarkers& markers, Crust crust);

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;
    void draw(QPainter& painter, const Projection& view) const override;
    QString whyUnavailable(const Recipe& recipe) const override;

private:
    struct Stroke {
        Nucleus nucleus;
        /// The cursor's way so far, on the screen and on the ground.
        QPolygonF positions;
        std::vector<Vec3> points;
    };

    Recipe paintedRecipe(const Stroke& stroke) const;

    NucleusMarkers& markers_;
    Crust crust_;
    std::optional<Stroke> stroke_;
};

} // namespace craton
