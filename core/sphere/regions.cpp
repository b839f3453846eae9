#include "core/sphere/regions.h"

#include "core/sphere/distance.h"

#include <algorithm>

namespace craton {
namespace {

/// One cell edge of a border, directed so that `cell` is on its left.
struct Edge {
    Cell cell;
    int side; ///< An index into `Grid::neighbours`.
};

int sideTowards(const Grid& grid, Cell from, Cell to) {
    const auto neighbours = grid.neighbours(from);
    return static_cast<int>(std::ranges::find(neighbours, to) - neighbours.begin());
}

/// Where an edge ends. It starts where the cell's previous side ends.
Vec3 endOf(const Grid& grid, Cell cell, int side) {
    constexpr std::array<std::array<int, 2>, 4> kCorners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    FacePoint place = grid.place(cell);
    place.u += kCorners[side][0] * 0.5 / grid.side();
    place.v += kCorners[side][1] * 0.5 / grid.side();
    return pointAt(place);
}

/// The edge that follows on the outline of the left-hand region.
Edge following(const Field<Label>& labels, Edge edge) {
    const Grid& grid = labels.grid();
    const Label own = labels[edge.cell];
    while (true) {
        edge.side = (edge.side + 1) % 4;
        const Cell next = grid.neighbours(edge.cell)[edge.side];
        if (labels[next] != own) {
            return edge;
        }
        edge = {next, sideTowards(grid, next, edge.cell)};
    }
}

/// Cuts one closed outline into borders wherever the region on its right changes.
void splitOutline(const Field<Label>& labels, std::vector<Edge> outline,
                  std::vector<Border>& borders) {
    const Grid& grid = labels.grid();
    const auto right = [&](Edge edge) { return labels[grid.neighbours(edge.cell)[edge.side]]; };
    const Label left = labels[outline.front().cell];
    const Label last = right(outline.back());
    const auto junction = std::ranges::find_if(outline, [&](Edge e) { return right(e) != last; });
    const bool closed = junction == outline.end();
    std::ranges::rotate(outline, junction);

    Label previous = left;
    for (const Edge edge : outline) {
        const Label other = right(edge);
        if (left < other) {
            if (other != previous) {
                borders.push_back(
                    {left, other, {endOf(grid, edge.cell, (edge.side + 3) % 4)}, closed});
            }
            borders.back().points.push_back(endOf(grid, edge.cell, edge.side));
        }
        previous = other;
    }
}

} // namespace

Pieces connectedPieces(const Field<Label>& labels) {
    const Grid& grid = labels.grid();
    Pieces pieces{Field<std::int32_t>(grid, -1)};
    std::vector<Cell> open;
    std::int64_t visits = 0;
    for (Cell first = 0; first < grid.cellCount(); ++first) {
        if (labels[first] == kNoLabel || pieces.piece[first] >= 0) {
            continue;
        }
        const auto number = static_cast<int>(pieces.label.size());
        pieces.label.push_back(labels[first]);
        pieces.area_sr.push_back(0);
        pieces.piece[first] = number;
        open.push_back(first);
        while (!open.empty()) {
            if (++visits % 65536 == 0) {
                checkCancelled();
            }
            const Cell cell = open.back();
            open.pop_back();
            pieces.area_sr.back() += grid.area(cell);
            for (const Cell next : grid.neighbours(cell)) {
                if (labels[next] == labels[first] && pieces.piece[next] < 0) {
                    pieces.piece[next] = number;
                    open.push_back(next);
                }
            }
        }
    }
    return pieces;
}

Pieces connectedPieces(const Field<Flag>& flags) {
    return connectedPieces(
        tabulate<Label>(flags.grid(), [&](Cell cell) { return flags[cell] != 0 ? 0 : kNoLabel; }));
}

std::vector<double> labelAreas(const Field<Label>& labels, int count) {
    std::vector<double> area_sr(count);
    for (Cell cell = 0; cell < labels.size(); ++cell) {
        if (labels[cell] != kNoLabel) {
            area_sr[labels[cell]] += labels.grid().area(cell);
        }
    }
    return area_sr;
}

void fillFromNearest(Field<Label>& labels) {
    const Grid& grid = labels.grid();
    const Nearest nearest =
        nearestCell(tabulate<Flag>(grid, [&](Cell cell) { return labels[cell] != kNoLabel; }));
    labels = tabulate<Label>(grid, [&](Cell cell) {
        return nearest.source[cell] < 0 ? kNoLabel : labels[nearest.source[cell]];
    });
}

std::vector<Border> traceBorders(const Field<Label>& labels) {
    const Grid& grid = labels.grid();
    std::vector<Border> borders;
    Field<std::array<Flag, 4>> walked(grid);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const auto neighbours = grid.neighbours(cell);
        for (int side = 0; side < 4; ++side) {
            if (labels[neighbours[side]] == labels[cell] || walked[cell][side] != 0) {
                continue;
            }
            std::vector<Edge> outline;
            for (Edge edge{cell, side}; walked[edge.cell][edge.side] == 0;
                 edge = following(labels, edge)) {
                walked[edge.cell][edge.side] = 1;
                outline.push_back(edge);
            }
            splitOutline(labels, std::move(outline), borders);
        }
    }
    return borders;
}

} // namespace craton
