#pragma once

#include "core/atlas/illustrator.h"
#include "core/atlas/names/name_layers.h"
#include "core/atlas/pages/scale_bar.h"
#include "core/model/authored.h"

namespace craton {

struct Theme;

/// A map that is ready to be written in any format.
struct ComposedPage {
    Sheet sheet;
    PageLayout layout;
    PageMap map;
    MapFrame frame;
    /// Without its layers, which are in the sheet.
    NameLayers names;
    std::optional<ScaleBar> scale_bar;
    /// Where the title, the compass rose and the scale bar stand.
    std::vector<QRectF> furniture_pt;
};

/// Makes one world's pages. Keep it for as long as the world stays the same. Any number of threads
/// may use it, and a `Job` can cancel it. It needs a `QGuiApplication`, and throws `InputError` for
/// a page that makes no sense.
class Compositor {
public:
    explicit Compositor(const std::shared_ptr<const World>& world)
        : world_(world), illustrator_(world) {}

    const std::shared_ptr<const World>& world() const { return world_; }

    ComposedPage compose(const Authored& authored, const MapPage& page) const;
    /// With another map in place of the page's framing. Its area should be `areaOf(page)`.
    ComposedPage compose(const Authored& authored, const MapPage& page, const PageMap& map) const;
    /// A map and its names from edge to edge, with no furniture. `picture` is in pixels. A theme
    /// with a month or overlays makes the ground one wash.
    ComposedPage composePlain(const Authored& authored, const Theme& theme,
                              const std::shared_ptr<const Projection>& picture,
                              double px_per_pt) const;

private:
    void addNames(const Authored& authored, const MapPage& page, ComposedPage& composed) const;
    void addGround(const Marks& marks, const std::string& style, std::vector<QPolygonF> clearings,
                   ComposedPage& composed) const;

    std::shared_ptr<const World> world_;
    Illustrator illustrator_;
};

/// The part of the sheet that shows the map.
QRectF areaOf(const MapPage& page);
/// Where the page's framing puts the ground. For a region it is quick enough for any thread.
PageMap mapOf(const World& world, const MapPage& page);

} // namespace craton
