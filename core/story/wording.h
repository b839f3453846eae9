#pragma once

#include "core/sphere/geometry.h"

#include <QString>

#include <exception>
#include <vector>

namespace craton {

/// One of the core's `translatable` strings, in the author's language.
QString coreText(const char* text);
/// The same, with its %1, %2 and so on filled in.
QString coreText(const char* pattern, const std::vector<std::string>& arguments);

/// One line of plain text that names the cause of a failure.
QString describe(const std::exception_ptr& error);

/// Such as "41.5°N 22.0°W".
QString describe(LatLon place);

/// A number with its thousands grouped as the author's locale does.
QString numberText(double number, int decimals = 0);

/// Such as "1,500 km".
QString distanceText(double distance_km);

/// Such as "2,400 m".
QString heightText(double height_m);

/// `month` counts from 1.
QString monthText(int month);

/// One of eight, such as "north-east", for a heading in degrees.
QString headingText(double heading_deg);

} // namespace craton
