#pragma once

#include "core/atlas/pages/framing.h"
#include "core/story/drafts.h"
#include "core/story/shelf/version.h"

// How a book's locks are put on and taken off. `whyLocked` enforces them.

namespace craton {

/// The ground that a page shows. Empty if that is too much of the globe to keep by itself.
std::vector<LatLon> groundShownBy(const PageMap& map, const World& world);

/// Locks the book's ground as it is today: each page's becomes a kept area, and so does each
/// close-up that reaches one. The world that is returned is the same but for its recipe.
WorldVersion withGroundLocked(const WorldVersion& today, int book_id);
/// Lets its kept areas go.
Authored withGroundUnlocked(Authored authored, int book_id);
Authored withPlacesLocked(Authored authored, int book_id, bool locked);
/// Unlocks it too.
Authored withoutBook(Authored authored, int book_id);

/// Null if there is none.
std::shared_ptr<const Book> bookWithId(const Authored& authored, int book_id);

} // namespace craton
