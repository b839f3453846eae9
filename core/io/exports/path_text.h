#pragma once

#include <QPainterPath>

#include <string>

namespace craton {

/// With no needless zeros, whatever the locale. Two decimals of a point are 1/7200 inch.
std::string decimalText(double number, int decimals = 2);

enum class PathSyntax : std::uint8_t { Svg, Pdf };

std::string pathText(const QPainterPath& path, PathSyntax syntax);

} // namespace craton
