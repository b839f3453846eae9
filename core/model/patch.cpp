#include "core/model/patch.h"

#include "core/sphere/random.h"

#include <bit>

namespace craton {

std::uint64_t contentHash(const Patch& patch) {
    Key key(0);
    for (const auto& [name, field] : patch.fields) {
        key = key(name);
        for (Cell cell = 0; cell < field.size(); ++cell) {
            if (cell % 1000000 == 0) {
                checkCancelled();
            }
            key = key(std::bit_cast<std::int32_t>(field[cell]));
        }
    }
    for (const auto& [name, table] : patch.tables) {
        key = key(name);
        for (const double value : table) {
            key = key(std::bit_cast<std::int64_t>(value));
        }
    }
    return key.bits();
}

} // namespace craton
