#include "core/atlas/pages/layout.h"

#include "core/model/text.h"

namespace craton {
namespace {

// The paperback rules of Amazon's KDP. IngramSpark's differ only in the margin.
constexpr double kBleedIn = 0.125;
constexpr double kKdpMarginIn = 0.375;
constexpr double kIngramMarginIn = 0.5;
constexpr double kThinnestPrintedPt = 0.75;
constexpr double kSmallestTypePt = 7;

constexpr double kScreenMarginIn = 0.1;
constexpr double kThinnestOnScreenPt = 0.3;

void validate(const PageFormat& format) {
    const auto fits = [](double side_in) {
        return side_in >= kSmallestLeafIn && side_in <= kLargestLeafIn;
    };
    if (!fits(format.width_in) || !fits(format.height_in)) {
        throw InputError(
            translatable("Core", "a page's sides must be from %1 to %2 inches, not %3 × %4"),
            {toText(kSmallestLeafIn), toText(kLargestLeafIn), toText(format.width_in),
             toText(format.height_in)});
    }
    if (format.dpi < kLowestDpi || format.dpi > kHighestDpi) {
        throw InputError(translatable("Core", "the dpi must be from %1 to %2, not %3"),
                         {toText(kLowestDpi), toText(kHighestDpi), toText(format.dpi)});
    }
    if (format.book_pages < 1 || format.book_pages > kMostBookPages) {
        throw InputError(translatable("Core", "a book must have from 1 to %1 pages, not %2"),
                         {toText(kMostBookPages), toText(format.book_pages)});
    }
}

} // namespace

double gutterIn(int book_pages) {
    double gutter_in = 0.375;
    for (const int most_pages : {150, 300, 500, 700}) {
        gutter_in += book_pages > most_pages ? 0.125 : 0;
    }
    return gutter_in;
}

PageLayout layoutOf(const PageFormat& format) {
    validate(format);
    const bool printed = format.printer != Printer::Screen;
    const double printed_margin_in =
        format.printer == Printer::Kdp ? kKdpMarginIn : kIngramMarginIn;
    const double margin = (printed ? printed_margin_in : kScreenMarginIn) * kPointsPerInch;
    const double bleed = printed && format.bleed ? kBleedIn * kPointsPerInch : 0;
    const double gutter =
        printed ? std::max(gutterIn(format.book_pages) * kPointsPerInch, margin) : 0;
    const QSizeF trim = QSizeF(format.width_in, format.height_in) * kPointsPerInch;
    // The bound edge is not trimmed, so it has no bleed.
    const QSizeF paper = trim + QSizeF(bleed, 2 * bleed);

    PageLayout layout{.thinnest_pt = printed ? kThinnestPrintedPt : kThinnestOnScreenPt,
                      .smallest_type_pt = kSmallestTypePt};
    const bool has_left = format.spread || format.left_hand;
    const double spine = has_left ? paper.width() : 0;
    if (has_left) {
        layout.leaves.push_back({{QPointF(), paper}, {QPointF(bleed, bleed), trim}});
    }
    if (format.spread || !has_left) {
        layout.leaves.push_back({{QPointF(spine, 0), paper}, {QPointF(spine, bleed), trim}});
    }
    const QRectF sheet = layout.leaves.front().paper_pt | layout.leaves.back().paper_pt;
    layout.size_pt = sheet.size();
    layout.safe_pt = (layout.leaves.front().trim_pt | layout.leaves.back().trim_pt)
                         .adjusted(margin, margin, -margin, -margin);
    if (printed) {
        layout.gutter_pt = QRectF(spine - gutter, 0, 2 * gutter, paper.height()) & sheet;
        if (!format.spread && has_left) {
            layout.safe_pt.setRight(spine - gutter);
        } else if (!format.spread) {
            layout.safe_pt.setLeft(gutter);
        }
    }
    return layout;
}

} // namespace craton
