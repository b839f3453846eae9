#pragma once

#include "core/atlas/pages/compositor.h"

namespace craton {

inline constexpr double kEbookDpi = 300;

/// A printed page laid out afresh for a six-inch screen: an overview, and numbered parts of it at
/// about the printed scale. Parts with no land are left out. The first two arguments must outlive
/// it.
class Ebook {
public:
    Ebook(const Compositor& compositor, const Authored& authored, MapPage print,
          const ComposedPage& printed);

    ComposedPage overview() const;
    int enlargements() const { return static_cast<int>(parts_pt_.size()); }
    ComposedPage enlargement(int index) const;

private:
    /// What `print_` shows in `part_pt`, made to fit `page`.
    PageMap fitted(const QRectF& part_pt, const MapPage& page) const;

    const Compositor& compositor_;
    const Authored& authored_;
    MapPage screen_;
    PageMap print_;
    /// On the printed sheet, in reading order.
    QRectF whole_pt_;
    std::vector<QRectF> parts_pt_;
};

} // namespace craton
