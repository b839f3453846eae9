#pragma once

#include "core/model/names.h"

#include <QString>

namespace craton {

/// Without letter case or accents, so that "ys" finds "Ÿs" and "oster" finds "Øster".
QString searchKeyOf(const QString& text);

/// The places in a gazetteer's order, ready to be searched. Any thread may use it.
class PlaceIndex {
public:
    struct Entry {
        /// Its position among the places that the index was made from.
        int position = 0;
        int id = 0;
        QString name;
        /// Such as "Town", in the author's language, or the author's own word.
        QString kind;
        /// The smallest named realm that holds it. Empty if none does.
        QString realm;
        /// The letter that it stands under. A leading "The" does not count.
        QString initial;

        /// Such as "Town in Harrowmark".
        QString about() const;
    };

    /// Those with no name come last.
    explicit PlaceIndex(std::span<const Place> places);

    const std::vector<Entry>& entries() const { return entries_; }
    /// Indices into `entries` of the places that have every word of `query` in their name, kind,
    /// realm or note. Names that start with it come first, then other names, then the rest.
    std::vector<int> find(const QString& query) const;

private:
    struct Keys {
        QString name;
        QString all;
    };

    std::vector<Entry> entries_;
    std::vector<Keys> keys_;
};

} // namespace craton
