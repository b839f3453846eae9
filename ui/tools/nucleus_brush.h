#pragma once

#include "ui/tools/markers.h"

namespace craton {

/// A click places a nucleus of the brush's size. A drag outwards paints its size.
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
        QPointF start;
        bool has_moved = false;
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
