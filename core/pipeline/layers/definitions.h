#pragma once

#include "core/pipeline/layers.h"

// The rows of `layerTable`.
namespace craton {

// crust_layers.cpp
Layer platesLayer();
Layer provincesLayer();
Layer terranesLayer();
Layer crustLayer();
Layer crustAgeLayer();
Layer thickeningLayer();

// ground_layers.cpp
Layer reliefLayer();
Layer upliftLayer();
Layer hardnessLayer();
Layer elevationLayer();
Layer sedimentLayer();
Layer seaFloorLayer();
Layer drainageLayer();

// climate_layers.cpp
Layer temperatureLayer();
Layer precipitationLayer();
Layer koppenLayer();
Layer biomesLayer();
Layer snowLayer();

} // namespace craton
