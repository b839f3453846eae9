#include "core/model/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

namespace craton {
namespace {

std::string filledIn(std::string_view pattern, const std::vector<std::string>& arguments) {
    std::string line;
    for (std::size_t k = 0; k < pattern.size(); ++k) {
        const bool marked = pattern[k] == '%' && k + 1 < pattern.size();
        const auto index =
            marked ? static_cast<std::size_t>(pattern[k + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            line += arguments[index];
            ++k;
        } else {
            line += pattern[k];
        }
    }
    std::ranges::replace_if(line, [](char c) { return c >= 0 && c < ' '; }, ' ');
    return line;
}

} // namespace

std::string toText(double number) {
    std::array<char, 40> digits{};
    char* const end = digits.data() + digits.size();
    const bool plain = std::abs(number) >= 1 && std::abs(number) < 1e16;
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    return {digits.data(), std::to_chars(digits.data(), end, number, format).ptr};
}

InputError::InputError(const char* pattern, std::vector<std::string> arguments)
    : std::runtime_error(filledIn(pattern, arguments)), pattern_(pattern),
      arguments_(std::move(arguments)) {}

} // namespace craton
