#include "core/atlas/names/crowd.h"

namespace craton::naming {
namespace {

constexpr double kSmallestBucketPt = 24;
constexpr double kMostBucketsAcross = 128;

} // namespace

Crowd::Crowd(const QRectF& area_pt)
    : origin_(area_pt.topLeft()),
      bucket_pt_(std::max(kSmallestBucketPt,
                          std::max(area_pt.width(), area_pt.height()) / kMostBucketsAcross)),
      buckets_(1 + static_cast<int>(area_pt.width() / bucket_pt_),
               1 + static_cast<int>(area_pt.height() / bucket_pt_)) {}

QRect Crowd::bucketsUnder(const QRectF& bounds) const {
    const auto bucket = [&](QPointF at) {
        at = (at - origin_) / bucket_pt_;
        return QPoint(static_cast<int>(std::clamp(at.x(), 0.0, buckets_.width - 1.0)),
                      static_cast<int>(std::clamp(at.y(), 0.0, buckets_.height - 1.0)));
    };
    return {bucket(bounds.topLeft()), bucket(bounds.bottomRight())};
}

void Crowd::add(std::span<const Quad> shape, int owner) {
    for (const Quad& quad : shape) {
        const QRectF bounds = boundsOf(quad);
        const QRect under = bucketsUnder(bounds);
        for (int y = under.top(); y <= under.bottom(); ++y) {
            for (int x = under.left(); x <= under.right(); ++x) {
                buckets_[y * buckets_.width + x].push_back({quad, bounds, owner});
            }
        }
    }
}

void Crowd::remove(std::span<const Quad> shape, int owner) {
    for (const Quad& quad : shape) {
        const QRect under = bucketsUnder(boundsOf(quad));
        for (int y = under.top(); y <= under.bottom(); ++y) {
            for (int x = under.left(); x <= under.right(); ++x) {
                std::erase_if(buckets_[y * buckets_.width + x],
                              [&](const Entry& entry) { return entry.owner == owner; });
            }
        }
    }
}

std::vector<int> Crowd::touching(std::span<const Quad> shape, std::size_t enough) const {
    std::vector<int> owners;
    for (const Quad& quad : shape) {
        const QRectF bounds = boundsOf(quad);
        const QRect under = bucketsUnder(bounds);
        for (int k = 0; k < under.width() * under.height(); ++k) {
            const int y = under.top() + k / under.width();
            for (const Entry& entry :
                 buckets_[y * buckets_.width + under.left() + k % under.width()]) {
                if (entry.bounds.intersects(bounds) &&
                    std::ranges::find(owners, entry.owner) == owners.end() &&
                    overlap(entry.quad, quad)) {
                    owners.push_back(entry.owner);
                }
                if (owners.size() >= enough) {
                    return owners;
                }
            }
        }
    }
    return owners;
}

} // namespace craton::naming
