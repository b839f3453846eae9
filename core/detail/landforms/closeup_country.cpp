#include "core/detail/landforms/closeup_country.h"

namespace craton {
namespace {

constexpr int kCoarsestSide = 10;

FlatLattice halvingOf(const FlatLattice& whole, std::size_t count) {
    return {whole.span_km, whole.side >> count};
}

} // namespace

CloseUpCountry::CloseUpCountry(const GroundSources& sources,
                               std::shared_ptr<const CloseUpGround> closeup)
    : closeup_(std::move(closeup)), lattice_(closeup_->lattice()) {
    for (FlatLattice finer = lattice_; finer.side > kCoarsestSide; finer = halvingOf(finer, 1)) {
        const std::span<const float> finer_m =
            halved_m_.empty() ? closeup_->height_m.values : halved_m_.back();
        halved_m_.push_back(tabulate<float>(
            halvingOf(finer, 1), [&](Node, const PlaneKm& at) { return finer.at(finer_m, at); }));
    }
    const FlatLattice half = halvingOf(lattice_, 1);
    const auto steps_m = tabulate<float>(half, [&](Node, const PlaneKm& at) {
        const auto [nodes, weights] = lattice_.stencil(at);
        const auto step_m = [&, &nodes = nodes](int a, int b) {
            return std::abs(std::max(0.0F, closeup_->height_m[nodes[a]]) -
                            std::max(0.0F, closeup_->height_m[nodes[b]]));
        };
        return (step_m(0, 1) + step_m(2, 3) + step_m(0, 2) + step_m(1, 3)) / 4;
    });
    // Below the world's cells, steps grow almost as fast as the cells' width.
    const double to_10_km = 0.6 * portable::pow(10 / lattice_.cellKm(), 0.85);
    relief_m_ = blurred(half, steps_m, half.cellKm());
    youth_.resize(relief_m_.size());
    forEachNode(half, [&](Node node, const PlaneKm& at) {
        relief_m_[node] = static_cast<float>(reliefOf(to_10_km * relief_m_[node], 0));
        const double uplift =
            sources.relief ? sources.relief->uplift_m_per_myr.at(closeup_->frame.toGlobe(at)) : 0;
        youth_[node] = static_cast<float>(
            youthOf(std::min<double>(uplift, halved_m_[0][node]), relief_m_[node]));
    });
}

double CloseUpCountry::heightM(const Vec3& point, double halvings) const {
    const PlaneKm at = closeup_->frame.toPlane(point);
    const auto on = [&](std::size_t level) -> double {
        return halvingOf(lattice_, level)
            .smoothAt(level == 0 ? closeup_->height_m.values : halved_m_[level - 1], at);
    };
    const double capped = std::clamp(halvings, 0.0, static_cast<double>(halved_m_.size()));
    const auto level = static_cast<std::size_t>(capped + 1e-6);
    const double part = capped - static_cast<double>(level);
    const double height_m = part > 1e-6 ? mix(on(level), on(level + 1), part) : on(level);
    // Cubics overshoot beside a hill, and would let the sea into a plain.
    const double even_m = lattice_.at(closeup_->height_m.values, at);
    const double held_m =
        even_m > 0 ? std::max(height_m, 0.5 * even_m) : std::min(height_m, 0.5 * even_m);
    return mix(held_m, height_m, smoothstep(1, 2, halvings));
}

Lie CloseUpCountry::at(const Vec3& point, const Vec3& ragged) const {
    const CloseUpFrame& frame = closeup_->frame;
    const std::span<const float> height_m = closeup_->height_m.values;
    const PlaneKm at = frame.toPlane(ragged);
    const Stencil broad = halvingOf(lattice_, 1).stencil(at);
    Lie lie{.height_m = heightM(ragged, 0),
            .relief_m = FlatLattice::weighed(relief_m_, broad),
            .youth = FlatLattice::weighed(youth_, broad)};
    const double hills_m = lie.relief_m * lattice_.cellKm() / 10;
    lie.prominence = std::clamp(
        (lie.height_m - FlatLattice::weighed(halved_m_[0], broad)) / (0.35 * hills_m), -0.8, 0.8);

    const PlaneKm from = frame.toPlane(point);
    const double step_km = lattice_.cellKm() / 4;
    const double from_m = lattice_.smoothAt(height_m, from);
    for (int axis = 0; axis < 2; ++axis) {
        const PlaneKm to = from + PlaneKm::Unit(axis) * step_km;
        lie.slope += (frame.toGlobe(to) - point).normalized() *
                     ((lattice_.smoothAt(height_m, to) - from_m) / (1000 * step_km));
    }

    const Stencil stencil = lattice_.stencil(at);
    for (int k = 0; k < 4; ++k) {
        const Node node = stencil.cells[k];
        const Biome biome = closeup_->biome[node];
        lie.desert +=
            biome == Biome::HotDesert || biome == Biome::ColdDesert ? stencil.weights[k] : 0;
        const bool on_shore =
            height_m[node] <= 0 ||
            (!lattice_.isEdge(node) && std::ranges::any_of(lattice_.ring(node), [&](Node beside) {
                return height_m[beside] <= 0;
            }));
        lie.shore += on_shore ? stencil.weights[k] : 0;
    }
    return lie;
}

NearLake CloseUpCountry::lakeAt(const Vec3& point) const {
    return lakeAmong(closeup_->lakes, closeup_->lake.values,
                     lattice_.stencil(closeup_->frame.toPlane(point)));
}

} // namespace craton
