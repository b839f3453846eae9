#include "core/strokes/river_course.h"

#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace craton {
namespace {

constexpr auto kStepM = static_cast<float>(kHeightQuantum.step);
/// The lower Amazon falls about this fast, and hardly any river more slowly.
constexpr double kLeastFallMPerKm = 0.012;
/// On unworn ground a valley is laid out steeper and deeper, so that erosion's streams find it.
constexpr double kUnwornFallMPerKm = 0.05;
constexpr float kUnwornDepthShare = 0.8F;
/// A river would go twice as far to avoid cutting this deep.
constexpr float kDoublingCutM = 25;
/// A hollow whose floor is at most this far above the bed is a lake that the river can end in.
constexpr float kLakeRiseM = 30;

using CellSet = std::unordered_set<Cell>;

float lowestBeside(const Field<float>& height_m, Cell cell, const CellSet& left_out) {
    float lowest_m = std::numeric_limits<float>::max();
    for (const Cell next : height_m.grid().ring(cell)) {
        if (!left_out.contains(next)) {
            lowest_m = std::min(lowest_m, height_m[next]);
        }
    }
    return lowest_m;
}

/// The cheapest way on from the end of a course, by Dijkstra's method. With no outlet in reach, it
/// leads to the lowest ground that is.
std::vector<Cell> runOut(const Trace& trace, const Field<float>& height_m, Wear wear,
                         const Course& course, float fall_m) {
    struct Step {
        Cell from;
        float bed_m;
    };
    const Grid& grid = trace.grid();
    const Cell end = course.cells.back();
    const Vec3 origin = grid.centre(end);
    const double reach2 = square(kRunOutKm * trace.km());
    std::unordered_map<Cell, Step> reached;
    for (const Cell cell : course.cells) {
        reached[cell] = {kNoCell, course.bed_m.back()};
    }
    const auto is_outlet = [&](Cell cell, float bed_m) {
        const float here_m = height_m[cell];
        return here_m <= 0 || (wear == Wear::Worn &&
                               (here_m <= bed_m || (here_m < bed_m + kLakeRiseM &&
                                                    here_m < lowestBeside(height_m, cell, {}))));
    };
    using Front = std::pair<float, Cell>;
    std::priority_queue<Front, std::vector<Front>, std::greater<>> front;
    front.emplace(0, end);
    Cell outlet = kNoCell;
    while (!front.empty()) {
        checkCancelled();
        const auto [cost, cell] = front.top();
        front.pop();
        const float bed_m = reached[cell].bed_m;
        if (cell != end && (outlet == kNoCell || height_m[cell] < height_m[outlet])) {
            outlet = cell;
        }
        if (cell != end && is_outlet(cell, bed_m)) {
            outlet = cell;
            break;
        }
        for (const Cell next : grid.neighbours(cell)) {
            if ((grid.centre(next) - origin).squaredNorm() < reach2 && !reached.contains(next)) {
                const float next_m = std::min(bed_m - fall_m, height_m[next]);
                reached[next] = {cell, next_m};
                front.emplace(cost + 1 + (height_m[next] - next_m) / kDoublingCutM, next);
            }
        }
    }
    std::vector<Cell> way;
    for (Cell cell = outlet; cell != kNoCell && cell != end; cell = reached[cell].from) {
        way.push_back(cell);
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace

void gradeCourse(const Trace& trace, const Field<float>& height_m, Wear wear, Course& course) {
    const bool worn = wear == Wear::Worn;
    const float least_fall_m =
        std::max(kStepM, rounded(kLeastFallMPerKm * trace.cellKm(), kHeightQuantum));
    const float fall_m =
        worn ? least_fall_m : rounded(kUnwornFallMPerKm * trace.cellKm(), kHeightQuantum);
    const CellSet own(course.cells.begin(), course.cells.end());
    float bed_m = std::numeric_limits<float>::max();
    for (const Cell cell : course.cells) {
        const float ground_m =
            worn ? std::min(height_m[cell], lowestBeside(height_m, cell, own) - kStepM)
                 : rounded(kUnwornDepthShare * height_m[cell], kHeightQuantum);
        bed_m = std::min(bed_m - fall_m, ground_m);
        course.bed_m.push_back(bed_m);
    }
    for (const Cell cell : runOut(trace, height_m, wear, course, fall_m)) {
        bed_m = std::min(bed_m - fall_m, height_m[cell]);
        course.cells.push_back(cell);
        course.pressures.push_back(course.pressures.back());
        course.bed_m.push_back(bed_m);
    }
    // The outlet stays as it is, and where the bed has sunk too low to reach it, it is raised.
    course.bed_m.back() = std::max(0.0F, height_m[course.cells.back()]);
    for (std::size_t k = course.cells.size() - 1; k-- > 0;) {
        course.bed_m[k] = std::max(course.bed_m[k], course.bed_m[k + 1] + fall_m);
    }
}

void cutChannel(const Course& course, Field<float>& height_m) {
    const CellSet own(course.cells.begin(), course.cells.end());
    const Grid& grid = height_m.grid();
    const Vec3 outlet = grid.centre(course.cells.back());
    for (std::size_t k = 0; k + 1 < course.cells.size(); ++k) {
        const Cell cell = course.cells[k];
        height_m[cell] = course.bed_m[k];
        // At its mouth the river may take any way that it likes.
        if (k >= course.drawn || (grid.centre(cell) - outlet).norm() < 2.5 * grid.spacing()) {
            continue;
        }
        for (const Cell bank : grid.ring(cell)) {
            if (!own.contains(bank)) {
                height_m[bank] = std::max(height_m[bank], course.bed_m[k] + kStepM);
            }
        }
    }
}

} // namespace craton
