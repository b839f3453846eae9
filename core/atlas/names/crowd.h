#pragma once

#include "core/atlas/names/plot.h"
#include "core/atlas/names/pose.h"

namespace craton::naming {

/// Shapes on a sheet, each with an owner, filed by where they lie.
class Crowd {
public:
    explicit Crowd(const QRectF& area_pt);

    void add(std::span<const Quad> shape, int owner);
    /// `shape` is as it was added.
    void remove(std::span<const Quad> shape, int owner);
    /// The owners of all that touches `shape`. It stops looking once it has found `enough`.
    std::vector<int> touching(std::span<const Quad> shape, std::size_t enough) const;
    bool touches(std::span<const Quad> shape) const { return !touching(shape, 1).empty(); }

private:
    struct Entry {
        Quad quad;
        QRectF bounds;
        int owner;
    };
    QRect bucketsUnder(const QRectF& bounds) const;

    QPointF origin_;
    double bucket_pt_;
    Plot<std::vector<Entry>> buckets_;
};

} // namespace craton::naming
