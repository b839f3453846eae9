#pragma once

#include "app/arguments.h"
#include "core/io/world_file.h"

namespace craton {

/// Opens the command's input. Throws `InputError` unless it holds a generated world.
inline SavedWorld openFinishedWorld(const Arguments& arguments) {
    const QString path = arguments.requiredInput("WORLD.craton");
    SavedWorld saved = openWorld(path);
    if (!saved.world) {
        throw InputError(translatable("Core", "%1 holds a recipe but not the world that it makes; "
                                              "run \"craton generate\" on it first"),
                         {path.toStdString()});
    }
    return saved;
}

} // namespace craton
