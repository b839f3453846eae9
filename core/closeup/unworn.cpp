#include "core/closeup/bare.h"

namespace craton::closeup {
namespace {

/// A river this large is not turned aside by a ridge.
constexpr float kFirmM3s = 400;
/// No coast comes down to the sea more gently than this, as a share of the underlay's cell.
constexpr double kShoreCells = 0.5;
/// These are in the underlay's cells too: the longest hills, the rise from a trunk to the upland,
/// how far capes stand out on a rocky coast, and how far the sea runs up its rivers.
constexpr double kHillCells = 2.4;
constexpr double kUplandCells = 0.6;
constexpr double kCapeCells = 0.42;
constexpr double kEstuaryCells = 0.8;
/// Well over a half, so that the smallest capes break off as islets.
constexpr double kCapeGain = 0.64;
/// Shares of the relief: how high the upland stands, and the hills on it.
constexpr double kUplandShare = 0.7;
constexpr double kHillShare = 0.45;

class Landforms {
public:
    Landforms(const Setting& setting, const FlatLattice& lattice)
        : setting_(setting), hills_(setting.noise("hills", kHillCells * setting.coarse_km,
                                                  2.2 * lattice.cellKm(), 0.5)),
          capes_(setting.noise("capes", 2 * setting.coarse_km, 2.2 * lattice.cellKm(), kCapeGain)),
          spits_(setting.noise("capes", 2 * setting.coarse_km, 0.4 * setting.coarse_km, 0.5)) {}

    void shape(Node node, const PlaneKm& at, Terrain& terrain) const {
        const Setting& setting = setting_;
        const Vec3 point = setting.frame.toGlobe(at);
        const Stencil broad = setting.broad.stencil(at);
        const Stencil fine = setting.fine.stencil(at);
        const double coarse_km = setting.coarse_km;
        const double smooth_m = setting.fine.smoothAt(setting.height_m, at);
        const double relief_m = FlatLattice::weighed(setting.relief_m, broad);
        const double rocky = FlatLattice::weighed(setting.rocky, broad);
        const double hill = hills_(point);

        const double drawn = FlatLattice::weighed(setting.drawn, broad);
        const double inland_km = inlandKm(at, point, rocky, drawn);
        if (inland_km <= 0) {
            const double depth_m =
                std::max(-smooth_m, 4.0) * std::max(0.4, 1 - 0.25 * spits_(point));
            const double out = -inland_km / (kShoreCells * coarse_km);
            terrain.height_m[node] =
                static_cast<float>(-1 - depth_m * out / std::sqrt(1 + out * out));
            terrain.water[node] = kSea;
            return;
        }
        // The underlay's heights are near those of its rivers, so the hills stand on top of them.
        const double away =
            FlatLattice::weighed(setting.from_trunk_km, fine) / (kUplandCells * coarse_km);
        const double upland = away / std::sqrt(1 + away * away);
        const double hills_m =
            relief_m * (kUplandShare * upland + kHillShare * mix(0.4, 1.0, upland) * hill);
        const double in = inland_km / (coarse_km * mix(kShoreCells, 0.12, rocky));
        // A drawn island or cape may be too small for the underlay to have.
        const double low_m =
            drawn > 0 ? std::max(smooth_m, drawn * std::min(10 * inland_km, 50.0)) : smooth_m;
        // A trunk has been bent out of the underlay's valley, and takes its floor with it.
        const auto floor_m =
            mix<double>(low_m, FlatLattice::weighed(setting.trunk_m, fine), bump(away / 1.3));
        const double land_m = std::max({floor_m + hills_m, 0.4 * smooth_m, 0.15 * relief_m});
        double height_m = 1 + land_m * in / std::sqrt(1 + in * in);

        double in_lake_km = FlatLattice::weighed(setting.in_lake_km, fine);
        if (in_lake_km > -coarse_km) {
            in_lake_km += 0.2 * coarse_km * setting.freedomAt(at) * capes_(point);
            const std::int32_t lake = setting.lake[setting.fine.nodeAt(at)];
            const double level_m = setting.lakes[lake].level_m;
            if (in_lake_km > 0) {
                terrain.water[node] = lake;
                height_m = mix(level_m, std::min(smooth_m, level_m - 6 - 0.1 * relief_m),
                               smoothstep(0, 0.3 * coarse_km, in_lake_km));
            } else {
                height_m = mix(height_m, level_m + 1, smoothstep(-0.5 * coarse_km, 0, in_lake_km));
            }
        }
        terrain.height_m[node] = static_cast<float>(height_m);
    }

private:
    double inlandKm(const PlaneKm& at, const Vec3& point, double rocky, double drawn) const {
        double inland_km = setting_.fine.smoothAt(setting_.inland_km, at);
        if (std::abs(inland_km) < 2 * setting_.coarse_km) {
            const auto room = mix<double>(0.3, 1.0, setting_.fine.at(setting_.sea_room, at));
            inland_km += setting_.coarse_km * setting_.freedomAt(at) * room *
                         mix(0.2 * spits_(point), kCapeCells * capes_(point), rocky);
        }
        return drawn > 0 && setting_.kingdom
                   ? mix(inland_km, setting_.kingdom->inlandKm(point), drawn)
                   : inland_km;
    }

