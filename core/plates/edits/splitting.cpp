#include "core/plates/edits/splitting.h"

#include "core/plates/edits/motion.h"
#include "core/plates/edits/painting.h"
#include "core/plates/edits/patchwork.h"
#include "core/sphere/noise.h"
#include "core/sphere/sweep.h"

#include <utility>

namespace craton {
namespace {

/// A line whose ends are within this share of its length is a loop.
constexpr double kLoopGap = 0.15;
/// A line is carried on in the direction of its last stretch, so that a tremor does not steer it.
constexpr int kAimingSteps = 10;
/// How far past a plate's edge a line goes, to cut it cleanly.
constexpr int kOvershootSteps = 3;
constexpr double kSmallestPlateSr = 0.002;
constexpr int kStrayVotes = 4;
// No crack runs straight. It strays by about half of these, from the drawn line and beyond its
// ends.
constexpr double kDrawnStrayRad = 0.04;
constexpr double kFreeStrayRad = 0.1;
/// It is true at the drawn line's ends, and has its full stray this far from them.
constexpr double kStrayOnsetRad = 0.12;

/// The South Atlantic opens at about this rate.
constexpr double kPartingMmPerYr = 32;
/// East Africa's rift is about this share as fast, and its valley is still dry.
constexpr double kDryShare = 0.25;
/// However short a hinged line is, no part of the plate swings faster.
constexpr double kFastestSwingMmPerYr = 70;
constexpr double kShiftSeaKm = 1.15 * kNarrowestSeawayKm;
constexpr double kHingeSeaKm = 2 * kNarrowestSeawayKm;

Polyline lineThrough(std::span<const LatLon> points, double step_rad) {
    Polyline line;
    for (const LatLon& point : points) {
        if (line.empty() || (pointAt(point) - line.back()).norm() > 1e-9) {
            line.push_back(pointAt(point));
        }
    }
    if ((line.front() - line.back()).norm() < kLoopGap * lengthOf(line)) {
        line.push_back(line.front());
    }
    return respaced(line, step_rad);
}

Noise grainOfCrust() {
    return {Key(0)("cracks"), 0.45, 0.09, 0.58};
}

/// Lets `count` points of a line stray from `first` on.
void roughen(Polyline& line, std::size_t first, std::size_t count, double step_rad) {
    const Noise grain = grainOfCrust();
    const Polyline straight = line;
    for (std::size_t k = first + 1; k + 1 < first + count; ++k) {
        const auto from_end = static_cast<double>(std::min(k - first, first + count - 1 - k));
        line[k] = travel(straight[k], leftOf(straight, static_cast<int>(k)),
                         kDrawnStrayRad * smoothstep(0, kStrayOnsetRad, from_end * step_rad) *
                             grain(straight[k]));
    }
}

/// Carries a line on from its last point to the plate's edge or, if it is to go `through` the
/// plates that it meets, to where it leaves the plate for the last time.
void extend(const Plates& plates, Label plate, bool through, Polyline& line) {
    const double step_rad = plates.plate.grid().spacing();
    const Vec3 end = line.back();
    const Vec3& aim = line[std::max<std::ptrdiff_t>(0, std::ssize(line) - 1 - kAimingSteps)];
    const Vec3 ahead = tangentPart(end, end - aim).normalized();
    const Noise grain = grainOfCrust();
    const auto point_at = [&](int step) {
        const Vec3 point = travel(end, ahead, step * step_rad);
        return travel(point, end.cross(ahead),
                      kFreeStrayRad * smoothstep(0, 2 * kStrayOnsetRad, step * step_rad) *
                          grain(point));
    };
    int last_inside = 0;
    for (int step = 0; step * step_rad < kPi && (through || step <= last_inside + kOvershootSteps);
         ++step) {
        if (plates.plate.nearest(point_at(step)) == plate) {
            last_inside = step;
        }
    }
    for (int step = 1; step <= last_inside + kOvershootSteps; ++step) {
        line.push_back(point_at(step));
    }
}

/// 1 or -1 for the bank that a piece of open ground lies along, or nothing if it lies along both.
/// It is a vote, since a cell at a sharp bend can be given the wrong bank.
std::optional<std::int8_t> sideOf(std::span<const Cell> piece, const Field<std::int8_t>& bank) {
    int left = 0;
    int right = 0;
    for (const Cell cell : piece) {
        for (const Cell next : bank.grid().neighbours(cell)) {
            left += bank[next] > 0 ? 1 : 0;
            right += bank[next] < 0 ? 1 : 0;
        }
    }
    if (std::min(left, right) > kStrayVotes + std::max(left, right) / 10) {
        return std::nullopt;
    }
    return left > right ? 1 : -1;
}

/// Fills in the cut's sides. They stay empty if one can be reached from the other.
void findSides(const Plates& plates, Cut& cut) {
    const Grid& grid = plates.plate.grid();
    Field<std::int8_t> bank(grid);
    Sweep sweep(grid);
    for (const Offset& offset : sweep.beside(cut.line, 1.6 * grid.spacing())) {
        if (plates.plate[offset.cell] == cut.plate) {
            bank[offset.cell] = offset.across_rad > 0 ? 1 : -1;
        }
    }
    Field<std::int8_t> side = bank;
    Field<Flag> seen(grid);
    const auto open = [&](Cell cell) { return plates.plate[cell] == cut.plate && bank[cell] == 0; };
    for (Cell start = 0; start < grid.cellCount(); ++start) {
        if (open(start) && seen[start] == 0) {
            const std::vector<Cell> piece = floodFrom(start, seen, grid.cellCount(), open);
            const std::optional<std::int8_t> own = sideOf(piece, bank);
            if (!own) {
                return;
            }
            for (const Cell cell : piece) {
                side[cell] = *own;
            }
        }
    }
    std::vector<Cell> left;
    std::vector<Cell> right;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (side[cell] != 0) {
            const bool is_speck = std::ranges::none_of(
                grid.neighbours(cell), [&](Cell next) { return side[next] == side[cell]; });
            ((side[cell] > 0) != is_speck ? left : right).push_back(cell);
        }
    }
    if (std::min(left.size(), right.size()) >= cellsIn(grid, kSmallestPlateSr)) {
        cut.left = std::move(left);
        cut.right = std::move(right);
    }
}

/// The sea is as wide as the sides are quick to part, so a hinge opens a wedge.
void floodTheGap(Plates& plates, std::uint64_t seed, const PlateEdit& edit, const Cut& cut,
                 bool left_moves) {
    const auto made = static_cast<Label>(plates.plates.size() - 1);
    const auto is_cut = [&](Cell cell) {
        return plates.plate[cell] == cut.plate || plates.plate[cell] == made;
    };
    const Vec3 spin = spinOf(edit, plates.radius_km) * (left_moves ? 1 : -1);
    const Polyline course = smoothed(cut.line, 8);
    std::vector<float> width;
    float widest = 0;
    for (int k = 0; k < std::ssize(course); ++k) {
        width.push_back(static_cast<float>(spin.cross(course[k]).dot(leftOf(course, k))));
        const Cell cell = plates.plate.grid().cellAt(cut.line[k]);
        widest = std::max(widest, is_cut(cell) && plates.continental[cell] != 0 ? width[k] : 0);
    }
    if (widest > 0) {
        for (float& half_km : width) {
            half_km = std::clamp(half_km / widest, 0.0F, 1.0F) * static_cast<float>(edit.radius_km);
        }
        openSeaway(plates, seed, cut.line, std::move(width), is_cut);
    }
}

/// The centre of the cell that lies farthest from a side's edge, counted in steps.
Vec3 heartOf(const Grid& grid, const std::vector<Cell>& side) {
    Field<Flag> inside(grid);
    for (const Cell cell : side) {
        inside[cell] = 1;
    }
    std::vector<Cell> peeled;
    std::ranges::copy_if(side, std::back_inserter(peeled), [&](Cell cell) {
        return std::ranges::any_of(grid.ring(cell), [&](Cell next) { return inside[next] == 0; });
    });
    for (const Cell cell : peeled) {
        inside[cell] = 0;
    }
    for (std::size_t done = 0; done < peeled.size(); ++done) {
        for (const Cell next : grid.ring(peeled[done])) {
            if (std::exchange(inside[next], 0) != 0) {
                peeled.push_back(next);
            }
        }
    }
    return grid.centre(peeled.back());
}

} // namespace

