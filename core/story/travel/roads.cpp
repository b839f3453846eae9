#include "core/story/travel/roads.h"

namespace craton::wayfinding {
namespace {

constexpr double kPavingStepSquares = 0.25;

} // namespace

Roads::Roads(const Board& board, std::span<const Polyline> lines) : blocks_(board.blockCount()) {
    for (const Polyline& line : lines) {
        lay(board, line);
    }
}

void Roads::lay(const Board& board, const Polyline& line) {
    std::optional<Square> last_ashore;
    bool was_at_sea = false;
    const auto pass = [&](const Vec3& point) {
        const Square square = board.squareAt(point);
        if (!board.holds(Medium::Land, square)) {
            was_at_sea = true;
            return square;
        }
        if (std::exchange(was_at_sea, false) && last_ashore && square != *last_ashore) {
            spans_.emplace(board.blockOf(square), std::pair(square, *last_ashore));
            spans_.emplace(board.blockOf(*last_ashore), std::pair(*last_ashore, square));
        }
        last_ashore = square;
        blocks_[board.blockOf(square)] = 1;
        const Vec3 centre = board.centreOf(square);
        Vec3& kept = points_.try_emplace(board.numberOf(square), point).first->second;
        if (board.gapKm(point, centre) < board.gapKm(kept, centre)) {
            kept = point;
        }
        return square;
    };
    for (std::size_t k = 1; k < line.size(); ++k) {
        checkCancelled();
        const double length_rad = angleBetween(line[k - 1], line[k]);
        const Vec3 heading = tangentPart(line[k - 1], line[k]).normalized();
        for (double along_rad = 0; along_rad < length_rad;) {
            const Square square = pass(travel(line[k - 1], heading, along_rad));
            along_rad += kPavingStepSquares * board.sideKm(square) / board.radiusKm();
        }
        pass(line[k]);
    }
}

} // namespace craton::wayfinding
