#pragma once

#include "core/closeup/setting.h"

namespace craton::closeup {

/// A node beside a stroke.
struct Spot {
    /// In the part of the lattice that the stroke covers, and in the whole.
    Node node = kNoNode;
    Node in_whole = kNoNode;
    /// Its place from the stroke's start, for `Mark::noise`, so that the noise moves with it.
    Vec3 own;
    double distance_km = 0;
    /// Along the line to the nearest point.
    double along_km = 0;
    /// The stroke's, less where the pen was light.
    double radius_km = 0;
};

/// One stroke laid on one level of a close-up.
class Mark {
public:
    Mark(const Setting& setting, const FlatLattice& whole, const Stroke& stroke);

    const Stroke& stroke() const { return stroke_; }
    Key key() const { return key_; }
    /// The stroke's, or the least that the lattice can show.
    double radiusKm() const { return radius_km_; }
    double lengthKm() const { return along_km_.back(); }
    /// It changes nothing further than this from its line.
    double reachKm() const;
    const FlatLattice& part() const { return part_; }

    PlaneKm pointAt(double along_km) const;
    /// For `Spot::own`, from this many radii down to what the lattice can show.
    Noise noise(std::string_view purpose, double radii, double gain = 0.55) const;
    /// How far inside the stroke's ragged edge a spot is, in radii. Negative outside.
    double inside(const Spot& spot) const;
    Vec3 toOwn(const PlaneKm& at) const;

    /// Visits each node in reach once, on the workers.
    void sweep(const std::function<void(const Spot&)>& visit) const;

private:
    const Stroke& stroke_;
    Key key_;
    double radius_km_;
    double cell_km_;
    std::vector<PlaneKm> points_;
    std::vector<double> along_km_;
    std::vector<double> width_shares_;
    FlatLattice part_;
    Noise edge_;
};

} // namespace craton::closeup
