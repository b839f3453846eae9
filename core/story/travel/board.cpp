#include "core/story/travel/board.h"

namespace craton::wayfinding {

Board::Board(const World& world) : world_(world), radius_km_(world.radiusKm()) {
    const Grid& grid = world.ground().grid();
    const auto count = static_cast<std::size_t>(grid.cellCount() / kFaces);
    for (std::size_t first = 0; first < kFaces * count; first += count) {
        addSheet({.side = grid.side(),
                  .square_km = grid.spacing() * radius_km_,
                  .height_m = world.ground().values().subspan(first, count),
                  .lake = world.surface->water.lake.values().subspan(first, count),
                  .biome = world.surface->cover.biome.values().subspan(first, count),
                  .lakes = world.surface->water.lakes});
    }
    for (const auto& closeup : world.closeups) {
        addSheet({.side = closeup->height_m.side,
                  .square_km = closeup->lattice().cellKm(),
                  .height_m = closeup->height_m.values,
                  .lake = closeup->lake.values,
                  .biome = closeup->biome.values,
                  .lakes = closeup->lakes,
                  .closeup = closeup.get()});
    }
    has_door_.resize(sheet_of_block_.size());
    for (int sheet = kFaces; sheet < std::ssize(sheets_); ++sheet) {
        cutOut(sheet);
        hangDoors(sheet);
    }
}

void Board::addSheet(Sheet sheet) {
    checkCancelled();
    sheet.blocks = (sheet.side + kBlockSide - 1) / kBlockSide;
    sheet.first_block = blockCount();
    sheet_of_block_.insert(sheet_of_block_.end(), sheet.blocks * sheet.blocks,
                           static_cast<std::uint8_t>(sheets_.size()));
    land_.resize(sheet_of_block_.size());
    water_.resize(sheet_of_block_.size());
    for (int row = 0; row < sheet.side; ++row) {
        int block = sheet.first_block + row / kBlockSide * sheet.blocks;
        for (int left = 0; left < sheet.side; left += kBlockSide, ++block) {
            const int width = std::min(kBlockSide, sheet.side - left);
            Bits dry = 0;
            Bits lake = 0;
            for (int k = 0; k < width; ++k) {
                dry |= static_cast<Bits>(sheet.height_m[row * sheet.side + left + k] > 0) << k;
                lake |= static_cast<Bits>(sheet.lake[row * sheet.side + left + k] >= 0) << k;
            }
            const Bits sea = ~dry & ((Bits{1} << width) - 1);
            land_[block] |= (dry | lake) << (row % kBlockSide * kBlockSide);
            water_[block] |= (sea | lake) << (row % kBlockSide * kBlockSide);
        }
    }
    sheets_.push_back(sheet);
}

void Board::cutOut(int closeup_sheet) {
    const CloseUpFrame& frame = sheets_[closeup_sheet].closeup->frame;
    for (int block = 0; block < sheets_[closeup_sheet].first_block; ++block) {
        const Square corner = squareIn(block, 0);
        const double inner_km = frame.spanKm() / 2 - sideKm(corner);
        const double block_km = 2 * kBlockSide * sideKm(corner);
        const double out_km = frame.outKm(centreOf(corner));
        if (out_km > inner_km + block_km) {
            continue;
        }
        Bits covered = kWholeBlock;
        if (out_km > inner_km - block_km) {
            forEachBit(land_[block] | water_[block], [&](int bit) {
                if (frame.outKm(centreOf(squareIn(block, bit))) > inner_km) {
                    covered &= ~(Bits{1} << bit);
                }
            });
        }
        land_[block] &= ~covered;
        water_[block] &= ~covered;
    }
}

void Board::hangDoors(int closeup_sheet) {
    const int last = sheets_[closeup_sheet].side - 1;
    const auto hang = [&](const Square& from, const Square& to) {
        has_door_[blockOf(from)] |= Bits{1} << bitOf(from);
        doors_[numberOf(from)].push_back(to);
    };
    for (const Step& out : std::span(kSteps).first(kFirstDiagonal)) {
        const int edge = out.across + out.up > 0 ? last : 0;
        for (int along = 0; along <= last; ++along) {
            const Square inner = out.up == 0 ? Square{closeup_sheet, edge, along}
                                             : Square{closeup_sheet, along, edge};
            const Square outer =
                squareAt(centreOf({closeup_sheet, inner.column + out.across, inner.row + out.up}));
            hang(inner, outer);
            hang(outer, inner);
        }
    }
}

Square Board::squareIn(int block, int bit) const {
    const int number = sheet_of_block_[block];
    const Sheet& sheet = sheets_[number];
    const int within = block - sheet.first_block;
    return {number, within % sheet.blocks * kBlockSide + bit % kBlockSide,
            within / sheet.blocks * kBlockSide + bit / kBlockSide};
}

Square Board::squareOf(Cell cell) const {
    const int side = sheets_.front().side;
    return {cell / side / side, cell % side, cell / side % side};
}

Square Board::squareAt(const Vec3& point) const {
    for (auto number = static_cast<int>(sheets_.size()) - 1; number >= kFaces; --number) {
        const CloseUpGround& closeup = *sheets_[number].closeup;
        if (closeup.frame.outKm(point) < closeup.frame.spanKm() / 2) {
            const Node node = closeup.lattice().nodeAt(closeup.frame.toPlane(point));
            return {number, node % closeup.height_m.side, node / closeup.height_m.side};
        }
    }
    return squareOf(world_.ground().grid().cellAt(point));
}

Vec3 Board::centreOf(const Square& square) const {
    if (const CloseUpGround* closeup = sheets_[square.sheet].closeup) {
        return closeup->frame.toGlobe(closeup->lattice().centre(square.column, square.row));
    }
    return world_.ground().grid().centre(square.sheet, square.column, square.row);
}

double Board::areaKm2(const Square& square) const {
    if (square.sheet >= kFaces) {
        return craton::square(sideKm(square));
    }
    const Grid& grid = world_.ground().grid();
    return grid.area(grid.cell(square.sheet, square.column, square.row)) *
           craton::square(radius_km_);
}

std::optional<Square> Board::overEdge(const Square& beyond) const {
    const auto [least, most] = std::minmax(beyond.column, beyond.row);
    if (beyond.sheet >= kFaces || least < -1 || most > sheets_.front().side) {
        return std::nullopt;
    }
    const Cell cell = world_.ground().grid().cell(beyond.sheet, beyond.column, beyond.row);
    return cell == kNoCell ? std::nullopt : std::optional(squareOf(cell));
}

Bits Board::openSteps(Medium medium, const Square& square) const {
    const bool is_inner = std::min(square.column, square.row) > 0 &&
                          std::max(square.column, square.row) + 1 < sheets_[square.sheet].side;
    Bits open = 0;
    for (int k = 0; k < kFirstKnight; ++k) {
        const Step& step = kSteps[k];
        const Square next{square.sheet, square.column + step.across, square.row + step.up};
        if (k >= kFirstDiagonal && medium == Medium::Land &&
            ((open >> step.left | open >> step.right) & 1) == 0) {
            continue;
        }
        if (is_inner || isOnSheet(next)) {
            open |= static_cast<Bits>(holds(medium, next)) << k;
        } else if (const std::optional<Square> over = overEdge(next)) {
            open |= static_cast<Bits>(holds(medium, *over)) << k;
        }
    }
    return open;
}

std::span<const Square> Board::doorsFrom(const Square& square) const {
    if ((has_door_[blockOf(square)] >> bitOf(square) & 1) == 0) {
        return {};
    }
    return doors_.at(numberOf(square));
}

float Board::surfaceM(const Square& square) const {
    const Sheet& sheet = sheets_[square.sheet];
    const int index = sheet.indexOf(square);
    return isLake(square) ? static_cast<float>(sheet.lakes[sheet.lake[index]].level_m)
                          : std::max(sheet.height_m[index], 0.0F);
}

float Board::surfaceM(const Square& square, const Vec3& point) const {
    if (holds(Medium::Water, square)) {
        return surfaceM(square);
    }
    const Sheet& sheet = sheets_[square.sheet];
    const Stencil stencil =
        sheet.closeup ? sheet.closeup->lattice().stencil(sheet.closeup->frame.toPlane(point))
                      : world_.ground().grid().stencil(locate(point));
    float height_m = 0;
    for (int k = 0; k < 4; ++k) {
        const Cell cell = stencil.cells[k];
        height_m +=
            stencil.weights[k] *
            surfaceM(sheet.closeup ? Square{square.sheet, cell % sheet.side, cell / sheet.side}
                                   : squareOf(cell));
    }
    return height_m;
}

float Board::ruggedness(const Square& square) const {
    const float own_m = surfaceM(square);
    float sum_m = 0;
    for (const Step& step : std::span(kSteps).first(kFirstDiagonal)) {
        sum_m += std::abs(surfaceM(beside(square, step.across, step.up).value_or(square)) - own_m);
    }
    return sum_m / static_cast<float>(kFirstDiagonal * 1000 * sideKm(square));
}

Biome Board::biomeOf(const Square& square) const {
    const Sheet& sheet = sheets_[square.sheet];
    return sheet.biome[sheet.indexOf(square)];
}

bool Board::isMarsh(const Square& square) const {
    const Sheet& sheet = sheets_[square.sheet];
    return sheet.closeup != nullptr && sheet.closeup->marsh[sheet.indexOf(square)] != 0;
}

} // namespace craton::wayfinding
