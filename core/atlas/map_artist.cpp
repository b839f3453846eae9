#include "core/atlas/map_artist.h"

#include "core/atlas/boundary_lines.h"
#include "core/atlas/drawn/press.h"
#include "core/atlas/flow_arrows.h"
#include "core/atlas/graticule.h"
#include "core/atlas/layer_painting.h"

namespace craton {
namespace {

/// Stands in a list for a painting that another list owns.
class Borrowed final : public Painting {
public:
    explicit Borrowed(const Painting& painting) : painting_(painting) {}

    void wash(const Tile& tile, Canvas& canvas) const override { painting_.wash(tile, canvas); }
    std::vector<Ink> inks(const View& view) const override { return painting_.inks(view); }

private:
    const Painting& painting_;
};

} // namespace

struct MapArtist::Kit {
    /// The paintings refer to its results.
    std::shared_ptr<const World> world;
    Paintings paintings;
    /// For a drawn style, which lies under them.
    std::unique_ptr<const drawn::Press> press;
};

MapArtist::MapArtist(std::shared_ptr<const World> world, const Theme& theme) {
    if (theme.month < kWholeYear || theme.month >= kMonths) {
        throw InputError(translatable("Core", "a year has only twelve months"));
    }
    if (theme.layer && !theme.layer->existsIn(*world)) {
        throw InputError(
            translatable("Core", "this world has no layer \"%1\", because its ground was imported"),
            {theme.layer->name});
    }
    Paintings paintings;
    std::unique_ptr<const drawn::Press> press;
    if (theme.layer) {
        paintings.push_back(paintLayer(*world, *theme.layer, theme.month));
    } else if (const Style& style = styleNamed(theme.style); style.isDrawn()) {
        press = std::make_unique<drawn::Press>(world, theme.style, theme.marks);
    } else {
        paintings.push_back(style.prepare(*world, theme.month));
    }
    if (theme.graticule) {
        paintings.push_back(paintGraticule(Turn(world->recipe.parameters)));
    }
    if (theme.streamlines == Theme::Streamlines::Wind) {
        paintings.push_back(paintWinds(*world, theme.month));
    } else if (theme.streamlines == Theme::Streamlines::Currents) {
        paintings.push_back(paintCurrents(*world, theme.month));
    }
    // Imported ground has no plates to show.
    if (theme.boundaries != Theme::Boundaries::Hidden && world->history) {
        paintings.push_back(
            paintBoundaries(*world->history, theme.boundaries == Theme::Boundaries::Symbols));
    }
    if (theme.motion && world->plates) {
        paintings.push_back(paintMotion(*world));
    }
    kit_ =
        std::make_unique<const Kit>(Kit{std::move(world), std::move(paintings), std::move(press)});
}

MapArtist::~MapArtist() = default;

QImage MapArtist::draw(const Projection& projection) const {
    return draw(projection, QRect(QPoint(), projection.size()));
}

QImage MapArtist::draw(const Projection& projection, const QRect& part) const {
    if (!kit_->press || part.isEmpty()) {
        return compose(kit_->paintings, projection, part);
    }
    Paintings paintings;
    paintings.push_back(kit_->press->print(projection, part));
    for (const auto& overlay : kit_->paintings) {
        paintings.push_back(std::make_unique<Borrowed>(*overlay));
    }
    return compose(paintings, projection, part);
}

std::vector<MapMark> MapArtist::marksOn(const Projection& projection) const {
    return kit_->press ? kit_->press->marksOn(projection) : std::vector<MapMark>();
}

double pxPerPtOf(const Projection& projection) {
    // A large picture is a book's spread in finer pixels. A small one shows less.
    constexpr double kSpreadPt = 882;
    constexpr double kLeastPxPerPt = 1.6;
    const QSize size = projection.size();
    return std::max(kLeastPxPerPt, std::max(size.width(), size.height()) / kSpreadPt);
}

} // namespace craton
