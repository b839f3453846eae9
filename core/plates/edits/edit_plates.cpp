#include "core/plates/edits/edit_plates.h"

#include "core/plates/edits/motion.h"
#include "core/plates/edits/painting.h"
#include "core/plates/edits/patchwork.h"
#include "core/plates/edits/settling.h"
#include "core/plates/edits/splitting.h"

namespace craton {
namespace {

using Kind = PlateEdit::Kind;

/// A seaway narrows to its ends over this distance.
constexpr double kSeawayTipKm = 700;

bool isSeaway(const PlateEdit& edit) {
    return edit.kind == Kind::Ocean && edit.speed_mm_per_yr > 0;
}

bool isPlace(const LatLon& place) {
    return std::abs(place.lat_deg) <= 90 && std::abs(place.lon_deg) <= 360;
}

/// A `translatable` pattern with %1 for the edit's number, or null.
const char* faultOf(const PlateEdit& edit) {
    if (!isPlace(edit.plate) || !isPlace(edit.hinge.value_or(LatLon())) ||
        !std::ranges::all_of(edit.points, isPlace)) {
        return translatable("Core", "plate edit %1: a point is not on the globe");
    }
    if (!std::isfinite(edit.heading_deg + edit.spin_deg_per_myr + edit.speed_mm_per_yr +
                       edit.radius_km) ||
        edit.speed_mm_per_yr < 0 || edit.radius_km < 0) {
        return translatable("Core", "plate edit %1: a number is negative or not finite");
    }
    if (edit.hinge && (edit.kind != Kind::Split || edit.speed_mm_per_yr != 0)) {
        return translatable("Core", "plate edit %1: only a split can have a hinge, and then it "
                                    "moves by spin_deg_per_myr alone");
    }
    if (edit.kind != Kind::Motion && edit.points.empty()) {
        return translatable("Core", "plate edit %1: it has no points");
    }
    bool is_line = false;
    for (std::size_t k = 1; k < edit.points.size() && edit.kind != Kind::Merge; ++k) {
        const double angle = angleBetween(pointAt(edit.points[k - 1]), pointAt(edit.points[k]));
        if (angle > kPi - 1e-6) {
            return translatable("Core", "plate edit %1: no one line joins opposite points of the "
                                        "globe, so add a point between them");
        }
        is_line = is_line || angle > 1e-6;
    }
    if (!is_line && (edit.kind == Kind::Split || isSeaway(edit))) {
        return translatable("Core", "plate edit %1: its line needs two different points");
    }
    return nullptr;
}

void mergePlates(Plates& plates, Label into, std::span<const LatLon> points) {
    std::vector<Flag> merged(plates.plates.size());
    for (const LatLon& point : points) {
        merged[plates.plate.nearest(pointAt(point))] = 1;
    }
    for (Label& plate : plates.plate.values()) {
        plate = merged[plate] != 0 ? into : plate;
    }
}

void tearOpen(Plates& plates, std::uint64_t seed, const PlateEdit& edit) {
    Polyline line(edit.points.size());
    std::ranges::transform(edit.points, line.begin(), [](LatLon place) { return pointAt(place); });
    line = respaced(line, plates.plate.grid().spacing());
    const std::vector<double> along_rad = distancesAlong(line);
    std::vector<float> half_width_km;
    for (const double along : along_rad) {
        const double from_end_km = std::min(along, along_rad.back() - along) * plates.radius_km;
        const double open = mix(0.5, 1.0, std::min(1.0, from_end_km / kSeawayTipKm));
        half_width_km.push_back(static_cast<float>(open * edit.speed_mm_per_yr * kSeawayMyr / 2));
    }
    openSeaway(plates, seed, line, std::move(half_width_km), [](Cell /*cell*/) { return true; });
}

void apply(Plates& plates, std::uint64_t seed, Patchwork& patchwork, const PlateEdit& edit) {
    const Label plate = plates.plate.nearest(pointAt(edit.plate));
    switch (edit.kind) {
    case Kind::Join:
        joinPlate(plates, plate, patchwork.piecesUnder(plates, edit));
        break;
    case Kind::Continent:
        paintCrust(plates, Crust::Continental, patchwork.piecesUnder(plates, edit),
                   pointAt(edit.points[0]));
        break;
    case Kind::Ocean:
        if (isSeaway(edit)) {
            tearOpen(plates, seed, edit);
        } else {
            paintCrust(plates, Crust::Oceanic, patchwork.piecesUnder(plates, edit),
                       pointAt(edit.points[0]));
        }
        break;
    case Kind::Merge:
        mergePlates(plates, plate, edit.points);
        break;
    case Kind::Split:
        splitPlate(plates, seed, edit);
        break;
    case Kind::Motion:
        plates.plates[plate].spin_rad_per_myr = spinOf(edit, plates.radius_km);
        break;
    }
}

} // namespace

void validatePlateEdits(std::span<const PlateEdit> edits) {
    for (std::size_t index = 0; index < edits.size(); ++index) {
        if (const char* const fault = faultOf(edits[index])) {
            throw InputError(fault, {std::to_string(index + 1)});
        }
    }
}

Plates editPlates(const Plates& plates, std::uint64_t seed, std::span<const PlateEdit> edits) {
    Plates edited = plates;
    Patchwork patchwork(seed);
    for (const PlateEdit& edit : edits) {
        apply(edited, seed, patchwork, edit);
        checkCancelled();
    }
    settlePlates(edited, plates, seed);
    return edited;
}

} // namespace craton
