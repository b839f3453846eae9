#pragma once

#include "core/model/recipe.h"
#include "core/sphere/random.h"

namespace craton {

/// The hash of each stage's input: the stage before it, and its own part of the recipe.
class StageKeys {
public:
    explicit StageKeys(const Recipe& recipe);

    Key of(Stage stage) const { return keys_[indexOf(stage)]; }

private:
    std::vector<Key> keys_;
};

} // namespace craton