Cut cutAlong(const Plates& plates, Label plate, std::span<const LatLon> points) {
    const Polyline drawn = lineThrough(points, plates.plate.grid().spacing());
    Cut cut{plate, drawn};
    if (drawn.front() == drawn.back()) {
        findSides(plates, cut);
        return cut;
    }
    // A plate that wraps round another is not parted by a line that ends at that one.
    for (const bool through : {false, true}) {
        Cut tried{plate, drawn};
        extend(plates, plate, through, tried.line);
        const std::size_t onwards = tried.line.size();
        std::ranges::reverse(tried.line);
        extend(plates, plate, through, tried.line);
        std::ranges::reverse(tried.line);
        roughen(tried.line, tried.line.size() - onwards, drawn.size(),
                plates.plate.grid().spacing());
        findSides(plates, tried);
        if (!tried.left.empty()) {
            return tried;
        }
    }
    return cut;
}

void splitPlate(Plates& plates, std::uint64_t seed, const PlateEdit& edit) {
    const Vec3 at = pointAt(edit.plate);
    const Cut cut = cutAlong(plates, plates.plate.nearest(at), edit.points);
    if (cut.left.empty()) {
        return;
    }
    const bool left_moves =
        std::ranges::find(cut.left, plates.plate.grid().cellAt(at)) != cut.left.end();
    for (const Cell cell : left_moves ? cut.left : cut.right) {
        plates.plate[cell] = static_cast<Label>(plates.plates.size());
    }
    Plate made = plates.plates[cut.plate];
    made.spin_rad_per_myr += spinOf(edit, plates.radius_km);
    // The halves of a plate that swells go on swelling from one centre.
    if (made.expansion_rad_per_myr == 0) {
        made.centre = at;
    }
    plates.plates.push_back(made);
    if (edit.radius_km > 0) {
        floodTheGap(plates, seed, edit, cut, left_moves);
    }
}

