#pragma once

#include "core/surface/cover.h"
#include "core/surface/cubic_stencil.h"
#include "core/surface/rain_shadow.h"

namespace craton {

/// A place's year, and what the coarse climate could not see there.
struct Downscaled {
    LocalClimate year;
    /// Only at sea.
    Monthly<float> sea_c{};
    /// Its rain over what it would get on the coarse ground.
    float exposure = 1;
};

/// Corrects the climate to the final ground. Air cools with height, and rain grows with height and
/// on slopes that face the month's wind, and fails behind crests.
Downscaled downscale(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                     const Vec3& point);

/// The same for every cell, with the work that they share done once.
class Downscaler {
public:
    Downscaler(const Planet& planet, const Climate& climate, const Field<float>& height_m);

    /// Calls `body(cell, downscaled)` for every cell, on the workers.
    void forEach(const std::function<void(Cell, const Downscaled&)>& body) const;

private:
    /// One row of a face, with what its cells share.
    class Line;

    const Field<float>& height_m_;
    int climate_side_;
    std::vector<TapTable<Year>> years_;
    TapTable<Vec3f> slopes_;
    TapTable<Seasons> shadows_;
};

} // namespace craton
