#include "core/history/rewind.h"

#include "core/history/blocks.h"

#include <numeric>
#include <optional>

namespace craton {
namespace {

/// Short enough that the fastest usual plates close by no more than their shelves in a step.
constexpr double kStepMyr = 2;
/// Two blocks have touched when this many of their feelers, some 150 km apart, are in the other.
constexpr int kFeelersToTouch = 4;

/// A block, with what it takes to move it and to tell when it touches another.
struct Body {
    double area_sr = 0;
    Vec3 centre = Vec3::Zero();
    Vec3 spin_rad_per_myr = Vec3::Zero();
    /// The cosine of the angle from `centre` to its farthest cell.
    double reach_cos = 1;
    /// Points a shelf's width inside its outline.
    std::vector<Vec3> feelers;
    Rotation pose = Rotation::Identity();
};

/// Two blocks that move as one, from today or their touching back to `until_myr_ago`.
struct Weld {
    int a = 0;
    int b = 0;
    double until_myr_ago = 0;
};

std::vector<Body> bodiesOf(const Plates& plates, const Wandering& wandering,
                           const Field<Label>& block) {
    const Grid& grid = block.grid();
    const auto inner = tabulate<Flag>(grid, [&](Cell cell) {
        return block[cell] != kNoLabel && std::ranges::all_of(grid.ring(cell), [&](Cell next) {
                   return block[next] == block[cell];
               });
    });
    std::vector<Body> bodies(wandering.blocks.size());
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (block[cell] != kNoLabel) {
            bodies[block[cell]].area_sr += grid.area(cell);
            bodies[block[cell]].centre += grid.centre(cell) * grid.area(cell);
        }
    }
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        Body& body = bodies[index];
        body.centre.normalize();
        body.spin_rad_per_myr = plates.plates[wandering.blocks[index].plate].spin_rad_per_myr;
    }
    int rim_cells = 0;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (block[cell] == kNoLabel) {
            continue;
        }
        Body& body = bodies[block[cell]];
        body.reach_cos = std::min(body.reach_cos, body.centre.dot(grid.centre(cell)));
        // On a plate that swells or shrinks, a block also takes the mean of that flow.
        const Plate& plate = plates.plates[wandering.blocks[block[cell]].plate];
        body.spin_rad_per_myr -= grid.centre(cell).cross(plate.centre).normalized() *
                                 (plate.expansion_rad_per_myr * grid.area(cell) / body.area_sr);
        const auto outer = [&](Cell next) { return inner[next] == 0; };
        if (inner[cell] != 0 && std::ranges::any_of(grid.neighbours(cell), outer) &&
            ++rim_cells % 2 == 0) {
            body.feelers.push_back(grid.centre(cell));
        }
    }
    for (Body& body : bodies) {
        if (body.feelers.empty()) {
            body.feelers.push_back(body.centre);
        }
    }
    return bodies;
}

std::vector<Weld> collisionWelds(const Plates& plates, const History& history) {
    std::vector<Weld> welds;
    for (const Boundary& boundary : history.boundaries) {
        if (boundary.kind != BoundaryClass::Collision) {
            continue;
        }
        for (int k = 0; k < std::ssize(boundary.points); k += 4) {
            const Vec3 aside = leftOf(boundary.points, k) * (150 / plates.radius_km);
            const int a = history.wandering.block.nearest(Vec3(boundary.points[k] + aside));
            const int b = history.wandering.block.nearest(Vec3(boundary.points[k] - aside));
            if (a != kNoLabel && b != kNoLabel && a != b) {
                welds.push_back({a, b, boundary.began_myr_ago});
            }
        }
    }
    return welds;
}

/// For each body, the lowest-numbered one that it is welded to at a date, however indirectly.
std::vector<int> groupsAt(std::size_t count, const std::vector<Weld>& welds, double myr_ago) {
    std::vector<int> group(count);
    std::iota(group.begin(), group.end(), 0);
    for (const Weld& weld : welds) {
        if (myr_ago < weld.until_myr_ago && group[weld.a] != group[weld.b]) {
            const int low = std::min(group[weld.a], group[weld.b]);
            const int high = std::max(group[weld.a], group[weld.b]);
            std::ranges::replace(group, high, low);
        }
    }
    return group;
}

