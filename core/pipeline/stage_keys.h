#pragma once

#include "core/model/recipe.h"
#include "core/sphere/random.h"

namespace craton {

/// The hash of each stage's input: the stage before it, and its own part of the recipe.
class StageKeys {
public:
    explicit StageKeys(const Recipe& recipe);

    /// Of the world without strokes.
    Key of(Stage stage) const { return keys_[indexOf(stage)]; }
    /// With the strokes that reach the stage.
    Key painted(Stage stage) const { return painted_[indexOf(stage)]; }

private:
    std::vector<Key> keys_;
    std::vector<Key> painted_;
};

} // namespace craton
