#include "core/atlas/turned.h"

namespace craton {
namespace {

class Turned final : public Projection {
public:
    Turned(std::shared_ptr<const Projection> map, Turn turn)
        : map_(std::move(map)), turn_(std::move(turn)) {}

    QSize size() const override { return map_->size(); }

    std::optional<Vec3> pointAt(QPointF position) const override {
        const std::optional<Vec3> point = map_->pointAt(position);
        return point ? std::optional(turn_.toGround(*point)) : std::nullopt;
    }

    std::optional<QPointF> positionOf(const Vec3& point) const override {
        return map_->positionOf(turn_.toMap(point));
    }

    double radiansPerPixel() const override { return map_->radiansPerPixel(); }
    double repeatPx() const override { return map_->repeatPx(); }
    bool litByCompass() const override { return map_->litByCompass(); }
    bool isTexture() const override { return map_->isTexture(); }

private:
    std::shared_ptr<const Projection> map_;
    Turn turn_;
};

} // namespace

std::shared_ptr<const Projection> turned(std::shared_ptr<const Projection> map, const Turn& turn) {
    return turn.isNone() ? std::move(map) : std::make_shared<Turned>(std::move(map), turn);
}

} // namespace craton
