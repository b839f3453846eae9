#include "core/atlas/names/tracer.h"

#include "core/atlas/names/plot.h"

#include <utility>

namespace craton::naming {
namespace {

class Tracer {
public:
    Tracer(const View& view, double step_pt) : view_(view), step_pt_(step_pt) {}

    std::vector<QPolygonF> trace(std::span<const Vec3> line) {
        std::optional<End> from;
        for (std::size_t k = 0; k < line.size(); ++k) {
            if (from && k + 1 < line.size() &&
                (line[k] - from->point).norm() < view_.pixelRad() * step_pt_ / 3) {
                continue;
            }
            const End to = endAt(line[k]);
            if (from) {
                join(*from, to);
            }
            from = to;
        }
        return std::move(runs_);
    }

private:
    struct End {
        Vec3 point;
        std::optional<QPointF> at;
    };

    End endAt(const Vec3& point) const { return {point, view_.projection().positionOf(point)}; }

    void join(const End& from, const End& to) {
        const double angle_rad = angleBetween(from.point, to.point);
        const double angle_pt = angle_rad / view_.pixelRad();
        const Vec3 sum = from.point + to.point;
        const bool may_show = sum.norm() > 1e-6 && view_.mayShow({sum.normalized(), angle_rad / 2});
        if (may_show && from.at && to.at && lengthOf(*to.at - *from.at) <= step_pt_ &&
            angle_pt < 20 * step_pt_) {
            if (!std::exchange(is_down_, true)) {
                runs_.emplace_back() << *from.at;
            }
            runs_.back() << *to.at;
        } else if (!may_show || angle_pt < (from.at && to.at ? 0.02 : 4) * step_pt_) {
            is_down_ = false;
        } else {
            const End middle = endAt(sum.normalized());
            join(from, middle);
            join(middle, to);
        }
    }

    const View& view_;
    double step_pt_;
    std::vector<QPolygonF> runs_;
    bool is_down_ = false;
};

} // namespace

std::vector<QPolygonF> traced(const View& view, std::span<const Vec3> line, double step_pt) {
    return Tracer(view, step_pt).trace(line);
}

} // namespace craton::naming
