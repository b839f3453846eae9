#include "core/pipeline/layers/samplers.h"

#include "core/sphere/smooth_field.h"

#include <cmath>

namespace craton {
namespace {

/// For the cell itself, the one before and the one after. `t` runs from 0 to 1 across the cell.
std::array<float, 3> quadraticSpline(float t) {
    return {0.75F - square(t - 0.5F), square(1 - t) / 2, square(t) / 2};
}

} // namespace

Sampler smoothSampler(const Field<float>& field, float lowest) {
    return [smooth = std::make_shared<const SmoothField>(field), lowest](const FacePoint& place) {
        return std::max(lowest, smooth->at(place));
    };
}

Sampler linearSampler(std::shared_ptr<const void> owner, const Field<float>& field) {
    return [owner = std::move(owner), &field](const FacePoint& place) { return field.at(place); };
}

Sampler heightSampler(std::shared_ptr<const void> owner, const Field<float>& height_m) {
    return [owner = std::move(owner), &height_m,
            smooth = std::make_shared<const SmoothField>(height_m)](const FacePoint& place) {
        const float linear_m = height_m.at(place);
        const float leeway_m = 0.75F * std::abs(linear_m);
        return std::clamp(smooth->at(place), linear_m - leeway_m, linear_m + leeway_m);
    };
}

ShoreSampler onEitherSide(Sampler height_m) {
    return [height_m = std::move(height_m)](const FacePoint& place, bool land) {
        return land ? std::max(height_m(place), 1.0F) : std::min(height_m(place), -1.0F);
    };
}

Ballot::Ballot(const Grid& grid, const FacePoint& place) {
    constexpr std::array<int, 3> kSteps{0, -1, 1};
    const double x = std::clamp(place.u, 0.0, 1.0) * grid.side();
    const double y = std::clamp(place.v, 0.0, 1.0) * grid.side();
    const int column = std::min(static_cast<int>(x), grid.side() - 1);
    const int row = std::min(static_cast<int>(y), grid.side() - 1);
    const auto across = quadraticSpline(static_cast<float>(x - column));
    const auto up = quadraticSpline(static_cast<float>(y - row));
    for (int j = 0; j < 3; ++j) {
        for (int i = 0; i < 3; ++i) {
            const Cell cell = grid.cell(place.face, column + kSteps[i], row + kSteps[j]);
            cells[3 * j + i] = cell == kNoCell ? cells[0] : cell;
            weights[3 * j + i] = cell == kNoCell ? 0 : across[i] * up[j];
        }
    }
}

int Ballot::count(const std::array<int, 9>& classes) const {
    int best = -1;
    float most = -1;
    for (const int candidate : classes) {
        if (candidate < 0 || candidate == best) {
            continue;
        }
        float votes = 0;
        for (int k = 0; k < 9; ++k) {
            votes += classes[k] == candidate ? weights[k] : 0;
        }
        if (votes > most) {
            most = votes;
            best = candidate;
        }
    }
    return best;
}

Layer cutAtTheCoast(Layer layer) {
    layer.sampler = [prepare = layer.shore_sampler](const World& world, int month) -> Sampler {
        return [erosion = world.erosion, value = prepare(world, month)](const FacePoint& place) {
            return value(place, erosion->height_m.at(place) > 0);
        };
    };
    return layer;
}

} // namespace craton
