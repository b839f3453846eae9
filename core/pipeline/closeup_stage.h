#pragma once

#include "core/pipeline/world.h"
#include "core/sphere/random.h"

namespace craton {

class CloseUpMaker;

/// Lays a finished world's close-ups over it, and keeps them for the next run.
class CloseUpStage {
public:
    enum class Finish : std::uint8_t { Draft, Final };

    /// `world_key` stands for all of the world's own results. A draft takes any final that is kept.
    void run(Key world_key, Finish finish, const ProgressReport& report, World& world);
    /// Keeps the close-ups of a finished world.
    void adopt(Key world_key, const World& world);

private:
    /// By the hash of their inputs.
    struct Kept {
        std::map<std::uint64_t, std::shared_ptr<CloseUpMaker>> makers;
        std::map<std::uint64_t, std::shared_ptr<const CloseUpGround>> grounds;
    };

    /// Null if neither the last draft nor the last final used it.
    template <typename T>
    std::shared_ptr<T> find(std::map<std::uint64_t, std::shared_ptr<T>> Kept::* list,
                            Key key) const;

    /// By `Finish`: what its last whole run used.
    std::array<Kept, 2> kept_;
};

/// Sets `finest_water` from the world's surface and close-ups.
void gatherFinestWater(World& world);

} // namespace craton
