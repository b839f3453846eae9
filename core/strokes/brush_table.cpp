#include "core/strokes/brush.h"

namespace craton {

// Each is defined in its own file in brushes/.
Brush landBrush();
Brush seaBrush();
Brush islandBrush();
Brush rangeBrush();
Brush hillsBrush();
Brush plainBrush();
Brush riverBrush();
Brush lakeBrush();
Brush wetterBrush();
Brush drierBrush();
Brush forestBrush();

std::span<const Brush> brushTable() {
    static const std::array kTable{landBrush(),   seaBrush(),   islandBrush(), rangeBrush(),
                                   hillsBrush(),  plainBrush(), riverBrush(),  lakeBrush(),
                                   wetterBrush(), drierBrush(), forestBrush()};
    return kTable;
}

const Brush* brushNamed(std::string_view name) {
    const std::span<const Brush> table = brushTable();
    const auto found = std::ranges::find(table, name, &Brush::name);
    return found == table.end() ? nullptr : &*found;
}

} // namespace craton
