#pragma once

#include "ui/console/console.h"
#include "ui/views/camera.h"

namespace craton {

/// The camera's tilt and heading, the hour and the look, for its card and the console.
std::vector<ConsoleKey> cameraKeys(Camera& camera);

/// Gives the console those, and the settings of the globe's detail.
void addGlobeKeys(Console& console, Camera& camera);

} // namespace craton
