#include "core/climate/row_solver.h"

// A year is an array of vectors, which cannot be of a length that is known only at run time.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/climate/row_solver.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file once for each vector width.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace craton::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 8>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(Floats()));
constexpr int kParts = (kMonths + kLanes - 1) / kLanes;
using Part = hn::Vec<Floats>;
using Months = std::array<Part, kParts>;

/// Two vectors of eight overlap in the middle months, and agree there.
constexpr int firstMonthOf(int part) {
    return std::min(part * kLanes, kMonths - kLanes);
}

HWY_INLINE Part load(const Year& year, int part) {
    return hn::LoadU(Floats(), year.data() + firstMonthOf(part));
}
HWY_INLINE Part load(float value, int /*part*/) {
    return hn::Set(Floats(), value);
}

template <typename Rate>
HWY_INLINE Part supplied(const RowEquations<Rate>& row, int at, int part) {
    return load(row.supply[at], part) + load(kNegligibleRate, part) +
           load(row.from_south[at], part) * load(row.south[at], part) +
           load(row.from_north[at], part) * load(row.north[at], part);
}

HWY_INLINE void moveTowards(const Months& answer, float haste, Year& x) {
    Months moved;
#pragma GCC unroll 3
    for (int part = 0; part < kParts; ++part) {
        moved[part] = load(x, part) + (answer[part] - load(x, part)) * load(haste, part);
    }
#pragma GCC unroll 3
    for (int part = 0; part < kParts; ++part) {
        hn::StoreU(moved[part], Floats(), x.data() + firstMonthOf(part));
    }
}

// Products are grouped so that a node waits for only one product and one sum from its neighbour.
template <typename Rate>
HWY_INLINE void solveRing(const RowEquations<Rate> row, float haste, Year* x) {
    constexpr int kLast = kColumns - 1;
    std::array<Months, kLast> cut;
    Months carried{};
    for (int at = 0; at < kLast; ++at) {
#pragma GCC unroll 3
        for (int part = 0; part < kParts; ++part) {
            const Part pivot = load(row.pivot[at], part);
            carried[part] = supplied(row, at, part) * pivot +
                            load(row.from_west[at], part) * pivot * carried[part];
            cut[at][part] = carried[part];
        }
    }
    for (int at = kLast - 2; at >= 0; --at) {
#pragma GCC unroll 3
        for (int part = 0; part < kParts; ++part) {
            carried[part] = cut[at][part] + load(row.from_east[at], part) *
                                                load(row.pivot[at], part) * carried[part];
            cut[at][part] = carried[part];
        }
    }
    Months closing;
#pragma GCC unroll 3
    for (int part = 0; part < kParts; ++part) {
        closing[part] =
            (supplied(row, kLast, part) + load(row.from_west[kLast], part) * cut[kLast - 1][part] +
             load(row.from_east[kLast], part) * cut[0][part]) *
            load(row.pivot[kLast], part);
    }
    for (int at = 0; at < kLast; ++at) {
        Months answer;
#pragma GCC unroll 3
        for (int part = 0; part < kParts; ++part) {
            answer[part] = cut[at][part] + load(row.wrap[at], part) * closing[part];
        }
        moveTowards(answer, haste, x[at]);
    }
    moveTowards(closing, haste, x[kLast]);
}

void solveMonthlyRow(const RowEquations<Year>& row, float haste, Year* x) {
    solveRing(row, haste, x);
}

void solveFixedRow(const RowEquations<float>& row, float haste, Year* x) {
    solveRing(row, haste, x);
}

} // namespace
} // namespace craton::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace craton {

HWY_EXPORT(solveMonthlyRow);
HWY_EXPORT(solveFixedRow);

void solveRow(const RowEquations<Year>& row, float haste, Year* x) {
    HWY_DYNAMIC_DISPATCH(solveMonthlyRow)(row, haste, x);
}

void solveRow(const RowEquations<float>& row, float haste, Year* x) {
    HWY_DYNAMIC_DISPATCH(solveFixedRow)(row, haste, x);
}

} // namespace craton
#endif
