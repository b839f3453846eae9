#include "core/io/raster_codec.h"

#include "core/sphere/parallel.h"

#include <bit>

namespace craton {
namespace {

constexpr int kPlanes = 4;

/// The median predictor of LOCO-I (Weinberger, Seroussi and Sapiro 2000). It continues a slope, and
/// follows the edge between two labels.
std::uint32_t predicted(const std::int32_t* value, int column, int row, int side) {
    if (row == 0) {
        return column == 0 ? 0 : value[-1];
    }
    if (column == 0) {
        return value[-side];
    }
    const std::int64_t left = value[-1];
    const std::int64_t below = value[-side];
    return static_cast<std::uint32_t>(
        std::clamp(left + below - value[-side - 1], std::min(left, below), std::max(left, below)));
}

/// The errors' lowest bytes come first, then the next and so on, so that the zeros stand together.
std::string packFace(const std::int32_t* values, int side) {
    const int cells = side * side;
    std::string planes(static_cast<std::size_t>(kPlanes) * cells, '\0');
    for (int row = 0, cell = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column, ++cell) {
            const std::uint32_t error = values[cell] - predicted(values + cell, column, row, side);
            const std::uint32_t folded = (error << 1) ^ (0 - (error >> 31));
            for (int plane = 0; plane < kPlanes; ++plane) {
                planes[plane * cells + cell] = static_cast<char>(folded >> (8 * plane));
            }
        }
    }
    return compressed(planes);
}

void unpackFace(std::string_view frame, int side, std::int32_t* values) {
    const int cells = side * side;
    requireIntact(decompressedSize(frame) == static_cast<std::size_t>(kPlanes) * cells);
    const std::string planes = decompressed(frame);
    for (int row = 0, cell = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column, ++cell) {
            std::uint32_t folded = 0;
            for (int plane = 0; plane < kPlanes; ++plane) {
                folded |= std::uint32_t{static_cast<unsigned char>(planes[plane * cells + cell])}
                          << (8 * plane);
            }
            const std::uint32_t error = (folded >> 1) ^ (0 - (folded & 1));
            values[cell] =
                static_cast<std::int32_t>(error + predicted(values + cell, column, row, side));
        }
    }
}

/// Turns a float's bits into a number that rises with it, and back.
std::int32_t inOrder(std::int32_t bits) {
    return bits < 0 ? bits ^ 0x7FFFFFFF : bits;
}

bool fitsSteps(std::span<const float> values, double step) {
    const double largest = step * std::numeric_limits<std::int32_t>::max();
    return std::ranges::all_of(values, [&](float value) { return std::abs(value) < largest; });
}

/// Imported ground must be kept exactly, but is far smaller when it is counted in steps.
bool isInWholeSteps(std::span<const float> values, Quantum quantum) {
    return std::ranges::all_of(values, [&](float value) {
        return value == 0 ? !std::signbit(value) : rounded(value, quantum) == value;
    });
}

constexpr std::int64_t kCellsInBlock = 1 << 16;

} // namespace

void writeRaster(ByteWriter& out, const Grid& grid, std::span<const std::int32_t> values) {
    const int side = grid.side();
    std::array<std::string, kFaces> frames;
    parallelFor(kFaces,
                [&](int face) { frames[face] = packFace(&values[face * side * side], side); });
    for (const std::string& frame : frames) {
        out.block(frame);
    }
}

std::vector<std::int32_t> readRaster(ByteReader& in, const Grid& grid) {
    const int side = grid.side();
    std::array<std::string_view, kFaces> frames;
    for (std::string_view& frame : frames) {
        frame = in.block();
    }
    std::vector<std::int32_t> values(grid.cellCount());
    parallelFor(kFaces,
                [&](int face) { unpackFace(frames[face], side, &values[face * side * side]); });
    return values;
}

void writeFloatRaster(ByteWriter& out, const Grid& grid, std::span<const float> values,
                      Quantum quantum) {
    if (quantum.step == 0 && isInWholeSteps(values, kHeightQuantum)) {
        quantum = kHeightQuantum;
    }
    const double step = fitsSteps(values, quantum.step) ? quantum.step : 0;
    std::vector<std::int32_t> whole(values.size());
    parallelBlocks(grid.cellCount(), kCellsInBlock, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t cell = begin; cell < end; ++cell) {
            whole[cell] = step == 0 ? inOrder(std::bit_cast<std::int32_t>(values[cell]))
                                    : static_cast<std::int32_t>(std::round(values[cell] / step));
        }
    });
    out.real(step);
    writeRaster(out, grid, whole);
}

void readFloatRaster(ByteReader& in, const Grid& grid, std::span<float> values) {
    constexpr double kLargestStep = 1e20;
    const double step = in.real64();
    requireIntact(step >= 0 && step < kLargestStep);
    const std::vector<std::int32_t> whole = readRaster(in, grid);
    std::ranges::transform(whole, values.begin(), [&](std::int32_t number) {
        return step == 0 ? std::bit_cast<float>(inOrder(number))
                         : static_cast<float>(number * step);
    });
}

} // namespace craton
