#include "core/plates/fracture/shatter.h"

#include "core/plates/outlines.h"
#include "core/sphere/noise.h"

#include <utility>

namespace craton {
namespace {

// The first pass makes a few plates of the size of Arabia to Nazca. Later ones follow the power
// law of Earth's small plates (Bird 2003): about half as wide, and half as many again.
constexpr double kFirstShardRad = 0.3;
constexpr double kFirstShardCount = 6;
constexpr double kShardShrink = 0.6;
constexpr double kShardGrowth = 1.5;

/// The share of a nucleus's radius that never breaks.
constexpr double kWholeShare = 0.45;
constexpr double kLeastClosingMmPerYr = 8;
constexpr double kFastestShardMmPerYr = 95;

/// A place on an active margin, seen from the plate that would break.
struct Site {
    double rank = 0;
    Label host = kNoLabel;
    Vec3 at;
    /// The unit tangent out of the host.
    Vec3 outward;
    bool continental = false;
    bool ocean_beyond = false;
};

std::vector<Site> activeSites(Key key, const Plates& plates, double size_rad) {
    std::vector<Site> sites;
    for (const Border& border : traceBorders(plates.plate)) {
        const Polyline line = smoothed(border.points, 8, border.closed);
        for (int k = 2; k + 2 < std::ssize(line); k += 3) {
            const Vec3& at = line[k];
            const Vec3 left = leftOf(line, k);
            const auto continental = [&](double side) {
                return plates.continental.nearest(Vec3(at + left * (side * 0.45 * size_rad))) != 0;
            };
            const Vec3 passing = plates.plates[border.left].velocityAt(at) -
                                 plates.plates[border.right].velocityAt(at);
            const bool coast = continental(1) != continental(-1);
            if (!coast && -passing.dot(left) * plates.radius_km < kLeastClosingMmPerYr) {
                continue;
            }
            // Continental crust is the weaker, so it breaks more often.
            const Key place = key(plates.plate.grid().cellAt(at));
            const double left_chance = 0.5 + (coast ? 0.3 : 0) * (continental(1) ? 1 : -1);
            const double side = place("side").uniform() < left_chance ? 1 : -1;
            sites.push_back({place.uniform() * (coast ? 0.5 : 1),
                             side > 0 ? border.left : border.right, at, -side * left,
                             continental(side), !continental(-side)});
        }
    }
    std::ranges::sort(sites, {}, [](const Site& site) {
        return std::tuple(site.rank, site.host, site.at.x(), site.at.y(), site.at.z());
    });
    return sites;
}

class Shatterer {
public:
    Shatterer(Key key, double sea_share, std::span<const Nucleus> nuclei, Plates& plates)
        : sea_share_(sea_share), nuclei_(nuclei), plates_(plates), grid_(plates.plate.grid()),
          crooked_(key("crooked"), 0.07, 0.4, 0.08, 0.55), seen_(grid_, -1) {}

    /// False if the host has no room for a shard there.
    bool breakOff(Key key, const Site& site, double size_rad) {
        const Vec3 centre = travel(site.at, -site.outward, 0.3 * size_rad);
        const std::vector<Cell> cells = shardCells(key, site, centre, size_rad);
        const double area_sr = static_cast<double>(cells.size()) * 4 * kPi / grid_.cellCount();
        const auto host_cells = std::ranges::count(plates_.plate.values(), site.host);
        if (area_sr < 0.9 * square(size_rad) || 5 * std::ssize(cells) > 2 * host_cells) {
            return false;
        }
        const auto shard = static_cast<Label>(plates_.plates.size());
        for (const Cell cell : cells) {
            plates_.plate[cell] = shard;
        }
        const bool drawn_out =
            site.continental && site.ocean_beyond && key("sea").uniform() < sea_share_;
        if (drawn_out) {
            openSeaBehind(key, site, cells, size_rad);
        }
        plates_.plates.push_back({-1, centre, spinOfShard(key, site, centre, drawn_out)});
        return true;
    }

private:
    bool staysWhole(const Vec3& point) const {
        return std::ranges::any_of(cores_, [&](const auto& core) {
            return (point - core.first).squaredNorm() < square(core.second);
        });
    }

