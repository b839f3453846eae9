#pragma once

#include "core/pipeline/world.h"

namespace craton {

/// The `drift` method one step at a time, for an author to watch and stop. One thread uses it at a
/// time. If `step` is cancelled, the run must be thrown away.
class DriftRun {
public:
    /// Starts from the recipe's nuclei at 0 Myr, whatever moment it may already have adopted.
    /// Throws `InputError`.
    explicit DriftRun(const Recipe& recipe);
    ~DriftRun();
    DriftRun(DriftRun&& other) noexcept;
    DriftRun& operator=(DriftRun&& other) noexcept;

    void step();
    /// Since the start.
    double myr() const;

    /// This moment as a small world that any style or layer can draw. Its heights come from the
    /// crust alone, its climate lies in belts, and it has no rivers.
    std::shared_ptr<const World> preview() const;

    /// The recipe with this moment as today, kept in a patch so that no edit runs the drift again.
    Recipe adopted() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace craton
