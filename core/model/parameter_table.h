#pragma once

#include "core/model/stage.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace craton {

enum class ParameterType : std::uint8_t { Number, Integer, Switch, Choice };

/// `double` for a number or an integer, `bool` for a switch and the name for a choice.
using ParameterValue = std::variant<double, bool, std::string>;

struct Choice {
    const char* name;
    const char* title;
};

/// The one declaration of a parameter. Panels, `--set`, validation and the reference read it.
struct ParameterSpec {
    const char* key;
    /// The first stage that reads it.
    Stage stage;
    ParameterType type;
    ParameterValue fallback;
    double low = 0;
    double high = 0;
    const char* unit = "";
    const char* title = "";
    /// A sentence that a novelist understands.
    const char* help = "";
    std::vector<Choice> choices{};
    /// The values of `plates.method` under which it has an effect. Empty for all.
    std::vector<std::string_view> methods{};
};

/// Every parameter, in the order in which panels list them.
const std::vector<ParameterSpec>& parameterTable();

/// Throws `InputError`, with the closest key, when there is no such parameter.
const ParameterSpec& parameterSpec(std::string_view key);

// The table's parts, one file each in `parameters/`.
std::vector<ParameterSpec> plateParameters();
std::vector<ParameterSpec> methodParameters();
std::vector<ParameterSpec> driftParameters();
std::vector<ParameterSpec> historyParameters();
std::vector<ParameterSpec> reliefParameters();
std::vector<ParameterSpec> planetParameters();
std::vector<ParameterSpec> erosionParameters();
std::vector<ParameterSpec> waterParameters();

} // namespace craton
