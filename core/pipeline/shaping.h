#pragma once

#include "core/areas/kept_area.h"
#include "core/closeup/kingdom.h"
#include "core/strokes/strokes.h"

namespace craton {

/// What the author has done to the relief: a drawn kingdom, the strokes, and the kept areas among
/// them.
///
/// Where the world round a kept area has changed since it was kept, the old ground is blended back
/// in over a wide margin. So the climate sees it, and the new rivers grow up round it. Strokes that
/// came later go on top, outside the outline.
class Shaping {
public:
    /// `bare` is on the draft's grid. The recipe must outlive this.
    Shaping(const Recipe& recipe, const Relief& bare);

    Brushwork brushwork() const { return {seed_, planet_km_, strokes_}; }
    std::span<const KeptArea> keptAreas() const { return kept_; }
    const std::optional<Kingdom>& kingdom() const { return kingdom_; }

    const Relief& draft() const { return draft_; }
    Relief shaped(const Relief& bare) const;

private:
    /// `upheavals` is filled in if it is empty, from the relief as it stands at each kept area.
    Relief shaped(const Relief& bare, std::vector<Field<float>>& upheavals) const;
    void blendIn(const KeptArea& area, const Field<float>& upheaval, Relief& relief) const;

    std::uint64_t seed_;
    double planet_km_;
    std::vector<Stroke> strokes_;
    std::optional<Kingdom> kingdom_;
    std::vector<KeptArea> kept_;
    /// For each kept area, from 0 to 1: how much the relief has changed since it was kept.
    std::vector<Field<float>> upheavals_;
    Relief draft_;
};

/// The world's own that are not hidden, and that change a stage no later than `up_to`.
std::vector<Stroke> shownStrokes(const Recipe& recipe, Stage up_to);

} // namespace craton
