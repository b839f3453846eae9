#pragma once

#include "core/atlas/drawn/drawing.h"
#include "core/atlas/painting.h"

#include <mutex>

namespace craton::drawn {

/// Makes pictures in a drawn style. The whole sheet is drawn once and kept, so that its parts join
/// without a seam. Any number of threads may use it.
class Press {
public:
    Press(std::shared_ptr<const World> world, std::string style, Marks marks);

    /// Lays down that part of the picture, and nothing else.
    std::unique_ptr<const Painting> print(const Projection& projection, const QRect& part) const;
    std::vector<MapMark> marksOn(const Projection& projection) const;

private:
    struct Plate;
    std::shared_ptr<Plate> plateFor(const Projection& projection) const;

    std::shared_ptr<const World> world_;
    std::shared_ptr<const FineGround> ground_;
    std::string style_;
    Marks marks_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<Plate> last_;
};

} // namespace craton::drawn
