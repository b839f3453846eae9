#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace craton {

/// Marks a visible string in code that is free of Qt, so that `lupdate` finds it. The context is
/// always "Core", and the window passes the result to `QCoreApplication::translate`.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

/// The shortest decimal that reads back as `number`, whatever the locale.
std::string toText(double number);

/// Input that Craton cannot use. `what()` is one line in English that names the cause.
class InputError : public std::runtime_error {
public:
    /// `pattern` is a `translatable` string with %1, %2 and so on for the arguments.
    explicit InputError(const char* pattern, std::vector<std::string> arguments = {});

    const char* pattern() const { return pattern_; }
    const std::vector<std::string>& arguments() const { return arguments_; }

private:
    const char* pattern_;
    std::vector<std::string> arguments_;
};

} // namespace craton
