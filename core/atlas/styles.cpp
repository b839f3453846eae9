#include "core/atlas/styles.h"

#include "core/atlas/physical_style.h"
#include "core/atlas/satellite_style.h"

namespace craton {

const std::vector<Style>& styleTable() {
    static const std::vector<Style> table{
        physicalStyle(),
        satelliteStyle(),
        {.name = "ink",
         .title = translatable("Core", "Ink"),
         .legend = {{0, 0x000000, translatable("Core", "Coasts, rivers and marks")},
                    {1, 0xffffff, translatable("Core", "Paper")}}},
        {.name = "parchment",
         .title = translatable("Core", "Parchment"),
         .legend = {{0, 0xf7f5eb, translatable("Core", "Ice and snow")},
                    {1, 0xc9a77c, translatable("Core", "Mountains")},
                    {2, 0x8fa262, translatable("Core", "Woods")},
                    {3, 0xe0d591, translatable("Core", "Open country")},
                    {4, 0xf0c885, translatable("Core", "Desert")},
                    {5, 0xa8c2b6, translatable("Core", "Sea")}}},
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
