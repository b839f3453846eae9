#include "core/model/presets.h"

namespace craton {

const std::vector<Preset>& presetTable() {
    static const std::vector<Preset> table{
        {"earth-like", translatable("Core", "Earth-like"), {}},
        {"ice-age",
         translatable("Core", "Ice age"),
         {{"planet.warmth_c", -7.0}, {"relief.sea_level_m", -120.0}}},
        {"hothouse",
         translatable("Core", "Hothouse"),
         {{"planet.warmth_c", 10.0}, {"relief.sea_level_m", 70.0}}},
        {"dry-world",
         translatable("Core", "Dry world"),
         {{"planet.warmth_c", 3.0},
          {"planet.wetness", 0.35},
          {"plates.land_share", 0.55},
          {"relief.sea_level_m", -300.0}}},
        {"ocean-world",
         translatable("Core", "Ocean world"),
         {{"planet.wetness", 1.2}, {"plates.land_share", 0.12}, {"relief.sea_level_m", 300.0}}},
    };
    return table;
}

const Preset& presetNamed(std::string_view name) {
    std::string names;
    for (const Preset& preset : presetTable()) {
        if (name == preset.name) {
            return preset;
        }
        names += names.empty() ? "" : ", ";
        names += preset.name;
    }
    throw InputError(translatable("Core", "there is no preset \"%1\"; choose one of %2"),
                     {std::string(name), names});
}

void apply(const Preset& preset, Parameters& parameters) {
    for (const Preset& other : presetTable()) {
        for (const auto& [key, value] : other.values) {
            parameters.reset(key);
        }
    }
    for (const auto& [key, value] : preset.values) {
        parameters.set(key, value);
    }
}

} // namespace craton
