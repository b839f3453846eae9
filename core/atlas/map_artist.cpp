#include "core/atlas/map_artist.h"

#include "core/atlas/boundary_lines.h"
#include "core/atlas/flow_arrows.h"
#include "core/atlas/graticule.h"
#include "core/atlas/layer_painting.h"

namespace craton {

struct MapArtist::Kit {
    /// The paintings refer to its results.
    std::shared_ptr<const World> world;
    Paintings paintings;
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
    paintings.push_back(theme.layer ? paintLayer(*world, *theme.layer, theme.month)
                                    : styleNamed(theme.style).prepare(*world, theme.month));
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
    kit_ = std::make_unique<const Kit>(Kit{std::move(world), std::move(paintings)});
}

MapArtist::~MapArtist() = default;

QImage MapArtist::draw(const Projection& projection) const {
    return draw(projection, QRect(QPoint(), projection.size()));
}

QImage MapArtist::draw(const Projection& projection, const QRect& part) const {
    return compose(kit_->paintings, projection, part);
}

} // namespace craton
