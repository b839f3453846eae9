#pragma once

#include "ui/panels/setting_row.h"

// Values and keys as they are typed. Unlike the panels', these words are the same in every locale.

namespace craton {

QString spelling(const ParameterValue& value);
/// Every value of a switch or a choice, and none of a number.
QStringList spellings(const SettingSpec& setting);
/// Such as "a number from 0 to 90".
QString rangeText(const SettingSpec& setting);
/// Throws `InputError`, which says what the setting takes.
ParameterValue parseValue(const SettingSpec& setting, const QString& text);

/// The name that was most likely meant, whole or by its part after the dot. Empty if none is near.
QString nearestName(const QString& typed, const QStringList& names);

} // namespace craton
