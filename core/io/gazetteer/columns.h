#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace craton {

/// Which column of a list of places holds what.
struct PlaceColumns {
    enum class Role : std::uint8_t { Name, Kind, Latitude, Longitude, Position, Note, Course };

    struct Column {
        int index = -1;
        /// Its heading says that it counts southwards or westwards.
        bool counts_back = false;
    };

    char separator = ',';
    /// The row of headings, and what is in it.
    int row = 0;
    QStringList headings;
    std::array<Column, 7> columns{};

    const Column& operator[](Role role) const { return columns.at(static_cast<std::size_t>(role)); }
    bool has(Role role) const { return (*this)[role].index >= 0; }
};

/// Finds the headings under any title, and the separator that parts them. Throws `InputError`,
/// which says what is missing or is there twice.
PlaceColumns columnsIn(const QByteArray& text);

} // namespace craton