    const Setting& setting_;
    Noise hills_;
    Noise capes_;
    Noise spits_;
};

/// The sea runs up a river's last reach, further on a rocky coast.
void drownMouth(const Setting& setting, Channel& channel, Terrain& terrain) {
    const Stencil broad = setting.broad.stencil(terrain.lattice.centre(channel.nodes.back()));
    if (terrain.water[channel.nodes.back()] != kSea ||
        FlatLattice::weighed(setting.drawn, broad) > 0) {
        return;
    }
    const double reach_km = setting.coarse_km * FlatLattice::weighed(setting.rocky, broad) *
                            setting.freedomAt(terrain.lattice.centre(channel.nodes.back()));
    const auto cells =
        static_cast<std::size_t>(kEstuaryCells * reach_km / terrain.lattice.cellKm());
    for (std::size_t count = 0; count < cells && channel.nodes.size() > 3; ++count) {
        channel.resize(channel.nodes.size() - 1);
        terrain.water[channel.nodes.back()] = kSea;
        terrain.height_m[channel.nodes.back()] = -5;
    }
}

/// A trunk is pinned in stretches, each of which ends at standing water or at a larger river.
void layTrunk(const Setting& setting, const Trunk& trunk, Terrain& terrain) {
    const FlatLattice& lattice = terrain.lattice;
    Channel whole;
    for (std::size_t k = 0; k < trunk.points.size(); ++k) {
        whole.goTo(lattice, lattice.nodeAt(trunk.points[k]), trunk.level_m[k],
                   trunk.discharge_m3s[k]);
    }
    // Past its first meeting with water, a river's last few cells are only the underlay's blur.
    const double blur_cells = 2 * setting.coarse_km / lattice.cellKm();
    const bool leaves = lattice.isEdge(whole.nodes.back());
    bool has_begun = false;
    Channel stretch;
    for (std::size_t k = 0; k < whole.nodes.size(); ++k) {
        const Node node = whole.nodes[k];
        const bool is_last = k + 1 == whole.nodes.size();
        // One that runs along the edge is moved in a cell, as water leaves by the edge.
        const Node inner =
            lattice.nodeAt(lattice.centre(node)
                               .cwiseMax(lattice.centre(1, 1))
                               .cwiseMin(lattice.centre(lattice.columns - 2, lattice.rows - 2)));
        const bool ends = terrain.isFixed(inner);
        if (ends && stretch.nodes.empty()) {
            continue;
        }
        stretch.goTo(lattice, inner, whole.level_m[k], whole.discharge_m3s[k]);
        if (!ends && !is_last) {
            continue;
        }
        if (!ends && leaves) {
            stretch.goTo(lattice, node, whole.level_m[k], whole.discharge_m3s[k]);
        } else if (!ends && !trunk.sinks) {
            runOut(terrain, std::numeric_limits<float>::max(), stretch);
        }
        if (trunk.enters && !has_begun) {
            terrain.entries.push_back(stretch.nodes.front());
        }
        has_begun = true;
        drownMouth(setting, stretch, terrain);
        pinChannel(stretch, Pin::Loose, terrain);
        stretch = {};
        if (!leaves && static_cast<double>(whole.nodes.size() - k) < blur_cells) {
            return;
        }
    }
}

} // namespace

Terrain unwornTerrain(const Setting& setting, const FlatLattice& lattice) {
    Terrain terrain(lattice);
    terrain.lakes = setting.lakes;
    const Landforms landforms(setting, lattice);
    forEachNode(lattice, [&](Node node, const PlaneKm& at) { landforms.shape(node, at, terrain); });
    for (const Trunk& trunk : setting.trunks) {
        checkCancelled();
        layTrunk(setting, trunk, terrain);
    }
    for (const PlaneKm& at : setting.sinks) {
        if (const Node node = lattice.nodeAt(at); !terrain.isFixed(node)) {
            pinChannel({{node}, {setting.fine.at(setting.height_m, at)}, {0}}, Pin::Loose, terrain);
        }
    }
    forEachNode(lattice, [&](Node node, const PlaneKm&) {
        terrain.pin[node] = terrain.least_m3s[node] > kFirmM3s ? Pin::Firm : terrain.pin[node];
    });
    return terrain;
}

} // namespace craton::closeup
