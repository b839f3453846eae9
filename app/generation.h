#pragma once

#include "app/arguments.h"
#include "core/erosion/hardware.h"
#include "core/model/authored.h"

namespace craton {

/// What `generate` and `import` share: their options, the run and the saving.
class Generation {
public:
    static std::vector<Option> options();

    /// Applies the options to `authored`, and checks that the output can be written, so that no
    /// mistake waits for the end of a long run.
    Generation(const Arguments& arguments, Authored authored);

    /// `prepare` may change the recipe. It runs first, on the same workers.
    void run(const std::function<void(Recipe&)>& prepare = {});

private:
    Authored authored_;
    QString output_;
    int threads_;
    Device device_;
};

} // namespace craton
