#pragma once

#include "core/model/parameter_table.h"

#include <map>

namespace craton {

/// The values that an author has chosen. Every other parameter has its default.
class Parameters {
public:
    using Chosen = std::map<std::string, ParameterValue, std::less<>>;

    /// Throws `InputError` for an unknown key, a wrong type or a value out of range. Text is read
    /// as the parameter's type, in any letter case.
    void set(std::string_view key, const ParameterValue& value);
    void reset(std::string_view key);

    const ParameterValue& value(std::string_view key) const;
    double number(std::string_view key) const { return std::get<double>(value(key)); }
    int integer(std::string_view key) const { return static_cast<int>(number(key)); }
    bool isOn(std::string_view key) const { return std::get<bool>(value(key)); }
    const std::string& choice(std::string_view key) const {
        return std::get<std::string>(value(key));
    }

    /// Whether the parameter has an effect under the chosen plate method.
    bool applies(const ParameterSpec& spec) const;

    const Chosen& chosen() const { return chosen_; }
    bool operator==(const Parameters&) const = default;

private:
    Chosen chosen_;
};

/// A value as `--set` would take it.
std::string toText(const ParameterValue& value);

} // namespace craton
