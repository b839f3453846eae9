#include "ui/tools/select_tool.h"

#include "ui/document/recipe_edits.h"

namespace craton {

double nucleusRadiusKm(double distance_km) {
    return std::clamp(std::round(distance_km / 10) * 10, kSmallestNucleusKm, kLargestNucleusKm);
}

Qt::CursorShape SelectTool::hover(const Pointer& pointer) {
    const std::optional<Handle> handle = markers_.handleAt(pointer);
    markers_.highlight(handle);
    if (!handle) {
        return Qt::ArrowCursor;
    }
    return handle->part == Handle::Part::Centre ? Qt::SizeAllCursor : Qt::PointingHandCursor;
}

bool SelectTool::press(const Pointer& pointer) {
    const std::optional<Handle> handle = markers_.handleAt(pointer);
    if (handle) {
        grip_ = {handle->part, *markers_.find(handle->nucleus), pointer.position};
        markers_.selectNucleus(handle->nucleus);
        markers_.highlight(handle);
    }
    return handle.has_value();
}

void SelectTool::drag(const Pointer& pointer) {
    if (!grip_ || !pointer.point ||
        (!grip_->has_moved && !hasLeft(grip_->start, pointer.position))) {
        return;
    }
    grip_->has_moved = true;
    Nucleus nucleus = grip_->nucleus;
    switch (grip_->part) {
    case Handle::Part::Centre:
        nucleus.at = latLonOf(*pointer.point);
        break;
    case Handle::Part::Ring:
        nucleus.radius_km = nucleusRadiusKm(angleBetween(pointAt(nucleus.at), *pointer.point) *
                                            markers_.planetKm());
        break;
    case Handle::Part::Arrow:
        nucleus = aimedAt(nucleus, *pointer.point, *pointer.view);
        break;
    }
    document_.preview(withChangedNucleus(document_.committed().recipe, nucleus));
}

void SelectTool::release() {
    if (const auto grip = std::exchange(grip_, std::nullopt)) {
        const std::array step_names{tr("Move nucleus"), tr("Resize nucleus"), tr("Change motion")};
        document_.edit(step_names[static_cast<int>(grip->part)], document_.recipe());
    }
}

void SelectTool::click(const Pointer& pointer) {
    markers_.selectPlace(pointer.point);
}

bool SelectTool::cancel() {
    if (!std::exchange(grip_, std::nullopt)) {
        return false;
    }
    document_.abandonPreview();
    return true;
}

} // namespace craton
