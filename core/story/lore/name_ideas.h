#pragma once

#include "core/model/names.h"

#include <QString>

namespace craton {
struct World;
}

namespace craton::lore {

struct NameIdea {
    QString name;
    /// Such as "grey ford". Empty for a name that means nothing.
    QString meaning;

    bool operator==(const NameIdea&) const = default;
};

/// Names for `place` in the tongue of the realm that holds it, made from the words for what it is
/// and what lies round it. None is rude or already in `places`. Each `round` gives others.
std::vector<NameIdea> nameIdeasFor(const std::shared_ptr<const World>& world,
                                   std::span<const Place> places, const Place& place, int count,
                                   int round = 0);

} // namespace craton::lore