Label plateUnder(const Plates& plates, std::span<const LatLon> points) {
    std::vector<int> steps(plates.plates.size());
    for (const Vec3& point : lineThrough(points, plates.plate.grid().spacing())) {
        ++steps[plates.plate.nearest(point)];
    }
    return static_cast<Label>(std::ranges::max_element(steps) - steps.begin());
}

std::optional<PlateEdit> planSplit(const Plates& plates, std::vector<LatLon> points,
                                   Parting parting, bool lets_sea_in) {
    const Cut cut = cutAlong(plates, plateUnder(plates, points), points);
    if (cut.left.empty()) {
        return std::nullopt;
    }
    const bool left_moves = cut.left.size() < cut.right.size();
    const LatLon place = recorded(heartOf(plates.plate.grid(), left_moves ? cut.left : cut.right));
    const Vec3 first = pointAt(points.front());
    const Vec3 farthest = pointAt(*std::ranges::min_element(
        points, {}, [&](const LatLon& point) { return pointAt(point).dot(first); }));
    const double leftwards = (left_moves ? 1 : -1) * (lets_sea_in ? 1 : kDryShare);

    PlateEdit edit{.plate = place};
    if (parting == Parting::Hinge) {
        const double lever = portable::sin(std::min(kPi / 2, angleBetween(first, farthest)));
        const double mm_per_yr = std::min(1.5 * kPartingMmPerYr / lever, kFastestSwingMmPerYr);
        edit.hinge = points.front();
        edit.spin_deg_per_myr =
            motionEdit(points.front(), first * (leftwards * mm_per_yr / plates.radius_km),
                       plates.radius_km)
                .spin_deg_per_myr;
    } else {
        const Vec3 middle = (first + farthest).normalized();
        const Vec3 away = first.cross(farthest).normalized() * leftwards;
        edit = motionEdit(place, middle.cross(away) * (kPartingMmPerYr / plates.radius_km),
                          plates.radius_km);
    }
    edit.kind = PlateEdit::Kind::Split;
    edit.points = std::move(points);
    edit.radius_km = lets_sea_in ? (edit.hinge ? kHingeSeaKm : kShiftSeaKm) / 2 : 0;
    return edit;
}

} // namespace craton
