#pragma once

#include "ui/tools/markers.h"

namespace craton {

/// A click places a nucleus of the brush's size. A straight drag outwards paints its size, and any
/// other stroke is covered by it.
class NucleusBrush : public QObject, public Tool {
    Q_OBJECT

public:
    NucleusBrush(Document& document, Markers& markers, Crust crust)
        : document_(document), markers_(markers), crust_(crust) {}

    Crust crust() const { return crust_; }
    double radiusKm() const { return radius_km_; }
    void setRadiusKm(double radius_km);

    Qt::CursorShape hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;
    void draw(QPainter& painter, const Projection& view) const override;

Q_SIGNALS:
    void looksChanged();
    void radiusChanged();
    void refused(const QString& cause);

private:
    struct Stroke {
        Nucleus nucleus;
        /// The cursor's way so far, on the screen and on the ground.
        QPolygonF positions;
        std::vector<Vec3> points;
    };

    Recipe paintedRecipe(const Stroke& stroke) const;

    Document& document_;
    Markers& markers_;
    Crust crust_;
    double radius_km_ = kDefaultNucleusKm;
    std::optional<Vec3> hovered_;
    std::optional<Stroke> stroke_;
};

} // namespace craton
