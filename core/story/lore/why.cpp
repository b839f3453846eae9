#include "core/story/lore/inquiry.h"

namespace craton::lore {

std::vector<Cause> causesAt(const std::shared_ptr<const World>& world,
                            std::span<const Place> places, const Vec3& point) {
    const Countryside country(world);
    const KnownNames names(world, places);
    const Locality here(country, point);
    const std::optional<Geology> geology = geologyAt(country, point);
    const Inquiry inquiry{country, names, here, geology ? &*geology : nullptr};

    Causes causes;
    const bool is_all_painted = addPaintedGround(inquiry, causes);
    if (!is_all_painted && !geology) {
        causes.push_back({"imported",
                          Agent::Author,
                          Lore::tr("No history"),
                          Lore::tr("This ground was imported, so it has no history, and Craton "
                                   "cannot say what shaped it."),
                          {.spots = {point}}});
    } else if (!is_all_painted) {
        (here.ground().isSea() ? addSeaFloorCauses : addLandCauses)(inquiry, causes);
    }
    addFreshWater(inquiry, causes);
    // Whoever asks about a desert is asking about its rain.
    const bool leads = here.ground().isLand() && isDesert(here.ground().biome);
    causes.insert(leads ? causes.begin() : causes.end(), weatherCause(inquiry));
    return causes;
}

} // namespace craton::lore
