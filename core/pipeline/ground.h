#pragma once

#include "core/erosion/hardware.h"
#include "core/pipeline/locality.h"
#include "core/pipeline/shaping.h"
#include "core/pipeline/tectonics.h"

namespace craton {

/// The stages up to Erosion and their cache, with the author's strokes and areas worked in.
class GroundStages {
public:
    /// Fills in all of `world` but its surface, at `size`.
    void run(int size, const StageKeys& keys, const Hardware& hardware, Run& run, World& world);
    /// Frees the results at sizes that a world of `size` does not use.
    void keepOnly(int size);

private:
    /// What the steps of one run share.
    struct Context {
        int size;
        const StageKeys& keys;
        const Hardware& hardware;
        Run& run;
        World& world;

        Key onDevice(Key key) const { return key(static_cast<int>(hardware.device)); }
    };
    /// A `Shaping` with the recipe that it reads.
    struct Shaped {
        std::unique_ptr<const Recipe> recipe;
        Shaping shaping;
        std::shared_ptr<const Relief> relief;
    };
    /// The results on one grid.
    struct Level {
        Slot<Relief> rerolled;
        Slot<Relief> shaped_relief;
        Slot<Erosion> bare;
        Slot<Erosion> shaped;
        Slot<Basins> basins;
        Slot<Erosion> finished;
    };

    void takeImported(const Patch& patch, const Context& context);
    void growBare(const Context& context);
    void growShaped(const Context& context);
    std::shared_ptr<const Erosion> erodeShaped(const Shaping& shaping, const Context& context);

    std::shared_ptr<const Relief> rerolledAt(int size, const Context& context);
    std::shared_ptr<const Climate> bareClimate(const Context& context);
    /// Erodes level after level, keeping each in its `slot`.
    std::shared_ptr<const Erosion>
    erodeLevels(Slot<Erosion> Level::* slot, Key key, const Climate& climate,
                const std::function<std::shared_ptr<const Relief>(int)>& relief_at,
                const Context& context);

    Tectonics tectonics_;
    Slot<Shaped> shaped_;
    Slot<History> painted_history_;
    Slot<Climate> bare_climate_;
    Slot<Climate> eroding_climate_;
    Slot<Climate> climate_;
    /// By size.
    std::map<int, Level> levels_;
};

/// The sum of the weights of the steps that `GroundStages::run` takes.
double groundWork(const Recipe& recipe, const StageKeys& keys, int size);

} // namespace craton
