#pragma once

#include "core/model/recipe.h"
#include "core/sphere/random.h"

namespace craton {

/// The hash of each stage's input: the stage before it, and its own part of the recipe.
class StageKeys {
public:
    explicit StageKeys(const Recipe& recipe);

    /// Of the bare world: without strokes, rerolls, kept areas or a drawn kingdom.
    Key of(Stage stage) const { return keys_[indexOf(stage)]; }
    /// Of the relief with the rerolls alone.
    Key rerolled() const { return rerolled_; }
    /// With the rerolls, the kept areas and the strokes that reach the stage.
    Key painted(Stage stage) const { return painted_[indexOf(stage)]; }

private:
    Key rerolled_{0};
    std::vector<Key> keys_;
    std::vector<Key> painted_;
};

/// A close-up's name changes nothing.
Key keyWith(Key key, const CloseUp& closeup);
Key keyWith(Key key, std::span<const Stroke> strokes);

} // namespace craton
