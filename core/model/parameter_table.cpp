#include "core/model/parameter_table.h"

#include <algorithm>
#include <numeric>

namespace craton {
namespace {

/// The number of letters to add, drop or change (Levenshtein).
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t k = 1; k < row.size(); ++k) {
            const std::size_t changed = diagonal + (letter == b[k - 1] ? 0 : 1);
            diagonal = row[k];
            row[k] = std::min({row[k] + 1, row[k - 1] + 1, changed});
        }
    }
    return row.back();
}

} // namespace

const std::vector<ParameterSpec>& parameterTable() {
    static const std::vector<ParameterSpec> table = [] {
        std::vector<ParameterSpec> all;
        for (const auto& part :
             {plateParameters(), methodParameters(), driftParameters(), historyParameters(),
              reliefParameters(), planetParameters(), erosionParameters(), waterParameters()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }();
    return table;
}

const ParameterSpec& parameterSpec(std::string_view key) {
    const auto& table = parameterTable();
    const auto found =
        std::ranges::find_if(table, [&](const auto& spec) { return spec.key == key; });
    if (found != table.end()) {
        return *found;
    }
    const std::string shown(key.substr(0, 80));
    const auto distance = [&](const ParameterSpec& spec) { return editDistance(shown, spec.key); };
    const auto closest = std::ranges::min_element(table, {}, distance);
    if (2 * distance(*closest) <= shown.size()) {
        throw InputError(translatable("Core", "unknown parameter \"%1\"; did you mean \"%2\"?"),
                         {shown, closest->key});
    }
    throw InputError(
        translatable("Core", "unknown parameter \"%1\"; \"craton params\" lists them all"),
        {shown});
}

} // namespace craton
