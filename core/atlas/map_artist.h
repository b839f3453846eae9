#pragma once

#include "core/atlas/projection.h"
#include "core/atlas/styles.h"
#include "core/model/marks.h"
#include "core/pipeline/layers.h"

#include <QImage>

namespace craton {

/// What a map shows.
struct Theme {
    /// A data layer with its colours. When null, the map is drawn in `style`.
    const Layer* layer = nullptr;
    std::string style = "physical";
    int month = kWholeYear;
    /// Plate boundaries, in the usual symbols or in plain grey.
    enum class Boundaries : std::uint8_t { Hidden, Symbols, Grey };
    Boundaries boundaries = Boundaries::Hidden;
    /// Arrows of the plates' motion.
    bool motion = false;
    enum class Streamlines : std::uint8_t { Hidden, Wind, Currents };
    Streamlines streamlines = Streamlines::Hidden;
    bool graticule = false;
    /// The author's changes to the drawn styles.
    Marks marks;

    bool operator==(const Theme&) const = default;
};

/// Draws one world in one theme, through any projection. Making one prepares the world's fields,
/// so keep it for as long as both stay the same. Any number of threads may draw with it. Both
/// steps run on the workers, and can be cancelled inside a `Job`.
class MapArtist {
public:
    /// Throws `InputError` for an unknown style, or a layer that the world lacks.
    MapArtist(std::shared_ptr<const World> world, const Theme& theme);
    ~MapArtist();
    MapArtist(const MapArtist&) = delete;
    MapArtist& operator=(const MapArtist&) = delete;

    /// The whole picture, transparent off the map.
    QImage draw(const Projection& projection) const;
    /// A part of it. Parts join without a seam.
    QImage draw(const Projection& projection, const QRect& part) const;

    /// The automatic marks that `draw` shows in the whole picture, furthest first. A style that is
    /// not drawn has none.
    std::vector<MapMark> marksOn(const Projection& projection) const;

private:
    struct Kit;
    std::unique_ptr<const Kit> kit_;
};

/// How many of a picture's pixels make one point of a drawn style.
double pxPerPtOf(const Projection& projection);

} // namespace craton
