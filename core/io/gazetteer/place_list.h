#pragma once

#include "core/model/names.h"
#include "core/model/turn.h"

#include <QString>

namespace craton {

inline constexpr qint64 kLargestPlaceListBytes = qint64{64} << 20;

/// Whether the file's extension is that of a spreadsheet's text.
bool isPlaceList(const QString& path);

/// The rows of a spreadsheet, as places with no ids, in the latitudes and longitudes of the turned
/// map. One that states no kind has an empty one. Throws `InputError`, which names the row.
std::vector<Place> placesInList(const QByteArray& bytes);
/// The same from a file, which the error names too.
std::vector<Place> openPlaceList(const QString& path);

struct MergedPlaces {
    std::vector<Place> places;
    int added = 0;
    /// Of those that were there already. `changed` includes `moved`.
    int changed = 0;
    int moved = 0;
    int unchanged = 0;

    /// Such as "Places: 12 added, 1 moved, 30 unchanged."
    QString summary() const;
};

/// A listed place changes the one that has its name and its sort of kind, and is otherwise added.
/// None is deleted, and an empty cell changes nothing. Throws `InputError` for too many.
MergedPlaces mergePlaces(std::vector<Place> places, std::span<const Place> listed,
                         const Turn& turn);

/// As the CSV has it: to a ten-centimetre step, with no zeros at the end.
QString degreesText(double angle_deg);

} // namespace craton
