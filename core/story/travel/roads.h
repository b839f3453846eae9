#pragma once

#include "core/story/travel/board.h"

#include <map>

namespace craton::wayfinding {

/// The author's roads, as they fall on the board.
class Roads {
public:
    Roads(const Board& board, std::span<const Polyline> lines);

    bool isEmpty() const { return points_.empty(); }
    /// Where a road passes through a square, by `Board::numberOf`. Null if none does.
    const Vec3* pointIn(int number) const {
        const auto found = points_.find(number);
        return found == points_.end() ? nullptr : &found->second;
    }
    bool runsThrough(int block) const { return blocks_[block] != 0; }
    /// From shore to shore, both ways, where a road is drawn over the sea. The author outranks the
    /// ground, so there is a bridge or a ferry. They are by the block in which they start.
    const std::multimap<int, std::pair<Square, Square>>& spans() const { return spans_; }

private:
    void lay(const Board& board, const Polyline& line);

    std::unordered_map<int, Vec3> points_;
    std::vector<Flag> blocks_;
    std::multimap<int, std::pair<Square, Square>> spans_;
};

} // namespace craton::wayfinding
