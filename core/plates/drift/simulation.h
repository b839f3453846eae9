#pragma once

#include "core/model/recipe.h"
#include "core/plates/drift/mantle.h"

namespace craton::drift {

/// Plate tectonics run forwards from a recipe's nuclei. docs/drift.md describes the method.
class Simulation {
public:
    explicit Simulation(const Recipe& recipe);

    /// Lets `kStepMyr` pass.
    void step();

    double myr() const { return crust_.myr; }
    const Lithosphere& crust() const { return crust_; }
    /// It has no gaps.
    const CrustMap& map() const { return map_; }

private:
    void beginEpoch();

    Lithosphere crust_;
    CrustMap map_;
    Mantle mantle_;
    int wanted_plates_;
    int steps_ = 0;
};

} // namespace craton::drift
