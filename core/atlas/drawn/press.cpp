#include "core/atlas/drawn/press.h"

#include "core/atlas/drawn/look.h"
#include "core/atlas/drawn/scaled.h"
#include "core/atlas/map_artist.h"

#include <QPainter>

namespace craton::drawn {
namespace {

/// Enough of a projection to tell it from any other.
std::vector<double> signatureOf(const Projection& projection) {
    constexpr int kSteps = 7;
    const QSizeF size = projection.size();
    std::vector<double> signature{size.width(), size.height(), projection.radiansPerPixel()};
    for (int row = 0; row < kSteps; ++row) {
        for (int column = 0; column < kSteps; ++column) {
            const QPointF position(size.width() * (column + 0.5), size.height() * (row + 0.5));
            const Vec3 point = projection.pointAt(position / kSteps).value_or(Vec3::Zero());
            signature.insert(signature.end(), point.begin(), point.end());
        }
    }
    return signature;
}

class Print final : public Painting {
public:
    Print(QImage image, QPoint corner, std::shared_ptr<const Plane> land, double px_per_pt)
        : image_(std::move(image)), corner_(corner), land_(std::move(land)), px_per_pt_(px_per_pt) {
    }

    void wash(const Tile& tile, Canvas& canvas) const override {
        for (int y = tile.rect().top(); y <= tile.rect().bottom(); ++y) {
            const auto* line = reinterpret_cast<const QRgb*>(image_.constScanLine(y - corner_.y()));
            for (int x = tile.rect().left(); x <= tile.rect().right(); ++x) {
                const int index = tile.indexOf(x, y);
                canvas.colour[index] = colourOf(line[x - corner_.x()]);
                const int node = land_->mesh.nearest(QPointF(x, y) / px_per_pt_);
                canvas.land[index] = (*land_)[node] > 0 ? 1 : 0;
                canvas.sea[index] = 1 - canvas.land[index];
            }
        }
    }

private:
    QImage image_;
    QPoint corner_;
    std::shared_ptr<const Plane> land_;
    double px_per_pt_;
};

} // namespace

struct Press::Plate {
    std::vector<double> signature;
    Drawing drawing;
    /// A path caches its outline as it is painted, so only one thread may paint it.
    std::mutex in_use;
};

Press::Press(std::shared_ptr<const World> world, std::string style, Marks marks)
    : world_(std::move(world)), ground_(FineGround::of(groundSourcesOf(*world_))),
      style_(std::move(style)), marks_(std::move(marks)) {}

std::shared_ptr<Press::Plate> Press::plateFor(const Projection& projection) const {
    std::vector<double> signature = signatureOf(projection);
    if (const std::scoped_lock lock(mutex_); last_ && last_->signature == signature) {
        return last_;
    }
    const double px_per_pt = pxPerPtOf(projection);
    const MapFrame frame{std::make_shared<Scaled>(projection, 1 / px_per_pt),
                         QRectF(QPointF(), QSizeF(projection.size()) / px_per_pt)};
    auto plate = std::make_shared<Plate>();
    plate->signature = std::move(signature);
    plate->drawing = drawingOf(*world_, *ground_, {style_, marks_, frame});
    for (SheetLayer& layer : plate->drawing.layers) {
        // The picture is cut to the map's outline afterwards, more quickly and more smoothly.
        layer.clip = {};
    }
    const std::scoped_lock lock(mutex_);
    return last_ = plate;
}

std::unique_ptr<const Painting> Press::print(const Projection& projection,
                                             const QRect& part) const {
    const std::shared_ptr<Plate> plate = plateFor(projection);
    QImage image(part.size(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(lookOf(style_, marks_)[MapTint::Paper]);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SheetLayer& layer : plate->drawing.layers) {
        checkCancelled();
        // A wash runs a parallel loop, in which this thread may take up work that wants the lock.
        std::unique_lock lock(plate->in_use, std::defer_lock);
        if (std::holds_alternative<Shape>(layer.items.front())) {
            lock.lock();
        }
        paintLayer(painter, layer, part, pxPerPtOf(projection));
    }
    painter.end();
    return std::make_unique<Print>(std::move(image), part.topLeft(),
                                   std::shared_ptr<const Plane>(plate, &plate->drawing.land),
                                   pxPerPtOf(projection));
}

std::vector<MapMark> Press::marksOn(const Projection& projection) const {
    return plateFor(projection)->drawing.marks;
}

} // namespace craton::drawn
