#include "core/plates/method_nuclei.h"

#include "core/plates/fracture/fracture.h"
#include "core/plates/pressure/pressure.h"
#include "core/plates/rift/scatter.h"

namespace craton {

void adaptNuclei(const Recipe& recipe, std::vector<Nucleus>& nuclei) {
    const std::string& method = recipe.parameters.choice("plates.method");
    if (method == "fracture" && recipe.nuclei.empty()) {
        spaceMajors(recipe, nuclei);
    } else if (method == "pressure") {
        slowNuclei(recipe, nuclei);
    } else if (method == "rift") {
        scatterPieces(recipe, nuclei);
    }
}

void placeNucleus(Nucleus& nucleus, const Vec3& at, double radius_km) {
    const LatLon place = latLonOf(at);
    nucleus.at = {std::round(place.lat_deg * 10) / 10, std::round(place.lon_deg * 10) / 10};
    nucleus.radius_km =
        std::clamp(std::round(radius_km / 10) * 10, kSmallestNucleusKm, kLargestNucleusKm);
    nucleus.heading_deg.reset();
    nucleus.speed_mm_per_yr.reset();
}

void suggestVelocity(Nucleus& nucleus, const Vec3& mm_per_yr) {
    nucleus.heading_deg =
        nucleus.heading_deg.value_or(std::round(headingOf(pointAt(nucleus.at), mm_per_yr)));
    nucleus.speed_mm_per_yr = nucleus.speed_mm_per_yr.value_or(std::round(mm_per_yr.norm()));
}

} // namespace craton
