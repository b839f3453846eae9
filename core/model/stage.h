#pragma once

#include "core/model/text.h"

#include <array>
#include <cstdint>

namespace craton {

/// The steps of generation, in order.
enum class Stage : std::uint8_t { Plates, History, Relief, Climate, Erosion, Surface };

struct StageSpec {
    Stage stage;
    const char* name; ///< In files and on the command line.
    const char* title;
    const char* activity; ///< For a progress bar.
};

inline constexpr std::array<StageSpec, 6> kStages{{
    {Stage::Plates, "plates", translatable("Core", "Plates"),
     translatable("Core", "Growing plates")},
    {Stage::History, "history", translatable("Core", "History"),
     translatable("Core", "Running their history")},
    {Stage::Relief, "relief", translatable("Core", "Relief"),
     translatable("Core", "Raising mountains")},
    {Stage::Climate, "climate", translatable("Core", "Climate"),
     translatable("Core", "Making the weather")},
    {Stage::Erosion, "erosion", translatable("Core", "Erosion"),
     translatable("Core", "Carving valleys")},
    {Stage::Surface, "surface", translatable("Core", "Surface"),
     translatable("Core", "Filling rivers and planting forests")},
}};

constexpr int indexOf(Stage stage) {
    return static_cast<int>(stage);
}
constexpr const StageSpec& specOf(Stage stage) {
    return kStages[indexOf(stage)];
}

} // namespace craton
