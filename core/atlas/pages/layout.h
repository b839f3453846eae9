#pragma once

#include "core/model/pages.h"

#include <QRectF>

namespace craton {

inline constexpr double kPointsPerInch = 72;

inline constexpr double kSmallestLeafIn = 2;
inline constexpr double kLargestLeafIn = 48;
inline constexpr int kLowestDpi = 36;
inline constexpr int kHighestDpi = 2400;
/// The thickest paperback that is bound.
inline constexpr int kMostBookPages = 828;

/// One page of a book, on the sheet.
struct Leaf {
    QRectF paper_pt;
    QRectF trim_pt;
};

/// What a printer's rules leave of the paper.
struct PageLayout {
    QSizeF size_pt;
    /// One, or the two of a spread.
    std::vector<Leaf> leaves;
    /// Inside the margins. A spread's runs across its gutter.
    QRectF safe_pt;
    /// What the binding hides. Empty for a screen.
    QRectF gutter_pt;
    double thinnest_pt = 0;
    double smallest_type_pt = 0;
};

/// Throws `InputError`, naming the value that is out of range.
PageLayout layoutOf(const PageFormat& format);

/// The inner margin of each page.
double gutterIn(int book_pages);

} // namespace craton
