#pragma once

#include "core/surface/cover.h"

namespace craton {

/// One world's climate reduced to latitude and height, to clothe any other ground at once.
class ClimateBelts {
public:
    /// Solves the climate over `height_m`, and averages it round the parallels.
    ClimateBelts(const Planet& planet, const Field<float>& height_m);

    const std::shared_ptr<const Climate>& climate() const { return climate_; }
    /// `height_m` must be on the same grid as the first.
    Cover coverOn(const Field<float>& height_m) const;

private:
    std::shared_ptr<const Climate> climate_;
    /// The cover of a globe whose gores stand at rising heights.
    Cover swatches_;
    /// For each gore, its cells from south to north.
    std::vector<std::vector<Cell>> meridians_;
    /// Each cell's place along a meridian.
    Field<std::int16_t> row_;
};

} // namespace craton
