#pragma once

#include "core/model/authored.h"
#include "core/pipeline/world.h"

#include <QString>

namespace craton {

/// The content of a `.craton` file.
struct SavedWorld {
    Authored authored;
    /// Null when the file holds no results that match its recipe. It may be a draft.
    std::shared_ptr<const World> world;
};

/// All or nothing: when it throws `InputError`, a file that was at `path` is untouched. The results
/// are left out if they were not made from `saved.authored.recipe`.
void saveWorld(const SavedWorld& saved, const QString& path);

/// Recomputes nothing. Throws `InputError`.
SavedWorld openWorld(const QString& path);

/// Only what was authored, which can be read even when the stored results are damaged. Throws
/// `InputError`.
Authored openAuthored(const QString& path);

} // namespace craton
