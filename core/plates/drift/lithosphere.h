#pragma once

#include "core/plates/plates.h"
#include "core/sphere/random.h"

namespace craton::drift {

/// 42,336 cells, about 110 km wide on Earth.
inline constexpr int kGridSize = 336;
/// A fast plate moves about two cells in a step.
inline constexpr double kStepMyr = 2;
/// The plates are redrawn and given new motions once in an epoch.
inline constexpr int kStepsInEpoch = 5;
inline constexpr double kEpochMyr = kStepMyr * kStepsInEpoch;
/// How far back the continents' paths and the events are kept.
inline constexpr double kMemoryMyr = 500;

inline constexpr float kOceanicKm = 7;
inline constexpr float kContinentalKm = 35;

/// A piece of crust about as large as a cell. It only ever turns with its plate, and is never
/// resampled, so nothing that it carries can blur.
struct Parcel {
    Vec3f at;
    float area_sr = 0;
    float thickness_km = kOceanicKm;
    /// When it rose at a ridge or, on a continent, was last crushed or melted.
    float formed_myr = 0;
    Label plate = kNoLabel;
    /// `kNoLabel` on the sea floor.
    Label terrane = kNoLabel;

    bool continental() const { return terrane != kNoLabel; }
    /// What it holds beyond plain sea floor, in kilometres times steradians.
    double lightRock() const { return static_cast<double>(thickness_km - kOceanicKm) * area_sr; }
};

/// An Euler vector for each remembered epoch, in radians a million years. The last is today's.
using Track = std::vector<Vec3>;

/// Continental parcels that always change plate together, and so move as one body.
struct Terrane {
    Label plate = kNoLabel;
    int province = 0;
    Track track;
    /// As of the last `survey`. A terrane of no area is gone, and its number is free.
    double area_sr = 0;
    Vec3 centre = Vec3::Zero();
    /// The area that recent collisions have stacked on it or taken from it.
    double crushed_sr = 0;
};

/// A plate as it moves.
struct Raft {
    Track track;
    double formed_myr = 0;
    /// As of the last `survey`. A raft of no area is gone, and its number is free.
    double area_sr = 0;
    double continent_sr = 0;
    /// By raft: how much heavier its sea floor is than the other's, where the two converge.
    std::vector<double> heavier;

    const Vec3& spin() const { return track.back(); }
};

/// An event, and the terrane that carries its mark.
struct Mark {
    EventKind kind = EventKind::Collision;
    double myr = 0;
    Vec3 at = Vec3::UnitZ();
    Label terrane = kNoLabel;
};

/// The whole crust at one moment.
struct Lithosphere {
    Key key{0};
    /// Since the start.
    double myr = 0;
    /// One millimetre a year, in radians a million years.
    double mm_per_yr = 0;
    std::vector<Parcel> parcels;
    std::vector<Terrane> terranes;
    std::vector<Raft> rafts;
    int provinces = 0;
    std::vector<Mark> marks;
    /// The terranes that have run into each other in this epoch.
    std::vector<std::pair<Label, Label>> collisions;

    // Light rock that is in no parcel. With the parcels' it adds up to a constant.
    /// Worn off the mountains and on its way to the coast.
    double sediment = 0;
    /// Carried down the trenches, where the arcs draw on it.
    double in_mantle = 0;
    double first_in_mantle = 0;

    /// A key that no other step shares.
    Key keyNow(std::string_view purpose) const {
        return key(purpose)(static_cast<std::int64_t>(myr / kStepMyr));
    }
};

/// Stores a terrane or a raft under the lowest free number. It must have some area.
template <typename Body>
Label enrol(std::vector<Body>& bodies, Body body) {
    auto slot = std::ranges::find(bodies, 0.0, &Body::area_sr);
    if (slot == bodies.end()) {
        slot = bodies.emplace(slot);
    }
    *slot = std::move(body);
    return static_cast<Label>(slot - bodies.begin());
}

} // namespace craton::drift