/// The poses one step earlier. A group turns at the mean of its members' rates, by area.
std::vector<Rotation> stepBack(const std::vector<Body>& bodies, const std::vector<int>& group,
                               double step_myr) {
    std::vector<Vec3> momentum(bodies.size(), Vec3::Zero());
    std::vector<double> area_sr(bodies.size());
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        momentum[group[index]] += bodies[index].spin_rad_per_myr * bodies[index].area_sr;
        area_sr[group[index]] += bodies[index].area_sr;
    }
    std::vector<Rotation> poses;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Vec3 spin = momentum[group[index]] / area_sr[group[index]];
        poses.push_back((rotationBy(-spin * step_myr) * bodies[index].pose).normalized());
    }
    return poses;
}

/// Where, on today's map, block `a` runs into block `b` when they are in these poses.
std::optional<Vec3> contact(const Field<Label>& block, const std::vector<Body>& bodies,
                            const std::vector<Rotation>& poses, int a, int b) {
    const Eigen::Matrix3d into_b = (poses[b].conjugate() * poses[a]).toRotationMatrix();
    const Vec3 centre_of_b = into_b.transpose() * bodies[b].centre;
    int needed = std::min(kFeelersToTouch, 1 + static_cast<int>(bodies[a].feelers.size()) / 4);
    for (const Vec3& feeler : bodies[a].feelers) {
        if (feeler.dot(centre_of_b) >= bodies[b].reach_cos &&
            block.nearest(Vec3(into_b * feeler)) == b && --needed == 0) {
            return feeler;
        }
    }
    return std::nullopt;
}

/// Welds every pair of groups that would overlap in `poses`. False if there is none.
bool weldOverlaps(const Field<Label>& solid, const std::vector<Body>& bodies,
                  const std::vector<Rotation>& poses, double myr_ago, std::vector<Weld>& welds,
                  History& history) {
    const std::size_t welds_before = welds.size();
    std::vector<int> group = groupsAt(bodies.size(), welds, myr_ago);
    for (int a = 0; a < std::ssize(bodies); ++a) {
        for (int b = 0; b < std::ssize(bodies); ++b) {
            const auto at =
                group[a] == group[b] ? std::nullopt : contact(solid, bodies, poses, a, b);
            if (!at) {
                continue;
            }
            // Blocks that have not moved apart have not broken up.
            if (turnOf(bodies[b].pose.conjugate() * bodies[a].pose).norm() > 0.04) {
                history.events.push_back({EventKind::Breakup, myr_ago, *at});
            }
            welds.push_back({a, b, std::numeric_limits<double>::infinity()});
            group = groupsAt(bodies.size(), welds, myr_ago);
        }
    }
    return welds.size() > welds_before;
}

} // namespace

void rewindContinents(const Plates& plates, History& history) {
    const Field<Label> solid = findBlocks(history);
    std::vector<Body> bodies = bodiesOf(plates, history.wandering, solid);
    std::vector<Weld> welds = collisionWelds(plates, history);
    const auto steps = static_cast<int>(std::ceil(history.duration_myr / kStepMyr));
    const double step_myr = history.duration_myr / steps;
    for (int step = 0; step < steps; ++step) {
        const double myr_ago = step * step_myr;
        std::vector<Rotation> poses;
        do {
            checkCancelled();
            poses = stepBack(bodies, groupsAt(bodies.size(), welds, myr_ago), step_myr);
        } while (weldOverlaps(solid, bodies, poses, myr_ago, welds, history));
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            bodies[index].pose = poses[index];
            history.wandering.blocks[index].poses.push_back({myr_ago + step_myr, poses[index]});
        }
    }
}

void stretchWandering(History& history) {
    double span_myr = 0;
    for (const Block& block : history.wandering.blocks) {
        span_myr = std::max(span_myr, block.poses.back().myr_ago);
    }
    if (span_myr == 0) {
        return;
    }
    for (Block& block : history.wandering.blocks) {
        for (Pose& pose : block.poses) {
            pose.myr_ago *= history.duration_myr / span_myr;
        }
    }
    for (Event& event : history.events) {
        event.myr_ago *= history.duration_myr / span_myr;
    }
}

Rotation poseAt(const Block& block, double myr_ago) {
    const auto earlier = std::ranges::upper_bound(block.poses, myr_ago, {}, &Pose::myr_ago);
    if (earlier == block.poses.begin()) {
        return Rotation::Identity();
    }
    const Pose& later = *(earlier - 1);
    if (earlier == block.poses.end()) {
        return later.rotation;
    }
    const double share = (myr_ago - later.myr_ago) / (earlier->myr_ago - later.myr_ago);
    return rotationBy(turnOf(earlier->rotation * later.rotation.conjugate()) * share) *
           later.rotation;
}

} // namespace craton
