#include "core/closeup/maker.h"

#include "core/closeup/bare.h"
#include "core/closeup/dressing.h"
#include "core/closeup/painting.h"

namespace craton {

using namespace closeup;

CloseUpMaker::CloseUpMaker(const Underlay& underlay, const CloseUpFrame& frame)
    : bare_(std::make_unique<BareGround>(settingOf(underlay, frame))) {}

CloseUpMaker::~CloseUpMaker() = default;

CloseUpGround CloseUpMaker::make(const Underlay& underlay, std::span<const Stroke> strokes,
                                 int side, const ProgressReport& report) {
    const Setting& setting = bare_->setting();
    Terrain terrain = bare_->at(side, report);
    const CellGraph graph = latticeGraph(setting.frame, terrain.lattice);
    if (!strokes.empty()) {
        std::vector<closeup::Valleys> valleys(strokes.size());
        for (int coarser = kDraftCloseUpSide; coarser < side; coarser *= 2) {
            Terrain rough = bare_->at(coarser);
            paintLand(setting, strokes, valleys, rough);
        }
        paintLand(setting, strokes, valleys, terrain);
        paintWater(setting, strokes, terrain);
    }
    // With no strokes too, so that the first of them changes nothing far away.
    drain(graph, terrain);

    CloseUpGround ground{.frame = setting.frame};
    const std::vector<float> rain = paintedRain(setting, terrain.lattice, strokes);
    findWater(underlay, setting, graph, terrain, rain, ground);
    ground.biome = {side, biomesOf(underlay, setting, terrain, rain, strokes)};
    ground.height_m = {side, std::move(terrain.height_m)};
    return ground;
}

} // namespace craton