    /// The part of the host inside a crooked polygon that lies lengthwise along the margin.
    std::vector<Cell> shardCells(Key key, const Site& site, const Vec3& centre, double size_rad) {
        const Vec3 along = site.at.cross(site.outward);
        std::array<Vec3, 5> sides;
        for (int side = 0; side < std::ssize(sides); ++side) {
            const double angle = 2 * kPi * (side + key(side).uniform(-0.25, 0.25)) / sides.size();
            sides[side] = (site.outward * (portable::cos(angle) / 0.7) +
                           along * (portable::sin(angle) / 1.3)) /
                          (size_rad * key(side)("reach").uniform(0.75, 1.15));
        }
        cores_.clear();
        for (const Nucleus& nucleus : nuclei_) {
            const double whole_rad =
                std::max(2 * grid_.spacing(), kWholeShare * nucleus.radius_km / plates_.radius_km);
            if ((pointAt(nucleus.at) - centre).norm() < whole_rad + 3 * size_rad) {
                cores_.emplace_back(pointAt(nucleus.at), whole_rad);
            }
        }
        const Vec3 origin = crooked_(centre);
        ++search_;
        std::vector<Cell> cells;
        const auto visit = [&](Cell cell) {
            if (std::exchange(seen_[cell], search_) == search_ ||
                plates_.plate[cell] != site.host || staysWhole(grid_.centre(cell))) {
                return;
            }
            const Vec3 offset = crooked_(grid_.centre(cell)) - origin;
            if (std::ranges::all_of(sides,
                                    [&](const Vec3& side) { return side.dot(offset) < 1; })) {
                cells.push_back(cell);
            }
        };
        visit(grid_.cellAt(centre));
        for (std::size_t done = 0; done < cells.size();) {
            std::ranges::for_each(grid_.neighbours(cells[done++]), visit);
        }
        return cells;
    }

    /// Swings the newest shard out over the ocean plate, about a pole beyond one of its ends.
    void openSeaBehind(Key key, const Site& site, const std::vector<Cell>& cells, double size_rad) {
        const auto shard = static_cast<Label>(plates_.plates.size());
        const double lever_rad = size_rad * key("lever").uniform(1.2, 3);
        const double end = key("end").uniform() < 0.5 ? 1 : -1;
        const Vec3 pole = travel(site.at, end * site.at.cross(site.outward), lever_rad);
        const double shift_rad = (0.04 + 0.25 * size_rad) * key("shift").uniform(0.7, 1.2);
        const Rotation back = rotationBy(pole * (-end * shift_rad / portable::sin(lever_rad)));

        const Field<Label> before = plates_.plate;
        const Field<Flag> crust = plates_.continental;
        for (const Cell cell : cells) {
            plates_.continental[cell] = 0;
        }
        forEachCell(grid_, [&](Cell cell, const Vec3& point) {
            const bool free = before[cell] == shard || crust[cell] == 0;
            if (!free || (point - site.at).norm() > 3 * size_rad + shift_rad || staysWhole(point)) {
                return;
            }
            if (const Cell from = grid_.cellAt(back * point); before[from] == shard) {
                plates_.plate[cell] = shard;
                plates_.continental[cell] = crust[from];
            }
        });
    }

    /// A shard of ocean is pulled into the trench. One of continent follows the trench out, or is
    /// shoved back into its parent.
    Vec3 spinOfShard(Key key, const Site& site, const Vec3& centre, bool drawn_out) const {
        const bool shoved = site.continental && !drawn_out && key("shoved").uniform() < 0.7;
        const double own_mm_per_yr = key("speed").uniform(18, site.continental ? 40 : 55);
        const Vec3 own = site.outward * (shoved ? -1 : 1) +
                         site.at.cross(site.outward) * key("slip").uniform(-0.6, 0.6);
        Vec3 velocity =
            plates_.plates[site.host].velocityAt(centre) * plates_.radius_km + own * own_mm_per_yr;
        velocity *= std::min(1.0, kFastestShardMmPerYr / (velocity.norm() + 1e-9));
        const double twist = centre.dot(plates_.plates[site.host].spin_rad_per_myr) +
                             key("twist").uniform(-40, 40) / plates_.radius_km;
        return centre.cross(velocity) / plates_.radius_km + centre * twist;
    }

    double sea_share_;
    std::span<const Nucleus> nuclei_;
    Plates& plates_;
    Grid grid_;
    Warp crooked_;
    /// The cores near the shard in hand, each with its radius.
    std::vector<std::pair<Vec3, double>> cores_;
    Field<int> seen_;
    int search_ = 0;
};

} // namespace

void shatterMargins(Key key, const Parameters& parameters, std::span<const Nucleus> nuclei,
                    Plates& plates) {
    Shatterer shatterer(key, parameters.number("plates.marginal_seas"), nuclei, plates);
    double size_rad = kFirstShardRad;
    double wanted = kFirstShardCount;
    for (int pass = 0; pass < parameters.integer("plates.shatter_passes"); ++pass) {
        std::vector<Vec3> broken;
        for (const Site& site : activeSites(key(pass), plates, size_rad)) {
            checkCancelled();
            const auto near = [&](const Vec3& at) {
                return (at - site.at).norm() < 2.2 * size_rad;
            };
            const Key own = key(pass)("shard")(plates.plate.grid().cellAt(site.at));
            if (std::ssize(broken) < std::lround(wanted) && std::ranges::none_of(broken, near) &&
                shatterer.breakOff(own, site, size_rad * own("size").uniform(0.7, 1.25))) {
                broken.push_back(site.at);
            }
        }
        dropExclaves(plates.plate, plates.plates);
        size_rad *= kShardShrink;
        wanted *= kShardGrowth;
    }
}

} // namespace craton
