#pragma once

#include "ui/document/document.h"
#include "ui/tools/tool.h"

namespace craton {

/// A part of a nucleus's marker that can be dragged.
struct Handle {
    enum class Part : std::uint8_t { Centre, Ring, Arrow };

    int nucleus = 0;
    Part part = Part::Centre;

    bool operator==(const Handle&) const = default;
};

/// Where a nucleus's arrow ends. Its length on the screen stands for speed, at any zoom.
Vec3 arrowTip(const Nucleus& nucleus, const Projection& view);
/// The inverse: the nucleus with the motion that puts its arrow's end at `tip`.
Nucleus aimedAt(Nucleus nucleus, const Vec3& tip, const Projection& view);

/// What stands on the world: its nuclei, authored and automatic, and the selection, which is one
/// nucleus or one place.
class Markers : public QObject {
    Q_OBJECT

public:
    explicit Markers(const Document& document);

    /// Empty while nuclei have no say in the world.
    const std::vector<Nucleus>& nuclei() const { return nuclei_; }
    const Nucleus* find(int id) const;
    double planetKm() const;

    const Nucleus* selectedNucleus() const { return selected_ ? find(*selected_) : nullptr; }
    const std::optional<Vec3>& selectedPlace() const { return place_; }
    void selectNucleus(int id);
    void selectPlace(const std::optional<Vec3>& place);
    void selectNothing() { selectPlace(std::nullopt); }

    void setNucleiShown(bool shown);
    /// While the view is not of today's world, nothing is drawn and nothing can be selected.
    void setSuspended(bool suspended);

    std::optional<Handle> handleAt(const Pointer& pointer) const;
    void highlight(std::optional<Handle> handle);
    void draw(QPainter& painter, const Projection& view) const;

Q_SIGNALS:
    /// Also when the selected nucleus itself changes.
    void selectionChanged();
    /// The author has just selected something.
    void picked();
    void looksChanged();

private:
    void followRecipe();
    void drawNucleus(QPainter& painter, const Projection& view, const Nucleus& nucleus) const;
    bool showsNuclei() const { return shown_ && !suspended_; }

    const Document& document_;
    std::vector<Nucleus> nuclei_;
    std::optional<int> selected_;
    std::optional<Vec3> place_;
    std::optional<Handle> highlighted_;
    bool shown_ = true;
    bool suspended_ = false;
};

} // namespace craton
