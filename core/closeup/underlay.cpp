#include "core/closeup/underlay.h"

namespace craton {

const CloseUpGround* Underlay::closeUpAt(const Vec3& point) const {
    const CloseUpGround* found = nullptr;
    for (const auto& closeup : closeups) {
        found = closeup->frame.shareAt(point) > 0.5 ? closeup.get() : found;
    }
    return found;
}

double Underlay::cellKm(const CloseUpFrame& frame) const {
    double cell_km = height_m.grid().spacing() * frame.planetKm();
    const double half_km = frame.widthKm() / 2;
    const std::array<PlaneKm, 4> corners{
        {{half_km, half_km}, {-half_km, half_km}, {-half_km, -half_km}, {half_km, -half_km}}};
    for (const auto& closeup : closeups) {
        if (std::ranges::all_of(corners, [&](const PlaneKm& corner) {
                return closeup->frame.shareAt(frame.toGlobe(corner)) > 0;
            })) {
            cell_km = std::min(cell_km, closeup->lattice().cellKm());
        }
    }
    return cell_km;
}

const Lake* Underlay::lakeAt(const Vec3& point) const {
    // Less than a half, so that a lake of one cell keeps its size.
    constexpr float kLeastShare = 0.38F;
    const CloseUpGround* const closeup = closeUpAt(point);
    const Stencil stencil = closeup ? closeup->lattice().stencil(closeup->frame.toPlane(point))
                                    : height_m.grid().stencil(locate(point));
    float share = 0;
    float most = 0;
    std::int32_t found = -1;
    for (int k = 0; k < 4; ++k) {
        const Cell cell = stencil.cells[k];
        const std::int32_t lake = closeup ? closeup->lake[cell] : surface.water.lake[cell];
        if (lake >= 0) {
            share += stencil.weights[k];
            found = stencil.weights[k] > most ? lake : found;
            most = std::max(most, stencil.weights[k]);
        }
    }
    return share < kLeastShare ? nullptr : &(closeup ? closeup->lakes : surface.water.lakes)[found];
}

Biome Underlay::biomeAt(const Vec3& point) const {
    const CloseUpGround* const closeup = closeUpAt(point);
    return closeup ? closeup->biome[closeup->lattice().nodeAt(closeup->frame.toPlane(point))]
                   : surface.cover.biome.nearest(point);
}

float storedAt(const Field<float>& field, const Vec3& point, Quantum quantum) {
    const Stencil stencil = field.grid().stencil(locate(point));
    float sum = 0;
    for (int k = 0; k < 4; ++k) {
        sum += stencil.weights[k] * rounded(field[stencil.cells[k]], quantum);
    }
    return sum;
}

} // namespace craton
