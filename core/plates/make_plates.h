#pragma once

#include "core/model/recipe.h"
#include "core/plates/plates.h"

namespace craton {

/// The Plates stage. Its method reads the recipe's seed, nuclei, patches and the stage's
/// parameters, and then the plate edits apply. Throws `InputError` for an edit that cannot be
/// valid.
Plates makePlates(const Recipe& recipe);

/// The same, but it keeps what the method last made, so that another plate edit does not rerun it.
class PlateMaker {
public:
    Plates make(const Recipe& recipe);

private:
    /// What the method read.
    std::optional<Recipe> basis_;
    Plates unedited_;
};

} // namespace craton
