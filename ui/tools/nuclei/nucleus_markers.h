#pragma once

#include "ui/tools/selectable.h"

namespace craton {

/// A radius that a nucleus may have, to the nearest 10 km.
double nucleusRadiusKm(double distance_km);

/// Where a nucleus's arrow ends. Its length on the screen stands for speed, at any zoom.
Vec3 arrowTip(const Nucleus& nucleus, const Projection& view);
/// The inverse: the nucleus with the motion that puts its arrow's end at `tip`.
Nucleus aimedAt(Nucleus nucleus, const Vec3& tip, const Projection& view);

/// The nuclei, authored and automatic. Dragging one's dot moves it, its ring resizes it and its
/// arrow sets its motion.
class NucleusMarkers : public Selectable {
    Q_OBJECT

public:
    explicit NucleusMarkers(Workbench& bench);

    /// Empty while nuclei have no say in the world.
    const std::vector<Nucleus>& nuclei() const { return nuclei_; }
    const Nucleus* selectedNucleus() const { return selected_ ? find(*selected_) : nullptr; }
    void selectNucleus(int id);
    void setShown(bool shown);

    std::optional<Hit> hit(const Pointer& pointer) const override;
    void hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void draw(QPainter& painter, const Projection& view) const override;
    void deselect() override { selected_.reset(); }
    bool selectionExists() const override { return selectedNucleus() != nullptr; }
    QString deleteTitle() const override { return tr("Delete nucleus"); }
    Recipe withoutSelection(Recipe recipe) const override;
    void fillCard(ToolCard& card) override;

private:
    /// A part of a marker that can be dragged.
    struct Handle {
        enum class Part : std::uint8_t { Centre, Ring, Arrow };

        int nucleus = 0;
        Part part = Part::Centre;

        bool operator==(const Handle&) const = default;
    };

    void followRecipe();
    const Nucleus* find(int id) const;
    /// With its gap from the cursor.
    std::pair<std::optional<Handle>, double> handleAt(const Pointer& pointer) const;
    void drawNucleus(QPainter& painter, const Projection& view, const Nucleus& nucleus) const;

    std::vector<Nucleus> nuclei_;
    std::optional<int> selected_;
    std::optional<Handle> highlighted_;
    /// As it was at the press.
    Nucleus held_;
    Handle::Part held_part_ = Handle::Part::Centre;
    bool shown_ = true;
};

} // namespace craton
