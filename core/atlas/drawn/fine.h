#pragma once
#include "core/detail/ground.h"
#include "core/pipeline/world.h"
namespace craton {
inline std::shared_ptr<const FineGround> fineGroundOf(const World& w) {
    return std::make_shared<const FineGround>(groundSourcesOf(w));
}
} // namespace craton
