#include "core/closeup/kingdom.h"

#include "core/strokes/outline.h"

namespace craton {
namespace {

constexpr const char* kFrameTable = "frame";
constexpr const char* kInlandTable = "inland_km";
constexpr double kFarthestKm = 400;

/// Beyond the drawing, the planet's own ground takes over within this distance.
constexpr double kBorderlandKm = 450;
/// The low country nears this height far from the sea.
constexpr double kPlatformM = 330;
constexpr double kRiseKm = 90;
constexpr double kShelfKm = 70;
constexpr double kSlopeKm = 300;
constexpr double kSeaFloorM = -2500;

} // namespace

Patch kingdomPatch(const CloseUp& frame, int side, std::span<const Flag> land) {
    const FlatLattice lattice{frame.width_km, side};
    Patch patch;
    patch.tables[kFrameTable] = {frame.at.lat_deg, frame.at.lon_deg, frame.width_km,
                                 frame.heading_deg};
    std::vector<double>& table = patch.tables[kInlandTable];
    for (const float inland_km : insideKm(lattice, land, kFarthestKm)) {
        // Coarser steps away from the coast keep the file small.
        const bool is_near = std::abs(inland_km) < 8;
        table.push_back(rounded(inland_km, {is_near ? 1.0 / 128 : 1.0}));
    }
    return patch;
}

Patch movedKingdom(Patch patch, LatLon to) {
    std::vector<double>& frame = patch.tables[kFrameTable];
    frame.at(0) = to.lat_deg;
    frame.at(1) = to.lon_deg;
    return patch;
}

std::optional<Kingdom> Kingdom::of(const Recipe& recipe) {
    const Patch* const patch = recipe.patch(kKingdomPatch);
    if (!patch) {
        return {};
    }
    const auto table = [&](const char* name) {
        const auto found = patch->tables.find(name);
        return found == patch->tables.end() ? std::span<const double>() : found->second;
    };
    const auto is_sane = [](double value) { return std::abs(value) <= kWidestCloseUpKm * 2; };
    const std::span<const double> frame = table(kFrameTable);
    const std::span<const double> inland_km = table(kInlandTable);
    const auto side = static_cast<int>(std::lround(std::sqrt(inland_km.size())));
    if (frame.size() != 4 || frame[2] < 1 || side < 3 || side > kLargestKingdomSide ||
        side * side != std::ssize(inland_km) || !std::ranges::all_of(frame, is_sane) ||
        !std::ranges::all_of(inland_km, is_sane)) {
        throw InputError(translatable("Core", "the kingdom's drawn coast is damaged"));
    }
    return Kingdom({{"", {frame[0], frame[1]}, frame[2], frame[3]},
                    recipe.parameters.number("planet.radius_km")},
                   side, inland_km);
}

Kingdom::Kingdom(CloseUpFrame frame, int side, std::span<const double> inland_km)
    : frame_(std::move(frame)), lattice_{frame_.widthKm(), side},
      inland_km_(
          tabulate<float>(lattice_, [&](Node node, const PlaneKm&) { return inland_km[node]; })) {}

double Kingdom::inlandKm(const Vec3& point) const {
    return lattice_.at(inland_km_, frame_.toPlane(point));
}

double Kingdom::shareAt(const Vec3& point) const {
    return frame_.shareAt(point);
}

void Kingdom::impose(std::uint64_t seed, Relief& relief) const {
    const Key key = Key(seed)("kingdom");
    const double km = 1 / frame_.planetKm();
    const double cell_rad = relief.height_m.grid().spacing();
    const Noise hills(key("hills"), 320 * km, 2.2 * cell_rad, 0.6);
    const Noise border(key("border"), 500 * km, 2.2 * cell_rad, 0.6);
    const Warp stray(key("stray"), 130 * km, 420 * km, 2.2 * cell_rad, 0.6);
    const double half_km = frame_.widthKm() / 2;
    forEachCell(relief.height_m.grid(), [&](Cell cell, const Vec3& centre) {
        if (frame_.outKm(centre) > half_km + kBorderlandKm) {
            return;
        }
        const double beyond_km =
            (frame_.toPlane(centre).cwiseAbs().array() - half_km).max(0).matrix().norm();
        const double out = std::min(1.0, beyond_km / kBorderlandKm);
        const double share = smoothstep(1, 0, out + 1.2 * out * (1 - out) * border(centre));
        // A coast that leaves the drawing wanders on, instead of running straight.
        const double inland_km =
            inlandKm(mix(centre, stray(centre), smoothstep(0, 0.5, out)).normalized());
        const double before_m = relief.height_m[cell];
        const double hill = hills(centre);
        const double drawn_m =
            inland_km > 0
                ? 4 + kPlatformM * inland_km / (inland_km + kRiseKm) * portable::exp(0.7 * hill)
                : marginM(-inland_km, kShelfKm, kSlopeKm, kSeaFloorM) - 4;
        // Mixing the roots keeps the deep sea from swallowing the borderland.
        const auto root = [](double height_m) {
            return std::copysign(std::sqrt(std::abs(height_m)), height_m) *
                   (height_m < 0 ? 0.4 : 1);
        };
        const double mixed = mix(root(before_m), root(drawn_m), share);
        setHeight(relief.height_m[cell], mixed < 0 ? -square(mixed / 0.4) : square(mixed));
        float& uplift = relief.uplift_m_per_myr[cell];
        uplift = static_cast<float>(mix<double>(uplift, 0.03 * std::max(0.0, drawn_m), share));
        float& hardness = relief.hardness[cell];
        hardness = static_cast<float>(mix<double>(hardness, 1.3 + 0.3 * squeezed(hill, 1), share));
    });
}

void Kingdom::holdCoast(const Field<float>& relief_m, Field<float>& height_m) const {
    forEachCell(height_m.grid(), [&](Cell cell, const Vec3& centre) {
        if ((relief_m[cell] > 0) != (height_m[cell] > 0) && frame_.shareAt(centre) > 0) {
            height_m[cell] = relief_m[cell] > 0 ? 1 : relief_m[cell];
        }
    });
}

} // namespace craton
