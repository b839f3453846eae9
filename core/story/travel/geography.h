#pragma once

#include "core/story/travel/network.h"
#include "core/story/travel/streams.h"

#include <mutex>

namespace craton::wayfinding {

/// A value that is made when it is first wanted. If making it is cancelled, the next to ask tries
/// again. Others wait meanwhile, so it must run no parallel loop, whose thread could take up one of
/// their tasks and wait for itself.
template <typename T>
class OnDemand {
public:
    template <typename... Arguments>
    const T& get(const Arguments&... arguments) const {
        const std::scoped_lock lock(mutex_);
        if (!value_) {
            value_ = std::make_unique<const T>(arguments...);
        }
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::unique_ptr<const T> value_;
};

/// What journeys have learnt of one world, whatever the author's roads and paces.
class Geography {
public:
    explicit Geography(const World& world) : world_(world) {}

    /// All who ask for one world's share it. It may be used for as long as the world lives.
    static std::shared_ptr<const Geography> of(const std::shared_ptr<const World>& world);

    const Board& board() const { return board_.get(world_); }
    const Network& network(Medium medium) const {
        return (medium == Medium::Land ? land_ : water_).get(board(), medium);
    }
    const Streams& streams() const { return streams_.get(board()); }

private:
    const World& world_;
    OnDemand<Board> board_;
    OnDemand<Network> land_;
    OnDemand<Network> water_;
    OnDemand<Streams> streams_;
};

} // namespace craton::wayfinding
