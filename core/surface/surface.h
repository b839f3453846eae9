#pragma once

#include "core/surface/cover.h"
#include "core/surface/water.h"

namespace craton {

/// What lies on the finished ground.
struct Surface {
    Cover cover;
    Water water;

    static void members(auto& self, auto&& visit) {
        visit("cover", self.cover);
        visit("water", self.water);
    }
};

} // namespace craton
