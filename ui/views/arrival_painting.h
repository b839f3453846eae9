#pragma once

#include "core/atlas/projection.h"
#include "core/sphere/field.h"

#include <QImage>

namespace craton {

/// How new ground is drawn over a map of the old.
enum class ArrivalStyle : std::uint8_t {
    Relief, ///< Wherever the height changed, in the physical map's tints and with shaded hills.
    Coasts  ///< Only where land and sea changed places, in flat tints that suit any data layer.
};

/// A quick picture of the ground that differs between two reliefs on one grid, with its coastline.
/// It is transparent elsewhere, and null if nothing differs.
QImage paintArrival(const Field<float>& before_m, const Field<float>& after_m,
                    const Projection& projection, ArrivalStyle style);

} // namespace craton
