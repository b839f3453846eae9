#include "core/plates/drift/paths.h"

namespace craton::drift {
namespace {

std::vector<Pose> posesAlong(const Track& track, double now_myr) {
    std::vector<Pose> poses(1);
    // Today's epoch may be only partly over.
    double span_myr = now_myr - kEpochMyr * std::max(0.0, std::ceil(now_myr / kEpochMyr) - 1);
    for (auto spin = track.rbegin(); spin != track.rend() && span_myr > 0; ++spin) {
        poses.push_back({poses.back().myr_ago + span_myr,
                         (rotationBy(*spin * -span_myr) * poses.back().rotation).normalized()});
        span_myr = kEpochMyr;
    }
    return poses;
}

} // namespace

Paths pathsOf(const Lithosphere& crust, std::span<const Label> plate_of) {
    Paths paths;
    std::vector<const Terrane*> leaders;
    for (const Terrane& terrane : crust.terranes) {
        if (terrane.area_sr == 0) {
            paths.block_of.push_back(kNoLabel);
            continue;
        }
        const auto leader = std::ranges::find_if(leaders, [&](const Terrane* other) {
            return other->plate == terrane.plate && other->track == terrane.track;
        });
        paths.block_of.push_back(static_cast<Label>(leader - leaders.begin()));
        if (leader == leaders.end()) {
            leaders.push_back(&terrane);
            paths.blocks.push_back({plate_of[terrane.plate], posesAlong(terrane.track, crust.myr)});
        }
    }
    return paths;
}

std::vector<Event> eventsOf(const Lithosphere& crust) {
    std::vector<Event> events;
    events.reserve(crust.marks.size());
    for (const Mark& mark : crust.marks) {
        events.push_back({mark.kind, crust.myr - mark.myr, mark.at.normalized()});
    }
    return events;
}

} // namespace craton::drift
