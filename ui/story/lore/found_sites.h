#pragma once

#include "ui/tools/selectable.h"

namespace craton {

/// The numbered marks of the places that a wish has found. They never hold the selection.
class FoundSites : public Selectable {
    Q_OBJECT

public:
    using Selectable::Selectable;

    const std::vector<Vec3>& sites() const { return sites_; }
    void showSites(std::vector<Vec3> sites);
    void stress(std::optional<int> index);
    /// From the middle of the view to its nearer edge, when it was last drawn, were the ground
    /// flat.
    double viewReachRad() const { return view_reach_rad_; }

    bool showsIn(Mode mode) const override { return mode == Mode::Story; }
    std::optional<Hit> hit(const Pointer& pointer) const override;
    void click(const Pointer& pointer) override;
    void draw(QPainter& painter, const Projection& view) const override;
    void deselect() override {}
    bool selectionExists() const override { return false; }

Q_SIGNALS:
    void chosen(int index);

private:
    std::optional<int> siteAt(const Pointer& pointer) const;

    std::vector<Vec3> sites_;
    std::optional<int> stressed_;
    mutable double view_reach_rad_ = kPi;
};

} // namespace craton
