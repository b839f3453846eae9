#include "core/atlas/styles.h"

#include "core/atlas/physical_style.h"

namespace craton {

const std::vector<Style>& styleTable() {
    static const std::vector<Style> table{
        physicalStyle(),
    };
    return table;
}

const Style& styleNamed(std::string_view name) {
    std::string names;
    for (const Style& style : styleTable()) {
        if (name == style.name) {
            return style;
        }
        names += (names.empty() ? "" : ", ") + std::string(style.name);
    }
    throw InputError(translatable("Core", "there is no style \"%1\"; the styles are %2"),
                     {std::string(name), names});
}

} // namespace craton
