#pragma once

#include "core/pipeline/world.h"

namespace craton::checking {

/// A point on a river.
struct Bank {
    /// Into `World::rivers`, and the stretch after this one of its points.
    int river = 0;
    int stretch = 0;
    Vec3 at = Vec3::UnitZ();
    double distance_km = 0;
    double discharge_m3s = 0;
};

/// The rivers that will do.
struct RiverWish {
    double least_m3s = 0;
    /// Into `World::rivers`, or -1 for any.
    int river = -1;
};

/// Finds a world's rivers by where they run.
class Waterways {
public:
    explicit Waterways(const World& world);

    /// The nearest point of each river that is `closeByKm`, the greatest river first.
    std::vector<Bank> closeBy(const Vec3& point, RiverWish wish = {}) const;
    /// At any distance.
    std::optional<Bank> nearest(const Vec3& point, RiverWish wish = {}) const;
    /// The water's way from there to its end, through lakes: where it enters each river.
    std::vector<Bank> downFrom(const Bank& start) const;
    Polyline lineOf(std::span<const Bank> way) const;

private:
    struct Entry {
        Cell bucket;
        int river;
        int stretch;
    };

    Bank bankOn(int river, int stretch, const Vec3& point) const;
    std::optional<Bank> after(int river) const;

    const World& world_;
    double planet_km_;
    Grid buckets_;
    /// In the order of their buckets.
    std::vector<Entry> entries_;
    /// The river that leaves each lake.
    std::map<int, int> outflows_;
};

} // namespace craton::checking
