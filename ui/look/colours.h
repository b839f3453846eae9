#pragma once

#include <QColor>

/// The studio's colours: ink on warm paper by day, blue-black by night, and one warm accent. The
/// sky is always dark, which leaves the world the brightest thing in it.
namespace craton::colours {

// For the sky, and for marks over the world. They are the same in a light window and a dark one.
inline constexpr QColor kSpace(0x0b, 0x0e, 0x14);
inline constexpr QColor kChalk(0xf4, 0xf2, 0xec);
inline constexpr QColor kGold(0xf0, 0xc0, 0x70);
inline constexpr QColor kCoral(0xf0, 0x8a, 0x6c);
inline constexpr QColor kAzure(0x8d, 0xcd, 0xf8);

// For widgets only. They change with the appearance, so read them when painting, or pass them as
// they are to `iconOf` and `fillWith`.
extern const QColor& kField;
extern const QColor& kPanel;
extern const QColor& kCard;
extern const QColor& kRaised;
extern const QColor& kLine;
extern const QColor& kFaint;
extern const QColor& kMuted;
extern const QColor& kText;
extern const QColor& kAccent;
extern const QColor& kWater;
extern const QColor& kWarmth;
extern const QColor& kGrowth;
extern const QColor& kTrouble;

void useDark(bool dark);
bool isDark();
/// The widget colour that now equals `colour`, which will go on following the appearance. Null if
/// there is none.
const QColor* following(const QColor& colour);

inline QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace craton::colours
